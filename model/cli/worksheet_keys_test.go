package cli

import (
	"fmt"
	"reflect"
	"regexp"
	"testing"
)

// paperSolvers has a solver for each kind of exercise, by its title. It fills in a sheet, and fails the test
// if a rule is not stated, a tie is left open, or the exercise is not worth setting.
var paperSolvers = map[string]func(*testing.T, printedExercise) answers{
	"Uniform cost: fill in the frontier table": solveFrontierTable,
	"A*: fill in the frontier table":           solveFrontierTable,
	"Give each search's order of expansion":    solveOrders,
	"Judge the heuristics":                     solveVerdicts,
	"Mend the heuristic":                       solveMending,
	"Cross out the squares":                    solveForwardChecking,
	"Make the arcs consistent":                 solveArcs,
	"Name the symmetry":                        solveSymmetries,
	"Find the class":                           solveClass,
	"Make the next hill-climbing move":         solveClimb,
	"Repair with min-conflicts":                solveRepairs,
	"Continue the backtracking":                solveStack,
	"Search a whole subtree":                   solveSubtree,
}

// seedsToTry is few seeds, or many in a long run.
func seedsToTry(few, many int) int {
	if testing.Short() {
		return few
	}
	return many
}

func worksheetLine(topic string, seed int) string {
	return fmt.Sprintf("worksheet --topic %s --seed %d", topic, seed)
}

func TestAnIndependentSolverGetsEveryKey(t *testing.T) {
	for _, topic := range worksheetTopics {
		t.Run(topic, func(t *testing.T) {
			for seed := range seedsToTry(8, 100) {
				line := worksheetLine(topic, seed)
				sheet, key := readWorksheet(output(t, line)), readWorksheet(output(t, line+" --key"))
				if len(sheet) != 2 || len(key) != 2 {
					t.Fatalf("%s has %d exercises, and its key %d", line, len(sheet), len(key))
				}
				for i, e := range sheet {
					checkKey(t, e, key[i])
					if t.Failed() {
						t.Fatalf("in %q of %s", e.title, line)
					}
				}
			}
		})
	}
}

var workedSum = regexp.MustCompile(`\d+ \+ \d+ = \d+|\d+ − \d+ \+ \d+ = \d+`)

func checkKey(t *testing.T, e, key printedExercise) {
	if !reflect.DeepEqual(e.graph, key.graph) {
		t.Errorf("the key is for another graph: %v", key.graph)
	}
	if reflect.DeepEqual(e.answers, key.answers) || listOrNone(e.Dots) != "none" || e.Framed != nil {
		t.Errorf("the sheet has answers: %v", e.answers)
	}
	solve, known := paperSolvers[e.title]
	if !known {
		t.Fatalf("no solver for %q", e.title)
	}
	if solved := solve(t, e); !reflect.DeepEqual(solved, key.answers) {
		t.Errorf("the key has\n%v, but the sheet gives\n%v", key.answers, solved)
	}
	for _, sum := range workedSum.FindAllString(key.words, -1) {
		terms := numbersIn(sum)
		if len(terms) == 4 {
			terms = []int{terms[0] - terms[1], terms[2], terms[3]}
		}
		if terms[0]+terms[1] != terms[2] {
			t.Errorf("the working has %s", sum)
		}
	}
}

func TestAHundredSeedsGiveNinetyDifferentSheets(t *testing.T) {
	if testing.Short() {
		t.Skip("this needs a long run")
	}
	for _, topic := range worksheetTopics {
		different := map[string]bool{}
		for seed := range 100 {
			exercises := readWorksheet(output(t, worksheetLine(topic, seed))) // without the seed's own line
			different[fmt.Sprint(exercises)] = true
		}
		if len(different) < 90 {
			t.Errorf("%s has only %d", topic, len(different))
		}
	}
}

func TestForwardCheckingEndsInADeadEndOftenEnoughToAsk(t *testing.T) {
	const seeds = 30
	deadEnds := 0
	for seed := range seeds {
		if readWorksheet(output(t, worksheetLine("constraints", seed)+" --key"))[0].Blanks[1] == "yes" {
			deadEnds++
		}
	}
	if deadEnds < seeds/5 || deadEnds > seeds*4/5 {
		t.Errorf("%d of %d sheets end in one, so the answer can be guessed", deadEnds, seeds)
	}
}
