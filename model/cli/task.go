package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/place"
	"boardwalk/solver/text"
)

// task is what one command does with one puzzle.
type task struct {
	puzzle  place.Puzzle
	run     func() error
	flags   []flags.Flag     // its own, beside the puzzle's
	uses    func() []flagUse // of the flags that only some of its searches obey; may be nil
	without string           // the puzzle's flags that mean nothing to it, separated by spaces
}

// command makes the command for a task. With no input it takes the one that the app opens on.
func (s *session) command(t task) *cobra.Command {
	p := t.puzzle
	command := &cobra.Command{Use: p.Name + " " + p.Input, Short: p.About, ValidArgsFunction: cobra.NoFileCompletions}
	for _, f := range slices.Concat(t.flags, p.Flags) {
		if !slices.Contains(strings.Fields(t.without), f.Name) {
			f.AddTo(command)
		}
	}
	command.RunE = func(_ *cobra.Command, args []string) error {
		if err := s.reader.ReadInput(s.ctx, p, args); err != nil {
			return cmp.Or(fileAsInput(command, args), err)
		}
		if t.uses != nil {
			s.warnOfIgnored(command.Flags(), t.uses())
		}
		return t.run()
	}
	return command
}

// fileAsInput names the flag that was left out, if the input is a file and the command can read one.
func fileAsInput(command *cobra.Command, args []string) error {
	if len(args) != 1 || command.Flags().Lookup("file") == nil || command.Flags().Changed("file") {
		return nil
	}
	// A file with no extension may be named after its board, and the fault lie elsewhere.
	if !isFile(args[0]) || filepath.Ext(args[0]) == "" {
		return nil
	}
	return fmt.Errorf("%s is a file; try %s --file %s", text.Quote(args[0]), command.CommandPath(), shellWords(args))
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// answering makes the command for a task that must be given its input.
func (s *session) answering(t task) *cobra.Command {
	command := s.command(t)
	command.Args = func(command *cobra.Command, args []string) error {
		if len(args) > 0 || s.reader.HasOtherInput() {
			return nil
		}
		return fmt.Errorf("the input is missing; try %s %s", command.CommandPath(), t.puzzle.Example)
	}
	return command
}

// group is a command that only holds one command for each puzzle. Each needs a line among the examples.
func group(use, short, example string, commands ...*cobra.Command) *cobra.Command {
	parent := &cobra.Command{
		Use: use, Short: short, Example: example, Args: cobra.ArbitraryArgs,
		FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true},
	}
	parent.AddCommand(commands...)
	parent.RunE = func(_ *cobra.Command, args []string) error {
		var names []string
		for _, command := range commands {
			names = append(names, command.Name())
		}
		choices := text.List(names, "or")
		if len(args) == 0 {
			return fmt.Errorf("%s needs a puzzle: %s", parent.Name(), choices)
		}
		return fmt.Errorf("%s has no puzzle %s; use %s", parent.Name(), text.Quote(flags.Unescape(args[0])), choices)
	}
	return parent
}
