package slider_test

import (
	"fmt"
	"strings"
	"testing"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/statespace"
)

func problemOf(t *testing.T, typed string) slider.Problem {
	start, err := slider.Parse(typed, slider.Shape{})
	if err != nil {
		t.Fatal(err)
	}
	goal, _ := slider.Goal{}.For(start.Shape)
	return slider.Problem{Start: start, Goal: goal}
}

func TestALogIsReadAmongItsWordsAndFigures(t *testing.T) {
	start := problemOf(t, "413726580").Start
	for _, line := range []string{
		"413726580", "4 1 3 7 2 6 5 8 _", "[[4, 1, 3], [7, 2, 6], [5, 8, 0]]", "(4, 1, 3, 7, 2, 6, 5, 8, None)",
		"12: expanding 4 1 3 7 2 6 5 8 0 g=0 h=8", "Step 1: 413/726/580, f(n) = 8", "state=413726580 depth: 0",
	} {
		log, err := slider.ReadLog("The 8-puzzle, by A*\r\n\r\n"+line+"\r\nSolved in 8 moves\r\nNodes: 251", start)
		if err != nil || len(log) != 1 || log[0] != (slider.Logged{Line: 3, State: start}) {
			t.Errorf("%q: %v, %v", line, log, err)
		}
	}
	for printed, want := range map[string]string{
		"413726580\n413726588": "line 2: ", "4 1 3\n7 2 6\n5 8 0": "no line is one board", "": "such as 413",
	} {
		if _, err := slider.ReadLog(printed, start); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", printed, err, want)
		}
	}
}

// printedBy is the log of one of our own searches.
func printedBy(a slider.Algorithm, p slider.Problem) string {
	var printed strings.Builder
	var expanded int64
	a.For(p).Trace(p, 1, func(f search.Frame[slider.Snapshot]) bool {
		if f.State.Expanded > expanded {
			expanded = f.State.Expanded
			fmt.Fprintln(&printed, f.State.Current.Board)
		}
		return true
	})
	return printed.String()
}

func reviewOf(t *testing.T, a slider.Algorithm, p slider.Problem, printed string) statespace.Review {
	log, err := slider.ReadLog(printed, p.Start)
	if err != nil {
		t.Fatal(err)
	}
	review, _ := a.Review(t.Context(), p, log)
	return review
}

func TestALogIsJudgedByItsAlgorithmAndNotByOurRules(t *testing.T) {
	ours := problemOf(t, "450/123")
	for _, a := range slider.Algorithms {
		if !a.KeepsFrontier() {
			continue
		}
		for i := range 8 {
			order := slider.Orders()[3*i+1]
			theirs := ours
			theirs.Order = order
			theirs.Ties = statespace.TieRules[i%len(statespace.TieRules)]
			theirs.Skip = []slider.Skip{statespace.SkipReached, statespace.SkipExpanded}[i/4]
			if review := reviewOf(t, a, ours, printedBy(a, theirs)); review.Mistaken {
				t.Errorf("%s, %s, ties %s, skip %s: %s", a, order, theirs.Ties, theirs.Skip, review.Sentence)
			}
		}
	}
	greedy := printedBy(slider.Greedy, ours)
	if review := reviewOf(t, slider.AStar, ours, greedy); !strings.Contains(review.Sentence, "was waiting") {
		t.Errorf("a greedy search passes for A*: %s", review.Sentence)
	}
}

func FuzzLog(f *testing.F) {
	f.Add("450123\nexpand 4 0 5 1 2 3 g=1\n[[0, 4, 5], [1, 2, 3]]\n450123\nCost: 3")
	f.Fuzz(func(t *testing.T, printed string) {
		problem := problemOf(t, "450/123")
		log, err := slider.ReadLog(printed, problem.Start)
		if err != nil {
			if strings.ContainsRune(err.Error(), '\x1b') {
				t.Fatalf("an escape in %q", err)
			}
			return
		}
		for _, algorithm := range []slider.Algorithm{slider.BFS, slider.DFS, slider.AStar} {
			_, replayed := algorithm.Review(t.Context(), problem, log)
			if got := algorithm.Solve(t.Context(), replayed, nil); got.Expanded > int64(len(log)) {
				t.Fatalf("%s expands %d states of a log of %d", algorithm.Name, got.Expanded, len(log))
			}
		}
	})
}
