package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"boardwalk/model"
	"boardwalk/model/internal/place"
)

const withoutTerminal = `the app needs a terminal, and this is not one. These commands work here:
  boardwalk solve queens 8           boardwalk solve slider 413726580
  boardwalk count queens 12          boardwalk trace permute abbc
  boardwalk compare slider medium    boardwalk menu queens
  boardwalk check queens 8 FILE      boardwalk worksheet`

const inGitBashAdvice = `
In Git Bash, start the app with "winpty boardwalk", or use Windows Terminal or PowerShell.`

// A double click on Windows opens the app, where Cobra would ask for cmd.exe.
func init() { cobra.MousetrapHelpText = "" }

func (s *session) openApp(p place.Puzzle) error {
	if err := s.onlyBoard(); err != nil {
		return err
	}
	if err := s.reader.ReadScreen(p); err != nil {
		return err
	}
	return s.onTerminal(func() ([]string, error) { return model.Open(*s.place) })
}

// onTerminal runs the app, which returns the arguments that open it again.
func (s *session) onTerminal(run func() ([]string, error)) error {
	stdin, isFile := s.stdin.(*os.File)
	if !isFile || !isTerminal(stdin) || !isTerminal(s.stdout) || os.Getenv("TERM") == "dumb" {
		s.note("boardwalk: " + withoutTerminal)
		if inGitBash() {
			s.note(inGitBashAdvice)
		}
		s.exit = exitBadInput
		return nil
	}
	s.place.Look = s.terminalLook()
	arguments, err := run()
	if err != nil {
		return failure{err}
	}
	// After a hang-up there is no terminal to tell, and that is no fault.
	_, _ = fmt.Fprintf(s.stdout, "To come back to this screen:\n  boardwalk %s\n", shellWords(arguments))
	return nil
}
