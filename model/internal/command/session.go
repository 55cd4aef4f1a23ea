// Package command is what a puzzle's commands are given and must offer: the output, the flags
// that say what to print, and the printing of a trace, a tree and a race, which all puzzles share.
package command

import (
	"context"
	"errors"
	"io"

	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/place"
	"boardwalk/solver/text"
)

// The exit codes, beside 0 for an answer.
const (
	ExitFailed   = 1 // a file did not pass, a search met its memory limit, or the output could not be written
	ExitBadInput = 2
)

// failure is an error that is not the input's fault.
type failure struct{ error }

// Failure marks an error as not the input's fault.
func Failure(err error) error { return failure{err} }

// Session is one run of the program.
type Session struct {
	*console
	options
	Ctx    context.Context // done when nothing more can be written
	Stdin  io.Reader
	Reader *place.Reader
	Exit   int // for faults that were reported along the way
}

// NewSession starts a run, which Close must end.
func NewSession(stdin io.Reader, stdout, stderr io.Writer) *Session {
	ctx, cancel := context.WithCancel(context.Background())
	s := &Session{console: newConsole(stdout, stderr, cancel), Ctx: ctx, Stdin: stdin, Reader: place.NewReader()}
	s.Reader.ReadText = s.ReadText
	return s
}

// Complain reports a fault, and lets the command go on.
func (s *Session) Complain(err error) {
	if errors.As(err, new(failure)) {
		s.Note("boardwalk: " + err.Error())
		s.Exit = max(s.Exit, ExitFailed)
		return
	}
	s.Note("boardwalk: " + text.Safe(flags.Unescape(err.Error())))
	s.Exit = ExitBadInput
}
