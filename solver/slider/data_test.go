package slider

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"boardwalk/solver/search"
	"boardwalk/solver/slider/internal/pattern"
)

// publicFile reads a file of the public test data, which is not part of the project.
func publicFile(t testing.TB, path ...string) string {
	folder := os.Getenv("BOARDWALK_DATA")
	if folder == "" {
		t.Skip("set BOARDWALK_DATA to the folder of public boards; docs/measurements.md lists them")
	}
	contents, err := os.ReadFile(filepath.Join(folder, filepath.Join(path...)))
	if err != nil {
		t.Fatal(err)
	}
	return string(contents)
}

func problemsIn(t testing.TB, contents, goalName string) (problems []Problem) {
	goal, _ := ParseGoal(goalName, Shape{})
	for entry := range Scan(contents, Shape{}) {
		if entry.Err != nil {
			t.Fatal(entry.Err)
		}
		board, _ := goal.For(entry.Board.Shape)
		problems = append(problems, Problem{Start: entry.Board, Goal: board})
	}
	return problems
}

func checkAnswer(t *testing.T, name string, problem Problem, want string) Result {
	algorithm, problem := Quickest(problem)
	result, got := algorithm.Solve(t.Context(), problem, nil), "unsolvable"
	if result.Outcome != search.Exhausted {
		checkPath(t, result)
		got = strconv.Itoa(len(result.Moves))
	}
	if got != want {
		t.Errorf("%s: %s, want %s", name, got, want)
	}
	return result
}

func answersIn(contents string) (rows [][]string) {
	for line := range strings.Lines(contents) {
		if fields := strings.Fields(line); len(fields) == 2 && !strings.HasPrefix(line, "#") {
			rows = append(rows, fields)
		}
	}
	return rows
}

func TestPublicBoards(t *testing.T) {
	if testing.Short() {
		t.Skip("a long sweep")
	}
	for folder, goal := range map[string]string{"princeton": "last", "spiral": "spiral"} {
		answers := answersIn(publicFile(t, folder, "answers.tsv"))
		if len(answers) == 0 {
			t.Errorf("%s has no answers", folder)
		}
		for _, row := range answers {
			checkAnswer(t, row[0], problemsIn(t, publicFile(t, folder, row[0]), goal)[0], row[1])
		}
	}
	problems, generated := problemsIn(t, publicFile(t, "korf100.txt"), "first"), int64(0)
	answers := answersIn(publicFile(t, "korf100-answers.tsv"))
	for i, problem := range problems {
		generated += checkAnswer(t, "Korf "+answers[i][0], problem, answers[i][1]).Generated
	}
	if len(problems) != 100 || generated > 31_000_000 {
		t.Errorf("%d of Korf's boards generate %d nodes", len(problems), generated)
	}
}

// classicSearch is the baseline: IDA* with Manhattan distance, as plain as it comes, toward the goal "first".
type classicSearch struct {
	tiles      [16]int
	distance   [16][16]int
	neighbours [][]legalMove
}

func (c *classicSearch) descend(gap, previous, h, movesLeft int) bool {
	for _, next := range c.neighbours[gap] {
		tile := c.tiles[next.to]
		estimate := h + c.distance[tile][gap] - c.distance[tile][next.to]
		if next.to != previous && estimate < movesLeft {
			c.tiles[gap] = tile
			if estimate == 0 || c.descend(next.to, gap, estimate, movesLeft-1) {
				return true
			}
			c.tiles[next.to] = tile
		}
	}
	return false
}

func BenchmarkKorf(b *testing.B) {
	problems := problemsIn(b, publicFile(b, "korf100.txt"), "first")
	b.Run("baseline, first 3", func(b *testing.B) {
		order, _ := ParseOrder("ULRD")
		c := classicSearch{neighbours: order.legalMoves(fifteen)}
		for i := range 256 {
			c.distance[i/16][i%16] = fifteen.distance(i/16, i%16)
		}
		for b.Loop() {
			for _, p := range problems[:3] {
				c.tiles = [16]int(p.Start.Tiles())
				h := Manhattan.estimate(p.Start, p.Goal)
				for bound := h; !c.descend(p.Start.Find(Gap), -1, h, bound); {
					bound += 2
				}
			}
		}
	})
	b.Run("pattern, all 100", func(b *testing.B) {
		for b.Loop() {
			pattern.Forget()
			for _, p := range problems {
				IDAStar.Solve(b.Context(), p, nil)
			}
		}
	})
}

func BenchmarkTables(b *testing.B) {
	for b.Loop() {
		pattern.Forget()
		pattern.Load(b.Context(), 0, 1)
	}
}
