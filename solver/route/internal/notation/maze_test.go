package notation

import (
	"reflect"
	"strings"
	"testing"

	"boardwalk/solver/route/internal/grid"
)

const smallMap = "type octile\nheight 2\nwidth 3\nmap\n.GT\nS@.\n"

func TestAMazeHasItsFields(t *testing.T) {
	want := &grid.Grid{
		Rows: 2, Cols: 3, Costs: []uint8{1, 0, grid.Wall, 9, 1, 1}, Diagonal: true, Start: 0, Goals: []int32{4, 5},
	}
	if got := mustRead(t, "A0#\n9BE", Options{Diagonal: true}).Grid; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestMazesAsPeopleDrawThem(t *testing.T) {
	checkReads(t, Options{}, map[string][]string{
		"#####/#S..#/#.#G#/#####": {
			"#####\n#A  #\n# #B#\n#####\n", "█████\r\n█s  █\r\n█ █e█\r\n█████", "%%%%%\n%P o%\n%G%.%\n%%%%%",
			"Maze 1 - the exam\n\n  #####\n  #S  #  \n\n  # #G#\n  #####\n\n",
			"# A small maze\n#####\n#S  #\n# #G#\n#####",
			"# # # # #\n# S . . #\n# . # G #\n# # # # #", "#\t#\t#\t#\t#\n#\tS\t\t\t#\n#\t\t#\tG\t#\n#\t#\t#\t#\t#",
			"```\n#####\n#   #\n# # #\n#####\nstart: (1, 1)\ngoal 2,3\n```", "Title\n#####\n#S  #\n# #G#\n#####",
		},
		"..#G/S.../##..": {"  #B\nA\n##"},
		"S.9/..G":        {"S19\n11G", "S . 9\n. . G"},
		"SG":             nil,
		"S./.G/diagonal": nil,
		"type octile/height 2/width 3/map/..@/.@.": {smallMap, strings.ToUpper(smallMap)},
	})
}

func TestMazeFaults(t *testing.T) {
	checkFaults(t, map[string]string{
		"####\n#SG#\n#A #\n####":                  "line 3: there are two starts, at 1,1 and 2,1|S.#/..G",
		"####\n#SG#\n# X#\n####":                  `line 3: "X" at 2,2 is not a square|# for a wall`,
		"S.x.\n.#..\n...G":                        `line 1: "x" at 0,2`,
		"####\n# G#\n####":                        `no start|"S"|--start 1,1`,
		"%%%%\n%P %\n%%%%":                        `no goal|"."`,
		"S #\n\n# G":                              "line 2|two readings",
		"# # #\nS   G\n# # #":                     "two readings",
		"S01\n10G":                                "two readings",
		"#####\n#S\tG#\n#####":                    "line 2|tab",
		"S#G\nstart 0,1":                          "line 2|is a wall",
		"SG" + strings.Repeat("#", MostSide-1):    "line 1|4,096",
		"SG" + strings.Repeat("\n#.", MostSide):   "line 4097|4,096",
		"type octile\nheight 4097\nwidth 1\nmap":  "line 2|4,096",
		"type octile\nheight 2\nmap\n..":          "line 3|width",
		strings.Replace(smallMap, "S@.", "S@", 1): "line 6|2 squares|width is 3",
		strings.Replace(smallMap, "S@.", "", 1):   "line 5|after 1 row",
		smallMap + "...":                          "line 7|more rows",
	})
}

func TestScenariosGiveXBeforeY(t *testing.T) {
	g := mustRead(t, smallMap, Options{}).Grid
	got, err := ReadScenarios("version 1\n\n0\tmy small.map\t3\t2\t1\t0\t0\t1\t2.5\n", g)
	if want := []Scenario{{Line: 3, Start: 1, Goal: 3, Published: 2.5}}; err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
	for typed, want := range map[string]string{
		"version 1":                "no scenarios",
		"0 a.map 3 2 1 0 0 1":      "line 1: this is not a scenario",
		"0 a.map 2 3 1 0 0 1 2":    `give the map "a.map"`,
		"0 a.map 3 2 1 1 0 1 2":    "the start, at x 1 and y 1, is not an open square",
		"0 a.map 3 2 1 0 0 -1 2":   "the goal",
		"0 a.map 3 2 1 0 0 1 none": "not a scenario",
	} {
		if _, err := ReadScenarios(typed, g); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", typed, err)
		}
	}
}
