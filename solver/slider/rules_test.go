package slider

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"boardwalk/solver/internal/graph"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/solver/tree"
)

// wordedNode is a node of the searches below, which are written as the manual words them.
type wordedNode struct {
	way        []Board // from the start
	h, created int
}

func (n wordedNode) board() Board { return n.way[len(n.way)-1] }
func (n wordedNode) g() int       { return len(n.way) - 1 }

func boardsAfter(board Board, order Order) (boards []Board) {
	for _, letter := range order.String() {
		if next, legal := board.Slide(Move(strings.IndexRune("UDLR", letter))); legal {
			boards = append(boards, next)
		}
	}
	return boards
}

// wordedCounts has a depth of -1 if the search gave up.
type wordedCounts struct{ depth, expanded, generated int }

const wordedPatience = 1500 // expansions

func wordedOrder(name string, ties Ties) func(a, b wordedNode) int {
	priority := map[string]func(wordedNode) int{
		"bfs":    func(n wordedNode) int { return n.created },
		"dfs":    func(n wordedNode) int { return -n.created },
		"ucs":    wordedNode.g,
		"greedy": func(n wordedNode) int { return n.h },
		"astar":  func(n wordedNode) int { return n.g() + n.h },
	}[name]
	return func(a, b wordedNode) int {
		tie := 0
		switch ties {
		case graph.LowerH:
			tie = a.h - b.h
		case graph.Newest:
			tie = b.created - a.created
		case graph.Alphabetical:
			tie = strings.Compare(a.board().tiles, b.board().tiles)
		}
		return cmp.Or(priority(a)-priority(b), tie, a.created-b.created)
	}
}

func wordedFrontierSearch(name string, p Problem, h func(Board) int) (counts wordedCounts) {
	order := wordedOrder(name, p.Ties)
	frontier := []wordedNode{{way: []Board{p.Start}, h: h(p.Start)}}
	reached, expanded := map[Board]int{p.Start: 0}, map[Board]bool{}
	for counts.expanded < wordedPatience {
		node := frontier[0]
		frontier = frontier[1:]
		if node.board() == p.Goal {
			counts.depth = node.g()
			return counts
		}
		if p.Skip == graph.SkipExpanded && expanded[node.board()] {
			continue
		}
		expanded[node.board()] = true
		counts.expanded++
		children := boardsAfter(node.board(), p.Order)
		if name == "dfs" {
			slices.Reverse(children)
		}
		for _, board := range children {
			counts.generated++
			child := wordedNode{append(slices.Clip(node.way), board), h(board), counts.generated}
			if g, seen := reached[board]; p.Skip == graph.SkipReached && seen {
				if name != "astar" && name != "ucs" || g <= child.g() {
					continue
				}
				frontier = slices.DeleteFunc(frontier, func(n wordedNode) bool { return n.board() == board })
			}
			if p.Skip == graph.SkipCycles && slices.Contains(node.way, board) {
				continue
			}
			reached[board] = child.g()
			at, _ := slices.BinarySearchFunc(frontier, child, order)
			frontier = slices.Insert(frontier, at, child)
		}
	}
	return wordedCounts{depth: -1}
}

func wordedDeepening(p Problem, h func(Board) int) (counts wordedCounts) {
	bound, next := h(p.Start), 0
	var visit func(way []Board) bool
	visit = func(way []Board) bool {
		g := len(way) - 1
		if way[g] == p.Goal {
			counts.depth = g
			return true
		}
		counts.expanded++
		skipped := way[max(0, g-1):]
		switch p.Skip {
		case graph.SkipCycles:
			skipped = way
		case graph.SkipNothing:
			skipped = nil
		}
		for _, board := range boardsAfter(way[g], p.Order) {
			if slices.Contains(skipped, board) {
				continue
			}
			counts.generated++
			if f := g + 1 + h(board); f > bound {
				next = min(next, f)
			} else if visit(append(way, board)) {
				return true
			}
		}
		return false
	}
	for ; counts.expanded < wordedPatience; bound = next {
		next = 1000
		if visit([]Board{p.Start}) {
			return counts
		}
	}
	return wordedCounts{depth: -1}
}

func TestEveryRuleAgainstASearchAsItIsWorded(t *testing.T) {
	if testing.Short() {
		t.Skip("a long sweep")
	}
	random := search.NewRandom(5)
	goal := usualGoal(Shape{2, 3})
	census := TakeCensus(t.Context(), goal)
	outcomes := map[search.Outcome]int{}
	for i := range 20 {
		distance := 1 + i%14
		p := Problem{Goal: goal, Heuristic: Heuristics[i%len(Heuristics)].StandIn()}
		p.Start, _ = census.Random(distance, random)
		p.Order = Orders()[random.Below(24)]
		for _, algorithm := range Algorithms {
			for _, p.Skip = range statespace.Skips {
				for _, p.Ties = range statespace.TieRules {
					if algorithm.Name != Bidirectional.Name && (algorithm.HasTies || p.Ties == graph.LowerH) {
						outcomes[checkAgainstWorded(t, algorithm, p, distance)]++
					}
				}
			}
		}
	}
	if outcomes[search.Stuck] < 20 || outcomes[search.Found] < 900 {
		t.Errorf("too few searches came to an end: %v", outcomes)
	}
}

