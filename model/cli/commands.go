package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"boardwalk/model"
	"boardwalk/solver/text"
)

// puzzle is one row of the table of puzzles: its input and its own flags.
type puzzle struct {
	name, input, about string
	flags              []flag
	// read takes the input, which is nil if none was given, into the setup.
	read func(typed *string) error
}

// command makes the command that does something with a puzzle. It has the
// puzzle's flags, less those that mean nothing to it, and its own.
func (s *session) command(p puzzle, run func() error, without string, own ...flag) *cobra.Command {
	command := &cobra.Command{Use: p.name + " " + p.input, Short: p.about, ValidArgsFunction: cobra.NoFileCompletions}
	for _, f := range append(own, p.flags...) {
		if !strings.Contains(" "+without+" ", " "+f.name+" ") {
			f.addTo(command)
		}
	}
	command.RunE = func(_ *cobra.Command, args []string) error {
		var typed *string
		if len(args) > 0 {
			typed = new(unshield(strings.Join(args, " ")))
		}
		s.setup.Puzzle = p.name
		if s.several != "" && s.setup.Mode != model.Compare && !strings.Contains(command.CommandPath(), "compare") {
			return fmt.Errorf("--%s takes one name here; several are for boardwalk compare, or --mode compare", s.several)
		}
		if err := p.read(typed); err != nil {
			return err
		}
		return run()
	}
	return command
}

// needsInput makes a command refuse to fall back on the app's opening puzzle.
func (s *session) needsInput(command *cobra.Command, example string) *cobra.Command {
	command.Args = func(command *cobra.Command, args []string) error {
		if len(args) > 0 || s.file != "" || s.depth != nil {
			return nil
		}
		return fmt.Errorf("the input is missing; try %s %s", command.CommandPath(), example)
	}
	return command
}

func (s *session) commands() *cobra.Command {
	cobra.EnableCaseInsensitive = true
	queens, slider, permute, cube := s.queensPuzzle(), s.sliderPuzzle(), s.permutePuzzle(), s.cubePuzzle()
	examples := map[string]string{"queens": "8", "slider": "413726580", "permute": "abbc", "cube": "1 2 3 4 5 6 7 8"}
	do := func(p puzzle, run func() error, without string, own ...flag) *cobra.Command {
		return s.needsInput(s.command(p, run, without, own...), examples[p.name])
	}
	json, at, limit := s.jsonFlag(), s.atFlag("print only item K, from 1"), s.limitFlag("stop after M items")
	tracing := []flag{json, s.atFlag("print only step K, from 1"), limit, s.formatFlag("text", "markdown", "csv")}

	root := s.rootCommand(queens, slider, permute, cube)
	root.AddGroup(&cobra.Group{ID: "text", Title: "Answer in text:"})
	for _, command := range []*cobra.Command{
		group("solve PUZZLE INPUT", "List the solutions, or find a slider's path", "  boardwalk solve queens 8 --unique --labels\n  boardwalk solve slider 413726580",
			do(queens, s.solveQueens, "", json, at, limit, s.labelsFlag()),
			do(slider, s.solveSlider, "", json, s.atFlag("print only board K of a file, or the board after move K"), limit),
			do(permute, s.solvePermute, "", json, at, limit),
			do(cube, s.solveCube, "", json, at, limit)),
		group("count PUZZLE INPUT", "Count the solutions", "  boardwalk count queens 12",
			do(queens, s.countQueens, "algorithm", json),
			do(permute, s.countPermute, "", json)),
		group("trace PUZZLE INPUT", "Print a search step by step", "  boardwalk trace queens 4 --format markdown",
			do(queens, s.traceQueens, "unique threads kernel", tracing...),
			do(slider, s.traceSlider, "threads", tracing...),
			do(permute, s.tracePermute, "", tracing...),
			do(cube, s.traceCube, "unique", tracing...)),
		group("compare PUZZLE INPUT", "Run several searches on one input, and print a table", "  boardwalk compare slider medium --algorithm bfs,astar",
			do(queens, s.compareQueens, "unique threads kernel", json, s.limitFlag("stop each search after M steps (default 400,000,000)")),
			do(slider, s.compareSlider, "", json)),
		group("check PUZZLE INPUT FILE...", "Mark what students' programs printed", "  boardwalk check queens 8 handins/*.txt --format csv",
			s.checkCommand(queens, examples["queens"], s.queensMarker),
			s.checkCommand(slider, examples["slider"], s.sliderMarker),
			s.checkCommand(permute, examples["permute"], s.permuteMarker),
			s.checkCommand(cube, examples["cube"], s.cubeMarker)),
		s.worksheetCommand(),
		group("menu PUZZLE", "Run a handout's line menu", "  boardwalk menu queens",
			s.command(queens, s.queensMenu, "unique threads kernel"),
			s.command(slider, s.sliderMenu, "algorithm heuristic threads")),
	} {
		command.GroupID = "text"
		root.AddCommand(command)
	}
	return root
}

func (s *session) rootCommand(puzzles ...puzzle) *cobra.Command {
	root := s.command(puzzles[0], s.openApp, "", s.appFlags()...)
	root.Use, root.Short, root.Version = "boardwalk", "", version()
	root.Long = "boardwalk teaches search with N-Queens, the sliding puzzle, permutations and a cube.\nWith no command it opens the app on 8 queens."
	root.SilenceErrors, root.SilenceUsage, root.SuggestionsMinimumDistance = true, true, 2
	root.Args = func(root *cobra.Command, args []string) error {
		if len(args) == 0 {
			return nil
		}
		advice := "boardwalk --help lists them"
		if near := root.SuggestionsFor(args[0]); len(near) > 0 {
			advice = "did you mean " + text.List(near, "or") + "?"
		}
		return fmt.Errorf("there is no command or puzzle %s; %s", text.Quote(unshield(args[0])), advice)
	}
	root.SetFlagErrorFunc(explainFlagError)
	s.seedFlag().addToAll(root)
	root.AddGroup(&cobra.Group{ID: "app", Title: "Open the app:"})
	for _, p := range puzzles {
		command := s.command(p, s.openApp, "", s.appFlags()...)
		command.Use, command.GroupID = p.name+" ["+p.input+"]", "app"
		root.AddCommand(command)
	}
	return root
}
