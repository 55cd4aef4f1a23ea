package model

import (
	"strings"
	"testing"
	"testing/synctest"

	"github.com/charmbracelet/x/exp/golden"
	"github.com/muesli/termenv"

	"boardwalk/model/internal/place"
	"boardwalk/views"
)

// goldenScreens names the keys that lead from the opening screen to each one that is pinned.
var goldenScreens = map[views.Size]map[string]string{
	small: {
		"queens-solve":           "right",
		"queens-class":           "g 4 enter c",
		"queens-none":            "s 3 enter",
		"queens-trace":           "tab g 21 enter",
		"queens-trace-walk":      "a down enter tab g 99 enter",
		"queens-trace-checking":  "a down down down enter tab g 9 enter",
		"queens-trace-plain":     "a down down enter tab g 3 enter",
		"queens-trace-arcs":      "a down down down down enter tab g 113 enter",
		"queens-predict-arcs":    "a down down down down enter tab g 110 enter p",
		"queens-trace-conflicts": "a end enter tab g 5 enter",
		"queens-predict":         "tab g 4 enter p a",
		"queens-play":            "tab tab tab enter down down right enter",
		"queens-tree":            "s 4 enter tab tab",
		"queens-tree-map":        "tab tab up up up c",
		"slider-tree":            "2 tab tab",
		"slider-versus":          "2 tab tab v enter",
		"permute-tree":           "3 tab tab u",
		"cube-tree":              "4 tab tab",
		"queens-compare":         "shift+tab",
		"queens-growth":          "shift+tab c",
		"queens-projector":       "z",
		"queens-class-projector": "right right right z",
		"opening":                "",
		"queens-trace-projector": "tab g 21 enter z",
		"slider-trace-projector": "2 tab a end up enter g 12 enter z",
		"slider-start":           "2",
		"slider-solve":           "2 b d up right",
		"slider-unsolvable":      "2 i 123456870 enter b",
		"slider-trace":           "2 tab g 40 enter",
		"slider-trace-astar":     "2 tab a end up enter g 12 enter",
		"slider-trace-idastar":   "2 tab a end enter g 30 enter",
		"slider-predict":         "2 tab p",
		"slider-play":            "2 tab tab tab up t",
		"slider-compare":         "2 shift+tab",
		"slider-truth":           "2 shift+tab t",
		"slider-weighted":        "2 h w",
		"slider-cut-off":         "2 o end enter 9 enter d",
		"slider-trace-weighted":  "2 o end up enter 1.5 enter tab g 12 enter p",
		"slider-predict-idastar": "2 tab a end enter g 30 enter p a",
		"slider-explain-h":       "2 h w y",
		"slider-options":         "2 o",
		"permute-solve":          "3 right",
		"permute-trace":          "3 tab g 9 enter",
		"cube-solve":             "4 right",
		"cube-trace":             "4 tab n",
		"cube-play":              "4 shift+tab enter right",
		"route-solve":            "5",
		"route-trace":            "5 tab g 13 enter",
		"route-predict":          "5 tab g 9 enter p",
		"route-tree":             "5 tab tab",
		"route-play":             "5 tab tab tab enter down enter t",
		"route-compare":          "5 shift+tab",
		"route-options":          "5 o",
		"route-maze":             "5 m",
		"route-maze-play":        "5 m tab tab tab down down w",
		"route-maze-versus":      "5 m tab tab v enter",
		"help":                   "?",
		"prompt":                 "s abc enter 12",
		"lesson":                 "l down down enter",
		"glossary":               "2 shift+tab ? / down",
		"course":                 "l",
		"course-start":           "l enter",
		"course-deck":            "l down enter",

		"queens-trace-climb":         "tab o enter 45634565 enter right",
		"queens-trace-stuck":         "tab o end enter 0 enter end left",
		"queens-trace-annealing":     "a end up up enter tab g 41 enter",
		"queens-trace-genetic":       "a end up enter tab g 4 enter",
		"queens-predict-climb":       "a end up up up enter tab p a",
		"queens-predict-repair":      "a end enter tab p",
		"queens-projector-genetic":   "a end up enter tab g 4 enter z",
		"queens-projector-annealing": "a end up up enter tab g 41 enter z",
		"queens-stuck":               "o end enter 0 enter",
		"queens-options":             "o",
	},
	large: {
		"queens-solve":      "right",
		"queens-trace":      "tab g 21 enter",
		"queens-trace-arcs": "a down down down down enter tab g 113 enter",
		"queens-compare":    "shift+tab",
		"slider-solve":      "2 b right",
		"slider-trace":      "2 tab g 40 enter",
		"queens-tree":       "tab tab",
		"slider-tree-nilsson": "2 i 283164705 enter o enter spiral enter " +
			"o down down enter home enter tab tab a end up enter",
		"route-trace":              "5 tab g 13 enter",
		"queens-class":             "c",
		"slider-compare-projector": "2 shift+tab z",
		"slider-projector":         "2 b right z",
		"permute-trace":            "3 tab g 9 enter",
		"cube-solve":               "4",

		"queens-trace-climb":     "tab o enter 45634565 enter right",
		"queens-trace-annealing": "a end up up enter tab g 201 enter",
		"queens-trace-genetic":   "a end up enter tab g 40 enter",
	},
	{W: 120, H: 36}: {
		"slider-trace-projector":   "2 tab g 40 enter z",
		"route-trace-projector":    "5 tab g 12 enter z",
		"route-tree-projector":     "5 tab tab z",
		"slider-explain-projector": "2 y z",
		"slider-tree-projector":    "2 tab tab z",
		"queens-versus":            "tab tab v enter",
		"queens-predict-projector": "tab g 4 enter p z",
		"slider-predict-projector": "2 tab g 7 enter p z",
		"slider-rows-projector":    "2 b d z",
	},
	{W: 200, H: 55}: {"slider-compare-projector": "2 shift+tab z"},
}

// The screens are drawn without colours, so that the text holds all that they show.
// The clock of a synctest bubble stands still during a search, so every time reads 0.
func TestScreens(t *testing.T) {
	for size, screens := range goldenScreens {
		for name, keys := range screens {
			t.Run(sizeName(size)+"/"+name, func(t *testing.T) {
				var screen string
				synctest.Test(t, func(t *testing.T) {
					d := drive(t, size, func(s *place.Place) { s.Look.Profile = termenv.Ascii }).settled()
					for key := range strings.FieldsSeq(keys) {
						d.keys(key).settled()
					}
					d.history.offer = "" // it lasts only until the next key
					screen = d.text()
				})
				golden.RequireEqual(t, screen+"\n")
			})
		}
	}
}
