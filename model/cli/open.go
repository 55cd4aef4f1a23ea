package cli

import (
	"fmt"
	"os"

	"boardwalk/model"
	"boardwalk/model/internal/command"
	"boardwalk/model/internal/deck"
	"boardwalk/model/internal/flags"
)

const withoutTerminal = `the app needs a terminal, and this is not one. These commands work here:
  boardwalk solve queens 8           boardwalk solve slider 413726580
  boardwalk count queens 12          boardwalk trace permute abbc
  boardwalk compare route romania    boardwalk menu queens
  boardwalk check queens 8 FILE      boardwalk worksheet`

const inGitBashAdvice = `
In Git Bash, start the app with "winpty boardwalk", or use Windows Terminal or PowerShell.`

// placeFlags also takes the flags that only a clicker obeys, so that a scene's line can be used as it stands.
func (s *session) placeFlags(p puzzle) []flags.Flag {
	all := s.Reader.AppFlags(p.Syntax)
	for _, step := range new(deck.Scene).StepFlags() {
		all = append(all, step.Hidden())
	}
	return all
}

func (s *session) openApp(p puzzle) error {
	if err := s.readScreen(p); err != nil {
		return err
	}
	return s.onTerminal(func() ([]string, error) { return model.Open(*s.place) })
}

// readScreen settles the place that the app or a figure opens on.
func (s *session) readScreen(p puzzle) error {
	if p.tasks.ReadFile != nil {
		if err := p.tasks.ReadFile(); err != nil {
			return err
		}
	}
	if err := s.Reader.ReadScreen(p.Syntax); err != nil {
		return err
	}
	if warning := s.place.Warning(); warning != "" {
		s.Note("boardwalk: warning: " + warning)
	}
	return nil
}

// onTerminal runs the app, which returns the arguments that open it again.
func (s *session) onTerminal(run func() ([]string, error)) error {
	stdin, isFile := s.Stdin.(*os.File)
	if !isFile || !command.IsTerminal(stdin) || !command.IsTerminal(s.stdout) || os.Getenv("TERM") == "dumb" {
		s.Note("boardwalk: " + withoutTerminal)
		if inGitBash() {
			s.Note(inGitBashAdvice)
		}
		s.Exit = exitBadInput
		return nil
	}
	s.place.Look = s.terminalLook()
	arguments, err := run()
	if err != nil {
		return command.Failure(err)
	}
	// After a hang-up there is no terminal to tell, and that is no fault.
	_, _ = fmt.Fprintf(s.stdout, "To come back to this screen:\n  boardwalk %s\n", shellWords(arguments))
	return nil
}
