package builtin

import (
	"cmp"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"boardwalk/solver/internal/graph"
	"boardwalk/solver/route/internal/grid"
	"boardwalk/solver/route/internal/network"
	"boardwalk/solver/route/internal/notation"
	"boardwalk/solver/search"
)

func readPublic(t *testing.T, path ...string) notation.Map {
	folder := os.Getenv("BOARDWALK_DATA")
	if folder == "" {
		t.Skip("set BOARDWALK_DATA to the folder of public maps; docs/route-formats.md lists them")
	}
	contents, err := os.ReadFile(filepath.Join(folder, filepath.Join(path...)))
	if err != nil {
		t.Fatal(err)
	}
	m, err := notation.Read(string(contents), notation.Options{})
	if err != nil {
		t.Fatal(path, err)
	}
	return m
}

func TestRomaniaIsTheTextbooks(t *testing.T) {
	if want := readPublic(t, "graphs", "romania.txt"); !reflect.DeepEqual(Romania(), want) {
		t.Errorf("got %s", Romania().Line())
	}
}

func TestRomaniaIsWhole(t *testing.T) {
	r := Romania().Network
	if len(r.Names) != 20 || len(r.Links) != 23 || r.At == nil ||
		distancesTo(r, r.Goals[0], costOf)[r.Start] != 418*r.Unit {
		t.Errorf("got %s", Romania().Line())
	}
}

// mazeProblem has four moves, and the Manhattan distance to its first goal.
type mazeProblem struct{ grid *grid.Grid }

func (p mazeProblem) Start() graph.State           { return graph.State(p.grid.Start) }
func (p mazeProblem) IsGoal(s graph.State) bool    { return slices.Contains(p.grid.Goals, int32(s)) }
func (p mazeProblem) Compare(a, b graph.State) int { return cmp.Compare(a, b) }
func (p mazeProblem) Bytes() int64                 { return 0 }

func (p mazeProblem) H(s graph.State) graph.Cost {
	row, col := p.grid.RowCol(int32(s))
	goalRow, goalCol := p.grid.RowCol(p.grid.Goals[0])
	return graph.Cost(max(row-goalRow, goalRow-row) + max(col-goalCol, goalCol-col))
}

func (p mazeProblem) Successors(of graph.State, edges []graph.Edge) []graph.Edge {
	for _, step := range p.grid.Neighbours(int32(of), nil) {
		edges = append(edges, graph.Edge{To: graph.State(step.To), Cost: graph.Cost(step.Cost / grid.StraightCost)})
	}
	return edges
}

type outcome struct{ cost, moves, expanded int }

func solve(t *testing.T, g *grid.Grid, strategy graph.Strategy) outcome {
	type snapshot = graph.Snapshot[graph.State]
	algorithm := search.Algorithm[mazeProblem, snapshot]{New: func(p mazeProblem) search.Run[snapshot] {
		return strategy.New(graph.Setup{Problem: p, Unit: 1, Memory: math.MaxInt64})
	}}
	last, _ := algorithm.Drive(t.Context(), mazeProblem{g}, search.Watch[snapshot]{})
	return outcome{int(last.Solution.Cost), len(last.Solution.Edges), int(last.Expanded)}
}

func TestTheMazeSetsTheSearchesApart(t *testing.T) {
	g := Maze().Grid
	if g.Rows > 15 || g.Cols > 24 {
		t.Errorf("%dx%d does not fit a small window", g.Rows, g.Cols)
	}
	bfs, dfs, greedy := solve(t, g, graph.BFS), solve(t, g, graph.DFS), solve(t, g, graph.Greedy)
	uniform, astar := solve(t, g, graph.UniformCost), solve(t, g, graph.AStar)
	t.Logf("BFS %v, DFS %v, greedy %v, uniform cost %v, A* %v", bfs, dfs, greedy, uniform, astar)
	for claim, holds := range map[string]bool{
		"BFS has fewer moves than A*, at a higher cost": bfs.moves < astar.moves && bfs.cost > astar.cost,
		"DFS wanders":                           2*dfs.moves > 3*astar.moves,
		"greedy search is the quickest":         greedy.expanded < astar.expanded,
		"greedy search is misled":               greedy.moves > bfs.moves && greedy.cost > astar.cost,
		"A* is as good as uniform cost, sooner": astar.cost == uniform.cost && 3*astar.expanded < 2*uniform.expanded,
	} {
		if !holds {
			t.Errorf("it is not so that %s", claim)
		}
	}
}

