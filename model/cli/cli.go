// Package cli is the command line: it opens the app, or answers one question and exits.
package cli

import (
	"io"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"boardwalk/model/internal/command"
	"boardwalk/model/internal/flags"
	_ "boardwalk/model/internal/onearena" // so that a budget fits under ulimit -v
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/puzzles"
)

const (
	exitFailed   = command.ExitFailed
	exitBadInput = command.ExitBadInput
)

// session is one run of the program, with every puzzle's commands.
type session struct {
	*command.Session
	stdout  io.Writer
	place   *place.Place // the reader's
	puzzles []puzzle
}

// puzzle is how one puzzle's input is read, and what the commands then do with it.
type puzzle struct {
	place.Syntax
	tasks command.Tasks
}

func newSession(stdin io.Reader, stdout, stderr io.Writer) *session {
	s := &session{Session: command.NewSession(stdin, stdout, stderr), stdout: stdout}
	s.place = &s.Reader.Place
	*s.place = puzzles.Opening()
	for _, entry := range puzzles.All {
		syntax, tasks := entry.Commands(s.Session)
		s.puzzles = append(s.puzzles, puzzle{syntax, tasks})
	}
	return s
}

// Run runs the program and returns its exit code.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	signal.Ignore(syscall.SIGPIPE) // a closed pipe then ends a listing as a write error
	s := newSession(stdin, stdout, stderr)
	root := s.commands()
	root.SetArgs(flags.EscapeNegatives(args))
	root.SetOut(stdout)
	root.SetErr(stderr)
	finishHelp(root)
	if len(args) > 0 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd) {
		flags.OfferChoices(root)
	}
	err := root.Execute()
	if closing := s.Close(); closing != nil {
		err = command.Failure(closing)
	}
	if err != nil {
		s.Complain(err)
	}
	return s.Exit
}