func checkAgainstWorded(t *testing.T, algorithm Algorithm, p Problem, distance int) search.Outcome {
	estimator := p.estimator()
	h := func(b Board) int {
		if !algorithm.Informed {
			return 0
		}
		return estimator.of([]byte(b.tiles))
	}
	var want wordedCounts
	steps := int64(0) // which lets a tuned path serve, if there is one
	if algorithm.Deepening {
		want = wordedDeepening(p, h)
	} else {
		want = wordedFrontierSearch(algorithm.Name, p, h)
	}
	if want.depth < 0 {
		steps = 2 * wordedPatience
	}
	r := algorithm.solve(t.Context(), p, steps, search.Stopwatch(t.Context()), func(Result) {})
	got := wordedCounts{depth: -1}
	if r.Outcome == search.Found {
		checkPath(t, r)
		got = wordedCounts{len(r.Moves), int(r.Expanded), int(r.Generated)}
	}
	if got != want || r.AtLeast > distance || r.Proved() && got.depth != distance {
		t.Fatalf("%s on %s, %d away: %v and at least %d, want %v",
			r.LongName(), p.Start, distance, got, r.AtLeast, want)
	}
	return r.Outcome
}

func TestAnUnsolvableBoardIsAnsweredByParityIfTheSearchForgets(t *testing.T) {
	p := problemOf(t, "123/540")
	for _, algorithm := range Algorithms {
		for _, p.Skip = range statespace.Skips {
			r := algorithm.Solve(t.Context(), p, nil)
			byParity := algorithm.Deepening || p.Forgets() && algorithm.Name != Bidirectional.Name
			if r.Outcome != search.Exhausted || r.ByParity != byParity {
				t.Errorf("%s: outcome %d, by parity %v", r.LongName(), r.Outcome, r.ByParity)
			}
		}
	}
}

func TestAnEndlessSearchOfALargeBoardIsStoppedInLittleMemory(t *testing.T) {
	random := search.NewRandom(6)
	for _, shape := range []Shape{{3, 3}, {4, 4}, {5, 5}, {16, 16}} {
		p := Problem{Goal: usualGoal(shape), Skip: graph.SkipNothing, Memory: 8 << 20}
		p.Start = RandomSolvable(p.Goal, random)
		for _, p.Ties = range statespace.TieRules {
			for _, algorithm := range []Algorithm{DFS, Greedy} {
				r := algorithm.Solve(t.Context(), p, nil)
				if r.Outcome != search.Stuck || r.Cycle[0] != r.Cycle[len(r.Cycle)-1] || r.AtLeast != 0 {
					t.Errorf("%s on %s: outcome %d after %d", r.LongName(), shape, r.Outcome, r.Expanded)
				}
			}
		}
		if r := BFS.Solve(t.Context(), p, nil); r.Outcome != search.Limit {
			t.Errorf("BFS on %s, which would end if it had the memory: outcome %d", shape, r.Outcome)
		}
	}
}

func TestAHeuristicIsConsistentUnlessItsRowSaysOtherwise(t *testing.T) {
	random := search.NewRandom(7)
	goal := usualGoal(fifteen)
	for _, heuristic := range Heuristics {
		if testing.Short() && heuristic.StandIn() != heuristic {
			continue
		}
		h := heuristic.toward(goal)
		drops := false
		for range 3000 {
			board := RandomSolvable(goal, random)
			for _, next := range boardsAfter(board, Order{}) {
				drops = drops || h.of([]byte(board.tiles)) > 1+h.of([]byte(next.tiles))
			}
		}
		if drops != heuristic.row().inconsistent {
			t.Errorf("%s: a move lowers it by more than 1: %v", heuristic, drops)
		}
		waiting := AStar.Waiting(Problem{Start: goal, Goal: goal, Heuristic: heuristic, Skip: graph.SkipExpanded})
		if waiting.Shortest() == drops {
			t.Errorf("%s promises a shortest path: %v", waiting.LongName(), waiting.Shortest())
		}
	}
}

func TestATreeHasASpotForEveryNodeUnderEveryRule(t *testing.T) {
	p := problemOf(t, "413726580")
	for _, algorithm := range Algorithms {
		for _, p.Skip = range statespace.Skips {
			for id, span := range algorithm.Tree(t.Context(), p, tree.Options{Limit: 100}).Disc().Spans {
				if inTurn := span.From >= 0 && span.From <= span.To && span.To < 1.001; !inTurn {
					t.Fatalf("%s, skip %s: node %d lies at %v", algorithm, p.Skip, id, span)
				}
			}
		}
	}
}
