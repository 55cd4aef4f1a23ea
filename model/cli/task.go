package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"boardwalk/model/internal/command"
	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/option"
	"boardwalk/model/internal/puzzles"
	"boardwalk/solver/text"
)

// command makes the command for a task. With no input it takes the one that the app opens on.
func (s *session) command(p puzzle, task command.Task) *cobra.Command {
	made := &cobra.Command{Use: p.Name + " " + p.Input, Short: p.Summary, ValidArgsFunction: cobra.NoFileCompletions}
	for _, f := range slices.Concat(task.Flags, p.Flags()) {
		if !slices.Contains(strings.Fields(task.Without), f.Name) {
			f.AddTo(made)
		}
	}
	if made.Flags().Lookup("file") != nil {
		s.EncodingFlag().AddTo(made)
	}
	made.RunE = func(_ *cobra.Command, args []string) error {
		if err := s.Reader.ReadInput(s.Ctx, p.Syntax, args); err != nil {
			return cmp.Or(fileAsInput(made, args), err)
		}
		if task.Uses != nil {
			s.warnOfIgnored(made.Flags(), task.Uses())
		}
		return task.Run()
	}
	return made
}

// warnOfIgnored names each flag that was given and will change nothing. The command goes on.
func (s *session) warnOfIgnored(given *pflag.FlagSet, uses []option.Use) {
	for _, use := range uses {
		if given.Changed(use.Flag) && !use.Obeyed {
			s.Note("boardwalk: warning: " + use.Warning())
		}
	}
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

// answers makes a group of the puzzles that have a task. Each must be given its input.
func (s *session) answers(use, short string, taskOf func(puzzle) command.Task, shared ...flags.Flag) *cobra.Command {
	parent := group(use, short)
	for _, p := range s.puzzles {
		task := taskOf(p)
		if task.Run == nil {
			continue
		}
		task.Flags = slices.Concat(shared, task.Flags)
		if task.Examples == nil {
			task.Examples = []string{p.Example}
		}
		answer := s.command(p, task)
		answer.Args = func(_ *cobra.Command, args []string) error {
			if len(args) > 0 || s.Reader.HasOtherInput() {
				return nil
			}
			return fmt.Errorf("the input is missing; try %s %s", answer.CommandPath(), p.Example)
		}
		addTo(parent, answer, task.Examples...)
	}
	return parent
}

// group is a command that only holds one command for each puzzle.
func group(use, short string) *cobra.Command {
	parent := &cobra.Command{
		Use: use, Short: short, Args: cobra.ArbitraryArgs,
		FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true},
	}
	parent.RunE = func(_ *cobra.Command, args []string) error {
		choices := text.List(puzzlesOf(parent), "or")
		if len(args) == 0 {
			return fmt.Errorf("%s needs a puzzle: %s", parent.Name(), choices)
		}
		return fmt.Errorf("%s has no puzzle %s; use %s", parent.Name(), text.Quote(flags.Unescape(args[0])), choices)
	}
	return parent
}

// puzzlesOf names a group's puzzles in the order of their tabs, where Cobra would sort them.
func puzzlesOf(group *cobra.Command) (names []string) {
	for _, entry := range puzzles.All {
		if slices.ContainsFunc(group.Commands(), func(c *cobra.Command) bool { return c.Name() == entry.Name }) {
			names = append(names, entry.Name)
		}
	}
	return names
}

// addTo puts a puzzle's command into a group, with an example for each of the given arguments.
func addTo(group, member *cobra.Command, arguments ...string) {
	group.AddCommand(member)
	lines := exampleLines(group)
	for _, each := range arguments {
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("boardwalk %s %s %s", group.Name(), member.Name(), each)))
	}
	group.Example = examples(lines...)
}
