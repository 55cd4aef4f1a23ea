package cli

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/muesli/termenv"

	"boardwalk/model"
	"boardwalk/model/internal/place"
	"boardwalk/views"
)

const withoutTerminal = `the app needs a terminal, and this is not one. These commands work here:
  boardwalk solve queens 8           boardwalk solve slider 413726580
  boardwalk count queens 12          boardwalk trace permute abbc
  boardwalk compare slider medium    boardwalk menu queens
  boardwalk check queens 8 FILE      boardwalk worksheet`

func (s *session) openApp(p place.Puzzle) error {
	if err := s.onlyBoard(); err != nil {
		return err
	}
	if err := s.reader.ReadScreen(p); err != nil {
		return err
	}
	stdin, isFile := s.stdin.(*os.File)
	if !isFile || !isTerminal(stdin) || !isTerminal(s.stdout) || os.Getenv("TERM") == "dumb" {
		s.note("boardwalk: " + withoutTerminal)
		s.exit = exitBadInput
		return nil
	}
	s.place.Look.Background = background(s.place.Theme, os.Getenv("COLORFGBG"))
	s.place.Look.Profile = colourProfile()
	arguments, err := model.Open(*s.place)
	if err != nil {
		return failure{err}
	}
	// After a hang-up there is no terminal to tell, and that is no fault.
	_, _ = fmt.Fprintf(s.stdout, "To come back to this screen:\n  boardwalk %s\n", shellWords(arguments))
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
