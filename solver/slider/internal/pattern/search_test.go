package pattern

import (
	"bytes"
	"slices"
	"testing"

	"boardwalk/solver/search"
)

// everyOrder lists the neighbours of each cell under each of the 24 orders of moves.
func everyOrder() (all [][16][]uint8) {
	steps := [4]struct{ rows, cols int }{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}
	orders, _ := ordersOf(len(steps))
	for _, order := range orders {
		var neighbours [16][]uint8
		for cell := range neighbours {
			for _, move := range order {
				row := cell/4 + steps[move].rows
				col := cell%4 + steps[move].cols
				if min(row, col) >= 0 && max(row, col) < 4 {
					neighbours[cell] = append(neighbours[cell], uint8(4*row+col))
				}
			}
		}
		all = append(all, neighbours)
	}
	return all
}

func moved(tiles []byte, to uint8) []byte {
	after := slices.Clone(tiles)
	after[bytes.IndexByte(tiles, gapTile)] = tiles[to]
	after[to] = gapTile
	return after
}

// unpruned is the textbook's IDA*, which refuses only the move that turns back.
func unpruned(p Problem) (path []uint8, generated int64) {
	var visit func(tiles []byte, previous, movesLeft int) bool
	visit = func(tiles []byte, previous, movesLeft int) bool {
		estimate := p.Heuristic.Estimate(tiles)
		if estimate == 0 || estimate > movesLeft {
			return estimate == 0
		}
		gap := bytes.IndexByte(tiles, gapTile)
		for _, to := range p.Neighbours[gap] {
			if int(to) == previous {
				continue
			}
			generated++
			path = append(path, to)
			if visit(moved(tiles, to), gap, movesLeft-1) {
				return true
			}
			path = path[:len(path)-1]
		}
		return false
	}
	for bound := p.Heuristic.Estimate(p.Start); !visit(p.Start, -1, bound); {
		bound += 2
	}
	return path, generated
}

// goalWith returns a shuffled goal whose gap is on a cell.
func goalWith(gap int, random *search.Random) []byte {
	goal := []byte{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}
	search.Shuffle(random, goal)
	return slices.Insert(goal, gap, gapTile)
}

func scrambled(tiles []byte, moves int, neighbours *[16][]uint8, random *search.Random) []byte {
	for range moves {
		cells := neighbours[bytes.IndexByte(tiles, gapTile)]
		tiles = moved(tiles, cells[random.Below(len(cells))])
	}
	return tiles
}

// ownReflection exchanges two pairs of tiles with their reflections, which keeps the board solvable.
func ownReflection(goal []byte, mirror [16]uint8, random *search.Random) []byte {
	var pairs []int
	for cell, image := range mirror {
		if int(image) == cell+3 || int(image) == cell+5 { // the pairs beside the diagonal make easy boards
			pairs = append(pairs, cell)
		}
	}
	search.Shuffle(random, pairs)
	tiles := slices.Clone(goal)
	for _, cell := range pairs[:2] {
		tiles[cell], tiles[mirror[cell]] = tiles[mirror[cell]], tiles[cell]
	}
	return tiles
}

// checkAgainstUnpruned returns the nodes that each search generated.
func checkAgainstUnpruned(t *testing.T, problem Problem) (pruned, all int64) {
	t.Helper()
	want, all := unpruned(problem)
	problem.Progress = func(Progress) {}
	var alone Progress
	for _, problem.Threads = range []int{1, 2, 5} {
		last, path, found := Solve(t.Context(), problem)
		if problem.Threads == 1 {
			alone = last
		}
		if !found || !slices.Equal(path, want) || last != alone || last.Generated > all {
			t.Fatalf("%v by %v on %d threads: %v with %+v; want %v with %+v, and at most %d nodes",
				problem.Start, problem.Neighbours[5], problem.Threads, path, last, want, alone, all)
		}
	}
	return alone.Generated, all
}

func TestPruningKeepsThePathUnderEveryOrder(t *testing.T) {
	random := search.NewRandom(22)
	gaps := []int{15, 6, 4} // one of each kind of cell: a corner, the middle on the other diagonal, and an edge
	if testing.Short() {
		gaps = gaps[:1]
	}
	var heuristics []*Heuristic
	var goals [][]byte
	for _, gap := range gaps {
		goal := goalWith(gap, random)
		goals = append(goals, goal)
		heuristics = append(heuristics, Load(t.Context(), gap, 2).Toward(goal))
	}
	var pruned, all int64
	for _, neighbours := range everyOrder() {
		for i, h := range heuristics {
			starts := [][]byte{goals[i]}
			for _, moves := range []int{1, 9, 30, 80, 130} {
				starts = append(starts, scrambled(goals[i], moves, &neighbours, random))
			}
			if h.mirror[1] != 1 {
				starts = append(starts, ownReflection(goals[i], h.mirror, random))
			}
			for _, start := range starts {
				some, more := checkAgainstUnpruned(t, Problem{Start: start, Heuristic: h, Neighbours: neighbours})
				pruned += some
				all += more
			}
		}
	}
	if pruned > all*9/10 {
		t.Errorf("it generates %d of %d nodes", pruned, all)
	}
}

func TestABoardThatIsItsOwnReflectionTriesHalfOfItsFirstMoves(t *testing.T) {
	random := search.NewRandom(1)
	goal := goalWith(15, random)
	h := Load(t.Context(), 15, 2).Toward(goal)
	neighbours := everyOrder()[0]
	firstMoves := func(start []byte) int {
		d := depthFirst{Heuristic: h, automaton: loadAutomaton(shortDuplicates, &neighbours), splitAt: 1}
		d.visit(h.root(start, 80), 0)
		return len(d.subtrees)
	}
	transposed := make([]byte, 16)
	for cell, image := range h.mirror {
		transposed[image] = goal[cell]
	}
	other := moved(moved(moved(moved(goal, 11), 10), 14), 15)
	if firstMoves(transposed) != 1 || firstMoves(other) != 2 {
		t.Errorf("it tries %d first moves, and %d on another board", firstMoves(transposed), firstMoves(other))
	}
}

func TestBatchesCountWhatTheSearchInOrderCounts(t *testing.T) {
	random := search.NewRandom(3)
	goal := goalWith(15, random)
	h := Load(t.Context(), 15, 2).Toward(goal)
	neighbours := everyOrder()[7]
	start := scrambled(goal, 2000, &neighbours, random)
	last, path, _ := Solve(t.Context(), Problem{start, h, neighbours, 1, func(Progress) {}})
	s := parallelSearch{Problem: Problem{Heuristic: h}, automaton: loadAutomaton(shortDuplicates, &neighbours)}
	for _, s.bound = range []int{len(path) - 2, len(path)} {
		top := s.newDepthFirst()
		top.splitAt = splitDepth
		top.visit(h.root(start, s.bound), 0)
		var largest int64
		for _, tree := range top.subtrees {
			batches, inOrder := s.newDepthFirst(), s.newDepthFirst()
			batches.shouldStop = func() bool { return false }
			inOrder.shouldStop = batches.shouldStop
			found := inOrder.visit(tree.root, splitDepth)
			if batches.holdsGoal(tree.root) != found || !found && batches.Totals != inOrder.Totals {
				t.Fatalf("below %v the batches count %+v, want %+v", tree.path, batches.Totals, inOrder.Totals)
			}
			largest = max(largest, inOrder.Expanded)
		}
		if largest < 5*batchSize {
			t.Errorf("of %d nodes, the largest subtree has only %d", last.Expanded, largest)
		}
	}
}
