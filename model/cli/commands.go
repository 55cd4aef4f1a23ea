package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/place"
	"boardwalk/solver/text"
)

// puzzles is the table of puzzles by name.
type puzzles struct{ queens, slider, permute, cube place.Puzzle }

func (s *session) commands() *cobra.Command {
	cobra.EnableCaseInsensitive = true
	table := s.reader.Puzzles()
	p := puzzles{table[0], table[1], table[2], table[3]}
	p.slider.Flags = append(p.slider.Flags, s.encodingFlag())

	root := s.rootCommand(p.queens, p.slider, p.permute, p.cube)
	root.AddCommand(s.presentCommand())
	root.AddGroup(&cobra.Group{ID: "text", Title: "Answer in text:"})
	for _, command := range []*cobra.Command{
		s.solveCommand(p),
		s.countCommand(p),
		s.traceCommand(p),
		s.treeCommand(p),
		s.compareCommand(p),
		s.figureCommand(p),
		s.checkCommand(p),
		s.worksheetCommand(),
		s.menuCommand(p),
	} {
		command.GroupID = "text"
		root.AddCommand(command)
	}
	return root
}

func (s *session) solveCommand(p puzzles) *cobra.Command {
	limit := s.limitFlag("stop after M items")
	listing := []flags.Flag{s.jsonFlag(), s.atFlag("print only item K, from 1"), limit}
	labelled := append(slices.Clip(listing), s.labelsFlag())
	path := []flags.Flag{s.jsonFlag(), s.atFlag("print only board K of a file, or the board after move K"), limit}
	return group("solve PUZZLE INPUT", "List the solutions, or find a slider's path",
		examples(
			"boardwalk solve queens 8 --unique --labels",
			"boardwalk solve slider 413726580",
			"boardwalk solve slider random --depth 12 --algorithm astar --json",
			"boardwalk solve permute abbc",
			"boardwalk solve cube 1 2 3 4 5 6 7 8 --unique"),
		s.answering(task{puzzle: p.queens, run: s.solveQueens, uses: s.solveQueensUses, flags: labelled}),
		s.answering(task{puzzle: p.slider, run: s.solveSlider, uses: s.solveSliderUses, flags: path}),
		s.answering(task{puzzle: p.permute, run: s.solvePermute, flags: listing}),
		s.answering(task{puzzle: p.cube, run: s.solveCube, flags: listing}))
}

func (s *session) countCommand(p puzzles) *cobra.Command {
	own := []flags.Flag{s.jsonFlag()}
	return group("count PUZZLE INPUT", "Count the solutions",
		examples(
			"boardwalk count queens 12",
			"boardwalk count permute mississippi"),
		s.answering(task{puzzle: p.queens, run: s.countQueens, flags: own, without: "algorithm " + localFlags}),
		s.answering(task{puzzle: p.permute, run: s.countPermute, flags: own}))
}

func (s *session) traceCommand(p puzzles) *cobra.Command {
	own := []flags.Flag{
		s.jsonFlag(),
		s.atFlag("print only step K, from 1"),
		s.limitFlag("stop after M items"),
		s.formatFlag("text", "markdown", "csv"),
	}
	return group("trace PUZZLE INPUT", "Print a search step by step",
		examples(
			"boardwalk trace queens 4 --format markdown",
			"boardwalk trace slider 413726580 --algorithm astar",
			"boardwalk trace permute abbc --format csv",
			"boardwalk trace cube 1 2 3 4 5 6 7 8 --limit 20"),
		s.answering(task{
			puzzle: p.queens, run: s.traceQueens, uses: s.traceQueensUses, flags: own, without: "unique threads kernel",
		}),
		s.answering(task{
			puzzle: p.slider, run: s.traceSlider, uses: s.traceSliderUses, flags: own, without: "threads",
		}),
		s.answering(task{puzzle: p.permute, run: s.tracePermute, flags: own}),
		s.answering(task{puzzle: p.cube, run: s.traceCube, flags: own, without: "unique"}))
}

func (s *session) compareCommand(p puzzles) *cobra.Command {
	limit := s.limitFlag("stop each search after M steps (default 400,000,000, or 1,000,000 for a trial)")
	limited := []flags.Flag{s.jsonFlag(), limit, s.reader.TrialsFlag()}
	sliderFlags := []flags.Flag{s.jsonFlag(), s.limitFlag("stop each search after M steps")}
	command := group("compare PUZZLE INPUT", "Run several searches on one input, and print a table",
		examples(
			"boardwalk compare queens 8 --algorithm backtracking,forward-checking",
			"boardwalk compare slider medium --algorithm bfs,astar"),
		s.answering(task{
			puzzle: p.queens, run: s.compareQueens, uses: s.compareQueensUses,
			flags: limited, without: "unique kernel",
		}),
		s.answering(task{puzzle: p.slider, run: s.compareSlider, uses: s.compareSliderUses, flags: sliderFlags}))
	command.PersistentPreRun = func(*cobra.Command, []string) { s.place.Mode = place.Compare }
	return command
}

func (s *session) menuCommand(p puzzles) *cobra.Command {
	return group("menu PUZZLE", "Run a handout's line menu",
		examples("boardwalk menu queens", "boardwalk menu slider"),
		s.command(task{puzzle: p.queens, run: s.queensMenu, without: "unique threads kernel " + localFlags}),
		s.command(task{puzzle: p.slider, run: s.sliderMenu, without: "algorithm heuristic weight threads"}))
}

func (s *session) appCommand(p place.Puzzle) *cobra.Command {
	command := s.command(task{puzzle: p, run: func() error { return s.openApp(p) }, flags: s.reader.AppFlags(p)})
	command.PreRun = func(*cobra.Command, []string) { s.reader.LargestQueens = s.reader.LargestDrawn }
	return command
}

func (s *session) rootCommand(puzzles ...place.Puzzle) *cobra.Command {
	root := s.appCommand(puzzles[0])
	root.Use = "boardwalk"
	root.Short = "Teach search with four puzzles, in the terminal"
	root.Long = "boardwalk teaches search with N-Queens, the sliding puzzle, permutations and a cube.\n" +
		"With no command it opens the app on 8 queens."
	root.Example = examples(
		"boardwalk queens 6 --mode trace",
		"boardwalk slider medium --mode play",
		"boardwalk count queens 12",
		"boardwalk solve slider 413726580")
	root.Version = version()
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.SuggestionsMinimumDistance = 2
	root.Args = refuseUnknownCommand
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return flags.Explain(err, command.CommandPath())
	})
	s.reader.SeedFlag().AddToAll(root)
	root.AddCommand(manCommand())
	root.AddGroup(&cobra.Group{ID: "app", Title: "Open the app:"})
	for _, p := range puzzles {
		command := s.appCommand(p)
		command.Use = p.Name + " [" + p.Input + "]"
		command.Example = examples(
			"boardwalk "+p.Name,
			"boardwalk "+p.Name+" "+p.Example+" --mode trace --projector")
		command.GroupID = "app"
		root.AddCommand(command)
	}
	return root
}

func refuseUnknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	advice := "boardwalk --help lists them"
	if near := root.SuggestionsFor(args[0]); len(near) > 0 {
		advice = "did you mean " + text.List(near, "or") + "?"
	}
	return fmt.Errorf("there is no command or puzzle %s; %s", text.Quote(flags.Unescape(args[0])), advice)
}
