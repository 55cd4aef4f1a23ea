package searchview

import (
	"slices"

	"boardwalk/solver/tree"
	"boardwalk/views/internal/picture"
)

// census counts, level by level, the first so many of a sequence of a tree's nodes.
// It keeps the counts at intervals, so that a frame costs the same however large the tree is.
type census struct {
	node    func(place int) tree.ID
	depthOf func(tree.ID) int
	depths  int // that one level stands for: a power of ten, which is 1 unless the tree is very deep
	every   int
	kept    [][]picture.Level
}

func newCensus(t *tree.Tree, length int, node func(int) tree.ID, depthOf func(tree.ID) int, deepest int) *census {
	const mostLevels, leastInterval, nodesPerLevel = 1000, 1024, 32
	c := &census{node: node, depthOf: depthOf, depths: 1}
	for deepest/c.depths >= mostLevels {
		c.depths *= 10
	}
	levels := make([]picture.Level, deepest/c.depths+1)
	c.every = max(leastInterval, nodesPerLevel*len(levels))
	for from := 0; from <= length; from += c.every {
		c.kept = append(c.kept, slices.Clone(levels))
		c.add(levels, t.Whole(), from, min(length, from+c.every))
	}
	return c
}

// censusOfNodes counts the nodes of a depth-first tree as they are made.
func censusOfNodes(t *tree.Tree) *census {
	return newCensus(t, t.Len(), func(place int) tree.ID { return tree.ID(place) }, t.DepthOf, t.Depth)
}

// censusOfExpansions counts nodes as they are expanded. A search from the goal hangs upward from the goal's depth.
func censusOfExpansions(t *tree.Tree, kind RootKind) *census {
	depthOf, deepest := t.DepthOf, t.Depth
	if kind == TwoEnds {
		deepest = max(t.Depth, PathMoves(t.Whole()))
		depthOf = func(id tree.ID) int {
			if t.Contains(t.Roots[1], id) {
				return deepest - t.DepthOf(id)
			}
			return t.DepthOf(id)
		}
	}
	return newCensus(t, t.Whole().Expansions(), t.Expansion, depthOf, deepest)
}

func (c *census) add(levels []picture.Level, m tree.Moment, from, to int) {
	for place := from; place < to; place++ {
		id := c.node(place)
		level := &levels[c.depthOf(id)/c.depths]
		level.Nodes++
		switch m.Fate(id) {
		case tree.DeadEnd:
			level.DeadEnds++
		case tree.Solution:
			level.Solutions++
		}
	}
}

// first counts so many nodes. The last is always looked at anew, since its fate may not be settled yet.
func (c *census) first(m tree.Moment, count int) []picture.Level {
	interval := max(0, count-1) / c.every
	levels := slices.Clone(c.kept[interval])
	c.add(levels, m, interval*c.every, count)
	return levels
}

// reach is a depth that no node has.
func (c *census) reach() int { return len(c.kept[0]) * c.depths }

// inBands joins levels into bands of so many depths, which is a multiple of the census's own.
func (c *census) inBands(levels []picture.Level, depths int) (bands []picture.Level) {
	for chunk := range slices.Chunk(levels, depths/c.depths) {
		var band picture.Level
		for _, level := range chunk {
			band = band.Plus(level)
		}
		bands = append(bands, band)
	}
	return bands
}

// bandDepths is the fewest depths to a band that let some censuses share so many rows.
func bandDepths(rows int, censuses ...*census) int {
	unit, reach := 1, 1
	for _, c := range censuses {
		unit = max(unit, c.depths)
		reach = max(reach, c.reach())
	}
	return ((reach-1)/(max(1, rows)*unit) + 1) * unit
}

func widest(levels []picture.Level) int {
	most := 1
	for _, level := range levels {
		most = max(most, level.Nodes)
	}
	return most
}

func (c *census) bytes() int64 {
	const levelBytes = 24
	if c == nil {
		return 0
	}
	return int64(levelBytes * len(c.kept) * len(c.kept[0]))
}
