package solver_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"boardwalk/solver/cube"
	"boardwalk/solver/permute"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
)

func TestTraces(t *testing.T) {
	for _, algorithm := range queens.Algorithms {
		checkGolden(t, "queens-"+algorithm.Name, algorithm.Algorithm, queens.Problem{Size: 6, Seed: 3})
	}
	for _, algorithm := range slider.Algorithms {
		problem := sliderProblem(t, "152/043")
		checkGolden(t, "slider-"+algorithm.Name, algorithm.For(problem), problem)
	}
	early := sliderProblem(t, "152/043")
	early.GoalTest = slider.OnGenerate
	checkGolden(t, "slider-bfs-generate", slider.BFS.For(early), early)
	rounds := sliderProblem(t, "450/123")
	checkGolden(t, "slider-idastar-rounds", slider.IDAStar.For(rounds), rounds)
	checkGolden(t, "permute", permute.Swapping, permute.ItemsOf([]string{"a", "b", "b", "c"}))
	checkGolden(t, "cube", cube.Swapping, cube.Corners{1, 1, 1, 1, 2, 2, 2, 2})
}

// checkGolden pins the pseudocode, the first steps and the last one, each with the line that it lights.
func checkGolden[P any, S search.State](t *testing.T, name string, algorithm search.Algorithm[P, S], problem P) {
	const firstSteps = 60
	t.Run(name, func(t *testing.T) {
		var out strings.Builder
		for i, line := range algorithm.Code {
			fmt.Fprintf(&out, "%d  %s\n", i+1, line)
		}
		write := func(frame search.Frame[S]) {
			step := algorithm.Steps[frame.Action]
			fmt.Fprintf(&out, "%4d line %d %-9s", frame.Step, step.Line, step.Name)
			for _, counter := range frame.State.Counters() {
				fmt.Fprintf(&out, " %s=%d", counter.Name, counter.Value)
			}
			fmt.Fprintf(&out, "  %s\n", algorithm.Say(frame))
		}
		var last search.Frame[S]
		algorithm.Trace(problem, 1, func(frame search.Frame[S]) bool {
			last = frame
			if frame.Step <= firstSteps {
				write(frame)
			}
			return true
		})
		if last.Step > firstSteps {
			write(last)
		}
		golden.RequireEqual(t, out.String())
	})
}
