//go:build unix

package cli

import (
	"fmt"
	"os"
	"os/exec"
	"testing"

	"boardwalk/model"
	"boardwalk/solver/cube"
	"boardwalk/solver/permute"
	"boardwalk/solver/queens"
	"boardwalk/solver/slider"
)

// runVariable makes the test binary a program that opens the app with model.Run, as one outside this module would.
const runVariable = "BOARDWALK_TEST_RUN"

func runAsAnotherProgram(puzzle string) (exit int) {
	s := model.DefaultSetup()
	s.Puzzle = puzzle
	s.Mode = model.Trace
	s.At = 3
	s.Queens.Problem.Size = 5
	s.Queens.Algorithm = queens.ForwardChecking
	s.Permute = permute.ItemsOf([]string{"x", "y", "z"})
	s.Cube.Numbers = cube.Corners{11, 12, 13, 14, 15, 16, 17, 18}
	s.Slider.Algorithm = &slider.AStar
	easy, _ := slider.Preset("easy")
	if err := s.Slider.Place(easy, slider.Goal{}); err != nil {
		panic(err)
	}
	words, err := model.Run(s)
	if err != nil {
		fmt.Println("refused:", err)
		return 1
	}
	fmt.Println("returned:", words)
	return 0
}

func openWithRun(t *testing.T, puzzle string) *terminal {
	program := exec.Command(os.Args[0], puzzle)
	program.Env = []string{runVariable + "=1"}
	return openTerminal(t, program)
}

func TestRunOpensOnItsSetupAndReturnsWhereTheUserWas(t *testing.T) {
	tm := openWithRun(t, "slider").shows("A*", "step 3 of")
	tm.press(right).shows("step 4 of").press("q").restored(0)
	tm.shows("returned: [slider 103526478 --algorithm astar --mode trace --at 4]")
}

func TestRunGivesEveryPuzzleItsInput(t *testing.T) {
	for key, want := range map[string]string{
		"1": "[queens 5 --algorithm forward-checking --mode trace]",
		"3": "[permute xyz --mode trace]",
		"4": "[cube 11,12,13,14,15,16,17,18 --mode trace]",
	} {
		tm := openWithRun(t, "slider").shows("step 3 of")
		tm.press(key).shows("step 0 of").press("q").restored(0)
		tm.shows("returned: " + want)
	}
}

func TestRunRefusesAnUnknownPuzzle(t *testing.T) {
	tm := openWithRun(t, "chess").shows(`refused: there is no puzzle "chess"`)
	tm.restored(1)
}
