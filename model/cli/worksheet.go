package cli

import (
	"github.com/spf13/cobra"

	"boardwalk/model/internal/flags"
	"boardwalk/solver/exercise"
	"boardwalk/views/plain"
)

func (s *session) worksheetCommand() *cobra.Command {
	var key bool
	command := &cobra.Command{
		Use:     "worksheet",
		Short:   "Print a page of exercises in Markdown, different for each seed",
		Args:    cobra.NoArgs,
		Example: examples("boardwalk worksheet --seed 7", "boardwalk worksheet --seed 7 --key"),
		Run: func(*cobra.Command, []string) {
			s.Print(plain.Worksheet(exercise.New(s.Ctx, s.Reader.Seed()), key))
		},
	}
	flags.Switch("key", "print the answers too", &key).AddTo(command)
	return command
}
