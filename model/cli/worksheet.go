package cli

import (
	"github.com/spf13/cobra"

	"boardwalk/solver/exercise"
	"boardwalk/views/plain"
)

func (s *session) worksheetCommand() *cobra.Command {
	var key bool
	command := &cobra.Command{
		Use: "worksheet", Short: "Print a page of exercises in Markdown, different for each seed", Args: cobra.NoArgs,
		Example: "  boardwalk worksheet --seed 7\n  boardwalk worksheet --seed 7 --key",
		Run:     func(*cobra.Command, []string) { s.print(plain.Worksheet(exercise.New(s.ctx, s.seedInUse()), key)) },
	}
	flag{name: "key", usage: "print the answers too", on: &key}.addTo(command)
	return command
}
