package cli

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/muesli/termenv"

	"boardwalk/model"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views"
)

const withoutTerminal = `the app needs a terminal, and this is not one. These commands work here:
  boardwalk solve queens 8           boardwalk solve slider 413726580
  boardwalk count queens 12          boardwalk trace permute abbc
  boardwalk compare slider medium    boardwalk menu queens
  boardwalk check queens 8 FILE      boardwalk worksheet`

func (s *session) appFlags() []flag {
	return []flag{
		tableFlag("mode", "the mode to open", []model.Mode{model.Solve, model.Trace, model.Play, model.Compare}, func(m model.Mode) { s.setup.Mode = m }),
		numberFlag("at", "K", "open on solution, move or step K", 0, search.End, func(n int64) { s.setup.At = n }),
		wordFlag("theme", "the terminal's background", &s.theme, "auto", "dark", "light"),
		{name: "projector", usage: "open in the projector view", on: &s.setup.Projector},
		{name: "ascii", usage: "draw with ASCII characters only", on: &s.setup.Look.ASCII},
	}
}

func (s *session) openApp() error {
	if err := s.checkApp(); err != nil {
		return err
	}
	if stdin, ok := s.stdin.(*os.File); !ok || !isTerminal(stdin) || !isTerminal(s.stdout) || os.Getenv("TERM") == "dumb" {
		s.note("boardwalk: " + withoutTerminal)
		s.exit = exitBadInput
		return nil
	}
	s.setup.Seed, s.setup.Queens.Problem.Seed = s.seedInUse(), s.seedInUse()
	s.setup.Look.Background, s.setup.Look.Profile = background(s.theme, os.Getenv("COLORFGBG")), colourProfile()
	arguments, err := model.Run(s.setup)
	if err != nil {
		return failure{err}
	}
	if s.theme != "" {
		arguments = slices.Insert(arguments, 1, "--theme", s.theme)
	}
	if s.setup.Look.ASCII {
		arguments = slices.Insert(arguments, 1, "--ascii")
	}
	// After a hang-up there is no terminal to tell, and that is no fault.
	_, _ = fmt.Fprintf(s.stdout, "To come back to this screen:\n  boardwalk %s\n", shellWords(arguments))
	return nil
}

func (s *session) checkApp() error {
	modes := model.Modes(s.setup.Puzzle)
	switch q := s.setup.Queens; {
	case !slices.Contains(modes, s.setup.Mode):
		return fmt.Errorf("%s has no %s mode; use %s", s.setup.Puzzle, s.setup.Mode, text.List(search.Names(modes), "or"))
	case q.Algorithm.Code == nil:
		return errors.New(q.Algorithm.Name + " works from the command line only, as in boardwalk solve queens 1000 --algorithm " + q.Algorithm.Name)
	case q.Problem.Size > queens.MaxSize:
		return fmt.Errorf("the app draws sizes up to %d; use boardwalk solve queens for a larger one", queens.MaxSize)
	case s.file != "":
		return s.onlyBoard()
	}
	return nil
}

// background believes --theme, and then the terminal's COLORFGBG, such as "15;0".
func background(theme, colours string) views.Background {
	back, err := strconv.Atoi(colours[strings.LastIndex(colours, ";")+1:])
	switch {
	case theme == "dark":
		return views.Dark
	case theme == "light":
		return views.Light
	case err != nil:
		return views.Either
	case back == 7 || back > 8:
		return views.Light
	}
	return views.Dark
}

func colourProfile() termenv.Profile {
	output := termenv.NewOutput(os.Stdout, termenv.WithTTY(true))
	if output.EnvNoColor() || strings.HasPrefix(os.Getenv("TERM"), "vt") {
		return termenv.Ascii
	}
	return min(output.ColorProfile(), termenv.ANSI)
}

var shellSafe = regexp.MustCompile(`^[\w,./:+-]+$`)

func shellWords(words []string) string {
	quoted := slices.Clone(words)
	for i, word := range words {
		if !shellSafe.MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}
