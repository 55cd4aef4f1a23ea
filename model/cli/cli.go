// Package cli is the command line: it opens the app, or answers one question and exits.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"boardwalk/model"
	"boardwalk/solver/text"
)

// The exit codes, beside 0 for an answer.
const (
	exitFailed   = 1 // a file did not pass, a search met its memory limit, or the output could not be written
	exitBadInput = 2
)

// failure is an error that is not the input's fault.
type failure struct{ error }

// session is one run of the program.
type session struct {
	*console
	ctx   context.Context
	stdin io.Reader
	setup model.Setup
	options
	exit int // for faults that were reported along the way
}

// Run runs the program and returns its exit code.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	signal.Ignore(syscall.SIGPIPE) // a closed pipe then ends a listing as a write error
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	s := &session{console: newConsole(stdout, stderr, cancel), ctx: ctx, stdin: stdin, setup: model.DefaultSetup()}
	root := s.commands()
	root.SetArgs(shieldNegatives(args))
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.Execute()
	if closing := s.close(); closing != nil {
		err = failure{closing}
	}
	if err != nil {
		s.complain(err)
	}
	return s.exit
}

// complain reports a fault, and lets the command go on.
func (s *session) complain(err error) {
	code, message := exitFailed, err.Error()
	if !errors.As(err, new(failure)) {
		code, message = exitBadInput, text.Safe(unshield(message))
	}
	s.note("boardwalk: " + message)
	s.exit = max(s.exit, code)
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "development"
}

// group is a command that only holds one command for each puzzle.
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
		if len(args) == 0 {
			return fmt.Errorf("%s needs a puzzle: %s", parent.Name(), text.List(names, "or"))
		}
		return fmt.Errorf("%s has no puzzle %s; use %s", parent.Name(), text.Quote(unshield(args[0])), text.List(names, "or"))
	}
	return parent
}
