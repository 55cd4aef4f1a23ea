// Package cli is the command line: it opens the app, or answers one question and exits.
package cli

import (
	"context"
	"errors"
	"io"
	"os/signal"
	"syscall"

	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/place"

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
	ctx    context.Context
	stdin  io.Reader
	reader *place.Reader
	place  *place.Place // the reader's
	options
	exit int // for faults that were reported along the way
}

// Run runs the program and returns its exit code.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	signal.Ignore(syscall.SIGPIPE) // a closed pipe then ends a listing as a write error
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	s := &session{console: newConsole(stdout, stderr, cancel), ctx: ctx, stdin: stdin, reader: place.NewReader()}
	s.place = &s.reader.Place
	root := s.commands()
	root.SetArgs(flags.EscapeNegatives(args))
	root.SetOut(stdout)
	root.SetErr(stderr)
	finishHelp(root)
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
	if errors.As(err, new(failure)) {
		s.note("boardwalk: " + err.Error())
		s.exit = max(s.exit, exitFailed)
		return
	}
	s.note("boardwalk: " + text.Safe(flags.Unescape(err.Error())))
	s.exit = exitBadInput
}
