package cli

import (
	"slices"
	"strings"
	"unicode"

	"boardwalk/model/internal/command"
	"boardwalk/model/internal/puzzles"
	"boardwalk/solver/mark"
)

// commandToShow opens the screen of the app that shows a spot, with its fault. It is "" if there is none.
func (s *session) commandToShow(spot mark.Spot, marking command.Marking) string {
	at, shown := *s.place, true
	at.At = spot.At
	if marking.Show != nil {
		at, shown = marking.Show(spot, at)
	}
	if !shown {
		return ""
	}
	at.Fault = strings.Map(inertRune, spot.Fault)
	words := slices.Insert(at.Words(), 1, spot.Flags...)
	if s.Reader.File != "" { // a place that names a file cannot be read back, to put its flags in order
		return "boardwalk " + shellWords(words)
	}
	at, err := puzzles.Read(s.Ctx, words)
	if err != nil {
		return ""
	}
	return "boardwalk " + shellWords(at.Words())
}

// inertRune keeps what no shell acts on between quotes.
// A fault may cite a student's text, and cmd.exe has no quotes that are safe for every character.
func inertRune(r rune) rune {
	switch {
	case r == '"':
		return -1
	case unicode.IsLetter(r), unicode.IsDigit(r), strings.ContainsRune(" .,:;()#+*/_-…", r):
		return r
	}
	return '?'
}
