package model

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/puzzles"
)

func (d *driver) footLine() string {
	lines := strings.Split(d.text(), "\n")
	return lines[len(lines)-1] + "  "
}

func (d *driver) footHas(name, keys string) {
	d.t.Helper()
	for key := range strings.SplitSeq(keys+", tab mode, ? help, q quit", ", ") {
		if !strings.Contains(d.footLine(), "  "+key+"  ") {
			d.t.Errorf("%s lacks %q in its foot line:\n%s", name, key, d.footLine())
		}
	}
}

// bestKeys are those that show the best of each screen.
var bestKeys = map[string]string{
	"queens solve":   "←→ step, m turn, c class, u unique, i size",
	"queens trace":   "←→ step, space play, p predict, a algorithm",
	"queens tree":    "←↑↓→ walk, space grow, v versus, enter trace",
	"queens play":    "←↑↓→ move, enter place, t hint, f finish",
	"queens compare": "t trials, c chart, a algorithms",
	"slider solve":   "a algorithm, b BFS, d DFS, i input, e m h preset",
	"slider trace":   "←→ step, space play, p predict, a algorithm",
	"slider tree":    "←↑↓→ walk, space grow, v versus, enter trace",
	"slider play":    "←↑↓→ slide, t hint, f finish, y explain h",
	"slider compare": "a algorithms, t h vs truth",
	"permute solve":  "←→ step, space play, i input",
	"permute trace":  "←→ step, space play, p predict, n N solution",
	"permute tree":   "←↑↓→ walk, space grow, enter trace, u cuts",
	"cube solve":     "←→ step, m turn, f faces, u unique, i input",
	"cube trace":     "←→ step, space play, p predict, n N solution",
	"cube tree":      "←↑↓→ walk, space grow, enter trace, n N solution",
	"cube play":      "←↑↓→ move, enter pick, t hint, f finish",
	"route solve":    "←→ step, i input, a algorithm, y explain h, m maze",
	"route trace":    "←→ step, space play, p predict, a algorithm",
	"route tree":     "←↑↓→ walk, space grow, v versus, enter trace",
	"route play":     "←↑↓→ pick, enter expand, t hint, f finish",
	"route compare":  "a algorithms, i input, o options",
}

func TestTheBestKeysOfEveryScreenAreInItsFootLine(t *testing.T) {
	if testing.Short() {
		t.Skip("a long sweep")
	}
	onEveryScreen(t, func(name string, d *driver) { d.footHas(name, bestKeys[name]) })
	for words, keys := range map[string]string{
		"queens 6 --unique": "m turn, d all",
		"queens 8 --mode trace --algorithm arc-consistency": "c C crossing, p predict",
		"slider medium --algorithm bfs":                     "←→ step, space play, a algorithm, d DFS",
		"slider medium --algorithm astar":                   "←→ step, y explain h, a algorithm",
		"slider medium --algorithm astar --mode trace":      "p predict, y explain h",
		"route maze --mode play":                            "w wall, s start, g goal, enter expand",
	} {
		drive(t, small, at(t, strings.Fields(words)...)).settled().footHas(words, keys)
	}
}

func TestTheHelpOfEveryScreenIsWholeAndNamesEachKeyOnce(t *testing.T) {
	if testing.Short() {
		t.Skip("a long sweep")
	}
	onEveryScreen(t, func(name string, d *driver) {
		keys := d.keyMap()
		d.keys("?")
		named := map[string]bool{}
		for _, binding := range action.HelpKeys(slices.Concat(keys.screen, keys.app, keys.last)) {
			if help := binding.Help(); binding.Enabled() {
				if named[help.Key] || !strings.Contains(d.words(), help.Key+" "+help.Desc) {
					t.Errorf("%s has %q twice, or not whole:\n%s", name, help.Key, d.text())
				}
				named[help.Key] = true
			}
		}
	})
}

// unevenKeys are the letters that differ between the puzzles in one mode, with the reason. Any other
// has the same word wherever it works, and is not missing from just one of four or five puzzles.
var unevenKeys = map[string]string{
	"i":       "the queens' input is a size",
	"m":       "released both for a turn and for a built-in input",
	"e":       "the first built-in input has a name of its own",
	"R":       "every random graph can be solved, so there it is r",
	"solve d": "released both for all solutions and for DFS",
	"trace b": "released both for a backtrack and for BFS",
	"solve h": "released for the hard board, and hides a route's answer as it hides the queens' counts",
	"play h":  "released both for the hard board and for the queens' counts",
	"trace n": "the next event of the search, which has its own name in each",
	"trace N": "likewise",
	"tree w":  "the next larger step of a tree, which has its own name in each",
	"tree u":  "the cube's usual numbers have no repeats to cut",
	"play o":  "Cube has no options",
	"play c":  "Cube and Route have no search that starts from a played position",

	"compare t": "released both for trials and for h against the truth",
}

func TestAKeyMeansTheSameInEveryPuzzle(t *testing.T) {
	if testing.Short() {
		t.Skip("a long sweep")
	}
	type modeKey struct{ mode, key string }
	words := map[modeKey]map[string]string{} // by puzzle; "" for a key that is kept off the foot line
	having := map[string]int{}               // the puzzles that have each mode
	onEveryScreen(t, func(name string, d *driver) {
		puzzle, mode, _ := strings.Cut(name, " ")
		having[mode]++
		keys := d.keyMap()
		all := slices.Concat(keys.screen, keys.app, keys.last)
		note := func(pressed []string, word string) {
			for _, key := range pressed {
				at := modeKey{mode, key}
				if words[at] == nil {
					words[at] = map[string]string{}
				}
				words[at][puzzle] = word
			}
		}
		for _, binding := range action.HelpKeys(all) {
			if binding.Enabled() {
				note(binding.Keys(), "")
			}
		}
		for _, binding := range action.FootKeys(all) {
			note(binding.Keys(), binding.Help().Desc)
		}
	})
	for at, byPuzzle := range words {
		if len(at.key) > 1 || at.key == " " || unevenKeys[at.key]+unevenKeys[at.mode+" "+at.key] != "" {
			continue
		}
		different := slices.Compact(slices.Sorted(maps.Values(byPuzzle)))
		different = slices.DeleteFunc(different, func(word string) bool { return word == "" })
		missingFromOne := having[at.mode] >= len(puzzles.All)-1 && len(byPuzzle) == having[at.mode]-1
		if len(different) > 1 || missingFromOne {
			t.Errorf("in %s, %s is %v", at.mode, at.key, byPuzzle)
		}
	}
}

func TestTheOfferToGoBackNeverCutsASentence(t *testing.T) {
	for _, keys := range []string{"2 tab tab", "5 tab tab", "tab tab"} {
		d := drive(t, small).keys(keys).settled().keys("v enter").settled().shows("Backspace goes back.")
		offered := strings.Split(strings.Replace(d.text(), " Backspace goes back.", "", 1), "\n")
		alone := strings.Split(d.keys("é").lacks("Backspace").text(), "\n")
		sentence := func(lines []string) []string { return strings.Fields(strings.Join(lines[20:22], " ")) }
		if !slices.Equal(sentence(offered), sentence(alone)) {
			t.Errorf("after %s the sentence %q became %q", keys, sentence(alone), sentence(offered))
		}
	}
}
