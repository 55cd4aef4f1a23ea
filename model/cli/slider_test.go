package cli

import (
	"strings"
	"testing"
)

func TestSolveSlider(t *testing.T) {
	expect(t, map[string]string{
		"solve slider medium --algorithm bfs":                         "found?: 14\n2. How many nodes were expanded?: 5960\n",
		"solve slider 4 1 3 7 2 6 5 8 0 --algorithm BFS --json":       `"status":"solved","depth":8,"moves":"LLUURDDR","expanded":251,"generated":664,"max_frontier":143`,
		"solve slider 125340678 --goal first --algorithm dfs":         "expanded?: 181437",
		"solve slider 123456870 --algorithm bfs":                      "No solution could be found\n2. How many nodes were expanded?: 181440",
		"solve slider 123456870":                                      "can be solved with --goal spiral",
		"solve slider 413726580 --algorithm bfs --order LRUD":         "expanded?: 170",
		"solve slider 413726580 --algorithm bfs --goal-test generate": "expanded?: 144",
	})
	refuses(t, map[string]string{
		"solve slider 41372658": "missing", "solve slider 413726588": "8 is repeated", "solve slider 413726590": "9 is extra",
		"solve slider easy --goal 1230": "3x3", "solve slider easy --size 17x17": "2 to 16",
	})
}

func TestSliderMenu(t *testing.T) {
	got := runWith("2\n9\neasy\n3\n4 1 3\n7 2 6\n5 8\n2\n123456870\n2\n1\n", "menu", "slider")
	contains(t, got.stdout, "Welcome to the 8-piece Slider Solver\nPlease choose one of the following:\n", "this runs on medium",
		"expanded?: 5960", "is not a choice", "found?: 51549", "expanded?: 251", "No solution could be found", "expanded?: 181440")
	if got.exit != 0 || strings.Count(got.stdout, "4. Exit") != 10 {
		t.Errorf("exit %d:\n%s", got.exit, got.stdout)
	}
}
