package tuned

import (
	"cmp"
	"context"
	"math"
	"os"
	"path/filepath"
	"testing"

	"boardwalk/solver/internal/graph"
	"boardwalk/solver/route/internal/grid"
	"boardwalk/solver/route/internal/notation"
	"boardwalk/solver/search"
)

// plainProblem is a scenario for the textbook's loop.
type plainProblem struct {
	grid        *grid.Grid
	start, goal int32
}

func (p plainProblem) Start() graph.State           { return graph.State(p.start) }
func (p plainProblem) IsGoal(s graph.State) bool    { return int32(s) == p.goal }
func (p plainProblem) H(s graph.State) graph.Cost   { return graph.Cost(p.grid.Octile(int32(s), p.goal)) }
func (p plainProblem) Compare(a, b graph.State) int { return cmp.Compare(a, b) }
func (p plainProblem) Bytes() int64                 { return 0 }

func (p plainProblem) Successors(of graph.State, edges []graph.Edge) []graph.Edge {
	for _, step := range p.grid.Neighbours(int32(of), make([]grid.Step, 0, 8)) {
		edges = append(edges, graph.Edge{To: graph.State(step.To), Cost: graph.Cost(step.Cost)})
	}
	return edges
}

func solvePlainly(ctx context.Context, problem plainProblem) Result {
	type snapshot = graph.Snapshot[graph.State]
	algorithm := search.Algorithm[plainProblem, snapshot]{New: func(p plainProblem) search.Run[snapshot] {
		return graph.AStar.New(graph.Setup{Problem: p, Unit: grid.StraightCost, Memory: math.MaxInt64})
	}}
	last, _ := algorithm.Drive(ctx, problem, search.Watch[snapshot]{})
	result := Result{Found: last.Solution != nil, Expanded: last.Expanded, Generated: last.Generated}
	if result.Found {
		result.Cost = int64(last.Solution.Cost)
	}
	return result
}

func checkAgainstPlain(t *testing.T, s *Solver, problem plainProblem) Result {
	got := s.Solve(problem.start, problem.goal)
	if want := solvePlainly(t.Context(), problem); got != want {
		t.Fatalf("from %d to %d on %dx%d: got %+v, want %+v",
			problem.start, problem.goal, problem.grid.Rows, problem.grid.Cols, got, want)
	}
	return got
}

func randomGrid(random *search.Random, mostSide int) (g *grid.Grid, open []int32) {
	g = &grid.Grid{Rows: 1 + random.Below(mostSide), Cols: 1 + random.Below(mostSide), Diagonal: true}
	walls := float64(random.Below(45)) / 100
	for square := range int32(g.Rows * g.Cols) {
		if square > 0 && random.Chance(walls) {
			g.Costs = append(g.Costs, grid.Wall)
		} else {
			g.Costs, open = append(g.Costs, 1), append(open, square)
		}
	}
	return g, open
}

func TestItCountsAsThePlainSearchDoes(t *testing.T) {
	random := search.NewRandom(1)
	found := map[bool]int{}
	for round := range 200 {
		g, open := randomGrid(random, []int{3, 12, 40, 90}[round%4])
		s := New(g)
		for try := range 6 {
			if try == 4 {
				s.base = 1 // as after a great many searches
			}
			problem := plainProblem{g, open[random.Below(len(open))], open[random.Below(len(open))]}
			found[checkAgainstPlain(t, s, problem).Found]++
		}
	}
	if found[true] < 100 || found[false] < 100 {
		t.Errorf("the grids are too much alike: %v", found)
	}
}

func TestSuits(t *testing.T) {
	for typed, want := range map[string]bool{"S#/.G/diagonal": true, "S#/.G": false, "S#/2G/diagonal": false} {
		if m, err := notation.Read(typed, notation.Options{}); err != nil || Suits(m.Grid) != want {
			t.Errorf("%s: %v", typed, err)
		}
	}
}

const publicMaze = "maze512-32-9.map"

func loadPublic(t testing.TB, name string) (*grid.Grid, []notation.Scenario) {
	folder := os.Getenv("BOARDWALK_DATA")
	if folder == "" {
		t.Skip("set BOARDWALK_DATA to the folder of public maps; docs/route-formats.md lists them")
	}
	read := func(name string) string {
		contents, err := os.ReadFile(filepath.Join(folder, "movingai", name))
		if err != nil {
			t.Fatal(err)
		}
		return string(contents)
	}
	m, err := notation.Read(read(name), notation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	scenarios, err := notation.ReadScenarios(read(name+".scen"), m.Grid)
	if err != nil {
		t.Fatal(err)
	}
	return m.Grid, scenarios
}

func TestPublishedCosts(t *testing.T) {
	for name, count := range map[string]int{"arena.map": 160, publicMaze: 200} {
		g, scenarios := loadPublic(t, name)
		if len(scenarios) != count {
			t.Errorf("%s has %d scenarios", name, len(scenarios))
		}
		s := New(g)
		for i, scenario := range scenarios {
			if testing.Short() && i%20 > 0 {
				continue
			}
			result := s.Solve(scenario.Start, scenario.Goal)
			// The arena's costs are published to six figures.
			cost := float64(result.Cost) / grid.StraightCost
			if !result.Found || math.Abs(cost-scenario.Published) > 1e-4 {
				t.Errorf("%s, line %d: the cost is %v, and not %v", name, scenario.Line, cost, scenario.Published)
			}
			if name != publicMaze || i%100 == 60 {
				checkAgainstPlain(t, s, plainProblem{g, scenario.Start, scenario.Goal})
			}
		}
	}
}

// BenchmarkMaze includes the loading, as the baseline in C does.
func BenchmarkMaze(b *testing.B) {
	var expanded int64
	for b.Loop() {
		g, scenarios := loadPublic(b, publicMaze)
		s := New(g)
		expanded = 0
		for _, scenario := range scenarios {
			expanded += s.Solve(scenario.Start, scenario.Goal).Expanded
		}
	}
	b.ReportMetric(float64(expanded), "expanded")
}