func TestPublicMazesHaveTheirPublishedLengths(t *testing.T) {
	for name, want := range map[string]int{
		"maze1.txt": 10, "maze2.txt": 30, "maze3.txt": 4,
		"tinyMaze.lay": 8, "mediumMaze.lay": 68, "bigMaze.lay": 210, "openMaze.lay": 54,
	} {
		if got := solve(t, readPublic(t, "mazes", name).Grid, graph.BFS).moves; got != want {
			t.Errorf("%s takes %d moves, and not %d", name, got, want)
		}
	}
}

func costOf(e network.Edge) int64 { return e.Cost }

// distancesTo is Bellman and Ford's method.
func distancesTo(n *network.Network, goal int32, length func(network.Edge) int64) []int64 {
	distances := slices.Repeat([]int64{math.MaxInt64 / 2}, len(n.Names))
	distances[goal] = 0
	for range n.Names {
		for from, edges := range n.Edges {
			for _, e := range edges {
				distances[from] = min(distances[from], length(e)+distances[e.To])
			}
		}
	}
	return distances
}

// turn is positive if c lies to the left of the way from a to b, and 0 if it lies on that line.
func turn(a, b, c network.Point) float64 { return (b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X) }

func hasCrossing(n *network.Network) bool {
	for _, l := range n.Links {
		a, b := n.At[l.From], n.At[l.To]
		for _, other := range n.Links {
			c, d := n.At[other.From], n.At[other.To]
			if turn(a, b, c)*turn(a, b, d) < 0 && turn(c, d, a)*turn(c, d, b) < 0 {
				return true
			}
		}
		for _, c := range n.At {
			if turn(a, b, c) == 0 && (c.X-a.X)*(c.X-b.X)+(c.Y-a.Y)*(c.Y-b.Y) < 0 {
				return true
			}
		}
	}
	return false
}

func TestRandomGraphsAreFitForAnExam(t *testing.T) {
	for seed := range uint64(92) {
		nodes := LeastNodes + int(seed)%(MostNodes-LeastNodes+1)
		m := Random(nodes, seed)
		n := m.Network
		goal := n.Goals[0]
		const perUnit = 100 // more than any path has edges, so that they only settle ties
		cheapest := distancesTo(n, goal, func(e network.Edge) int64 { return e.Cost*perUnit + 1 })
		fewest := distancesTo(n, goal, func(network.Edge) int64 { return 1 })
		isConsistent := n.H[goal] == 0
		for _, l := range n.Links {
			isConsistent = isConsistent && max(n.H[l.From]-n.H[l.To], n.H[l.To]-n.H[l.From]) <= l.Cost
		}
		for claim, holds := range map[string]bool{
			"it has its nodes, from S to G": len(n.Names) == nodes && n.Names[n.Start] == "S" &&
				n.Names[goal] == "G",
			"it is all of a piece":             slices.Max(fewest) < int64(nodes),
			"h is consistent, and of some use": isConsistent && n.H[n.Start] > 0,
			"the cheapest path has more edges": cheapest[n.Start]%perUnit > fewest[n.Start],
			"no edges cross":                   !hasCrossing(n),
		} {
			if !holds {
				t.Fatalf("it is not so that %s: %s", claim, m.Line())
			}
		}
	}
}

// A seed on a homework sheet must mean the same graph in every release.
func TestASeedKeepsItsGraph(t *testing.T) {
	const want = "S - A 2, S - B 9, A - B 3, A - C 4, B - C 5, B - D 9, C - D 1, C - E 6, D - E 9, D - F 2, " +
		"E - G 6, F - G 6, h(S)=10, h(A)=9, h(B)=10, h(C)=5, h(D)=5, h(E)=4, h(F)=6, h(G)=0, " +
		"at(S)=0 0, at(A)=10 5, at(B)=10 -5, at(C)=20 5, at(D)=20 -5, at(E)=30 5, at(F)=30 -5, at(G)=40 0"
	if got := Random(0, 1).Line(); got != want {
		t.Errorf("got %s", got)
	}
}
