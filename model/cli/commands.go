package cli

import (
	"github.com/spf13/cobra"

	"boardwalk/model/internal/command"
	"boardwalk/model/internal/place"
	"boardwalk/solver/tree"
)

// Cobra's settings are global, so they are made once and not by each run.
func init() {
	cobra.EnableCaseInsensitive = true
	cobra.MousetrapHelpText = "" // a double click on Windows opens the app, where Cobra would ask for cmd.exe
}

func (s *session) commands() *cobra.Command {
	root := s.rootCommand()
	root.AddCommand(s.presentCommand())
	root.AddGroup(&cobra.Group{ID: "text", Title: "Answer in text:"})
	for _, each := range []*cobra.Command{
		s.solveCommand(),
		s.countCommand(),
		s.traceCommand(),
		s.treeCommand(),
		s.compareCommand(),
		s.figureCommand(),
		s.checkCommand(),
		s.heuristicCommand(),
		s.testCommand(),
		s.worksheetCommand(),
		s.menuCommand(),
	} {
		each.GroupID = "text"
		root.AddCommand(each)
	}
	return root
}

func (s *session) solveCommand() *cobra.Command {
	return s.answers("solve PUZZLE INPUT", "List the solutions, or find a path",
		func(p puzzle) command.Task { return p.tasks.Solve },
		s.JSONFlag())
}

func (s *session) countCommand() *cobra.Command {
	return s.answers("count PUZZLE INPUT", "Count the solutions",
		func(p puzzle) command.Task { return p.tasks.Count },
		s.JSONFlag())
}

func (s *session) traceCommand() *cobra.Command {
	return s.answers("trace PUZZLE INPUT", "Print a search step by step",
		func(p puzzle) command.Task { return p.tasks.Trace },
		s.JSONFlag(),
		s.AtFlag("print only step K, from 1"),
		s.ItemLimitFlag(),
		s.FormatFlag("text", "markdown", "csv"))
}

func (s *session) treeCommand() *cobra.Command {
	return s.answers("tree PUZZLE INPUT", "Print a search's tree as an outline, as JSON or for Graphviz",
		func(p puzzle) command.Task { return p.tasks.Tree },
		s.JSONFlag(),
		s.LimitFlagUpTo(tree.MaxNodes, "keep only the first M nodes (default 2,000,000, which is the most)"),
		s.FormatFlag("text", "dot"))
}

func (s *session) compareCommand() *cobra.Command {
	compare := s.answers("compare PUZZLE INPUT", "Run several searches on one input, and print a table",
		func(p puzzle) command.Task { return p.tasks.Compare },
		s.JSONFlag())
	compare.PersistentPreRun = func(*cobra.Command, []string) { s.place.Mode = place.Compare }
	return compare
}

func (s *session) menuCommand() *cobra.Command {
	menu := group("menu PUZZLE", "Run a handout's line menu")
	for _, p := range s.puzzles {
		if task := p.tasks.Menu; task.Run != nil {
			addTo(menu, s.command(p, task), "")
		}
	}
	return menu
}
