package cli

import (
	"cmp"
	"os"
	"strconv"
	"strings"

	"github.com/muesli/termenv"

	"boardwalk/model/internal/narrow"
	"boardwalk/solver/text"
	"boardwalk/views"
)

// decTerminal matches a TERM such as vt100, which has neither colour nor Unicode.
var decTerminal = text.Pattern(`^vt\d`)

// terminalLook is the look that the flags ask for, within what the terminal can show.
func (s *session) terminalLook() views.Look {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG"))
	onlyASCII := lacksUTF8(locale) || decTerminal().MatchString(os.Getenv("TERM")) || narrow.TerminalIsWide()
	return views.Look{
		Background: background(s.place.Theme, os.Getenv("COLORFGBG")),
		Profile:    colourProfile(),
		ASCII:      s.place.Look.ASCII || onlyASCII,
	}
}

// lacksUTF8 is false of a locale that names no encoding, and of none at all.
func lacksUTF8(locale string) bool {
	_, encoding, named := strings.Cut(strings.ToLower(locale), ".")
	if named {
		return !strings.HasPrefix(encoding, "utf")
	}
	return locale == "C" || locale == "POSIX"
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
	case back == 7 || back > 8: // white, or a bright colour other than bright black
		return views.Light
	}
	return views.Dark
}

func colourProfile() termenv.Profile {
	output := termenv.NewOutput(os.Stdout, termenv.WithTTY(true))
	if output.EnvNoColor() || decTerminal().MatchString(os.Getenv("TERM")) {
		return termenv.Ascii
	}
	return min(output.ColorProfile(), termenv.ANSI)
}
