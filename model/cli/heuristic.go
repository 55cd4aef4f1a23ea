package cli

import (
	"github.com/spf13/cobra"

	"boardwalk/model/internal/command"
	"boardwalk/model/internal/flags"
)

func (s *session) heuristicCommand() *cobra.Command {
	parent := s.answers("heuristic PUZZLE", "Test whether a heuristic is admissible and consistent",
		func(p puzzle) command.Task { return p.tasks.Heuristic.Task },
		s.JSONFlag())
	for _, made := range parent.Commands() {
		for _, p := range s.puzzles {
			if auditing := p.tasks.Heuristic; p.Name == made.Name() && auditing.Choose != nil {
				takeHeuristicAsInput(made, auditing)
			}
		}
	}
	return parent
}

// takeHeuristicAsInput makes a command's words name a heuristic or a program, and not an input.
func takeHeuristicAsInput(made *cobra.Command, auditing command.Auditing) {
	made.Use = made.Name() + " " + auditing.Usage
	made.Long = auditing.About
	made.Args = cobra.ArbitraryArgs
	made.DisableFlagsInUseLine = true
	run := made.RunE
	made.RunE = func(_ *cobra.Command, args []string) error {
		words := make([]string, len(args))
		for i, arg := range args {
			words[i] = flags.Unescape(arg)
		}
		var program []string
		if dash := made.ArgsLenAtDash(); dash >= 0 {
			words, program = words[:dash], words[dash:]
		}
		if err := auditing.Choose(words, program); err != nil {
			return err
		}
		return run(made, nil)
	}
}
