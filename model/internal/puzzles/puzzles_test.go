package puzzles

import (
	"strings"
	"testing"
)

func TestBadPlacesAreRefusedWithTheirCause(t *testing.T) {
	for words, want := range map[string]string{
		"chess":                             `no puzzle "chess"`,
		"queens --frob":                     "unknown flag",
		"queens 4 --moves 0,4":              "off the 4 by 4 board",
		"queens 4 --cursor here":            "not a square",
		"queens --score 3/2":                "such as 2/3",
		"slider easy --moves DU1":           `"1" is not a move`,
		"slider easy --moves DUU":           "move 3, up, takes the gap off the board",
		"slider easy --searches bfs,bogus":  `no algorithm "bogus"`,
		"slider easy --searches astar:best": `no heuristic "best"`,
		"slider --file boards.txt":          "write the board itself",
		"cube --moves 0,8":                  "such as 0,4",
		"permute --mode play":               "no play mode",
	} {
		if _, err := Read(t.Context(), strings.Fields(words)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", words, err, want)
		}
	}
}
