// Package pattern is the 15-puzzle's additive pattern databases, and an IDA* that is tuned for them.
package pattern

import (
	"context"
	"slices"
	"sync"

	"boardwalk/solver/search"
)

// gapTile is the tile number of the empty cell.
const gapTile = 0

// homeGroups splits the home cells into three groups, for a goal whose gap is
// last. A table holds the exact number of moves of one group's own tiles that
// bring them home. No move is counted in two tables, so their values add.
var homeGroups = [3][]int{{4, 5, 8, 9, 12, 13}, {2, 6, 7, 10, 11, 14}, {0, 1, 3}}

// Bytes is the memory that one set of databases holds.
const Bytes = 2<<24 + 1<<12

// Databases serves every goal whose gap is on one cell, since it knows tiles by their homes.
//
// A placing packs the cells of all fifteen tiles, four bits each, group after
// group. So a move is an XOR, and each table's index is a run of its bits.
type Databases struct {
	gap          int
	placingBits  [16][16]uint64 // by home and cell: the bits of that home's tile when it is on the cell
	first, other *[1 << 24]uint8
	small        *[1 << 12]uint8
	// mirror reflects cells in the diagonal through the gap's home. A board and
	// its reflection are equally far from the goal, so each gives an estimate.
	// Off the diagonals it changes nothing.
	mirror [16]uint8
}

func (d *Databases) lookUp(placing uint64) int {
	return int(d.first[placing&(1<<24-1)] + d.other[placing>>24&(1<<24-1)] + d.small[placing>>48&(1<<12-1)])
}

// indexBits spreads a cell's four bits over the index of a group of so many tiles. Each further tile's bits lie
// one higher. The low bits of all the columns and rows come first, so that similar boards lie near in memory.
func indexBits(cell, tiles int) uint32 {
	row := uint32(cell / 4)
	col := uint32(cell % 4)
	return col%2 | row%2<<tiles | col/2<<(2*tiles) | row/2<<(3*tiles)
}

// latest keeps one set of tables, so that a file of boards builds them once.
var latest struct {
	sync.Mutex
	databases *Databases
}

// Load returns the databases for goals whose gap is on a cell, or nil if ctx ends before they are built.
// The build is short and never waits at a gate, since it holds a lock that the screen in front may need.
func Load(ctx context.Context, gap, threads int) *Databases {
	latest.Lock()
	defer latest.Unlock()
	if latest.databases == nil || latest.databases.gap != gap {
		latest.databases = nil // so that the two sets are never held together
		latest.databases = build(ctx, gap, threads)
	}
	return latest.databases
}

// Forget drops the databases and the automata that are kept, so that a benchmark can time their building.
func Forget() {
	latest.Lock()
	defer latest.Unlock()
	latest.databases = nil
	kept.Lock()
	defer kept.Unlock()
	kept.byMoves = nil
}

func build(ctx context.Context, gap, threads int) *Databases {
	d := &Databases{gap: gap, first: new([1 << 24]uint8), other: new([1 << 24]uint8), small: new([1 << 12]uint8)}
	groups := groupsFor(gap)
	shift := 0
	for _, homes := range groups {
		for tile, home := range homes {
			for cell := range 16 {
				d.placingBits[home][cell] = uint64(indexBits(cell, len(homes))) << tile << shift
			}
		}
		shift += 4 * len(homes)
	}
	for cell := range d.mirror {
		d.mirror[cell] = uint8(reflection(cell, gap))
	}
	tables := [][]uint8{d.first[:], d.other[:], d.small[:]}
	workers := min(threads, 2)
	search.Parallel(ctx, workers, func(ctx context.Context, worker int) {
		for g := worker; g < len(groups); g += workers {
			preferHugePages(tables[g])
			fillTable(ctx, tables[g], groups[g], gap)
		}
	})
	if ctx.Err() != nil {
		return nil
	}
	return d
}

// reflection is a cell's image in the diagonal through the gap's home, if there is one.
func reflection(cell, gap int) int {
	transposed := cell%4*4 + cell/4
	switch row, col := gap/4, gap%4; row {
	case col:
		return transposed
	case 3 - col:
		return 15 - transposed
	}
	return cell
}

// groupsFor flips homeGroups so that their free corner is the one nearest the
// gap's home, and gives that corner to the group that loses a cell to the gap.
func groupsFor(gap int) (groups [3][]int) {
	const lastCell = 15
	flip := 0 // a cell's bits are its row and then its column, so an XOR mirrors either
	if gap/4 < 2 {
		flip |= 0b1100
	}
	if gap%4 < 2 {
		flip |= 0b0011
	}
	for g, homes := range homeGroups {
		for _, home := range homes {
			if home^flip == gap {
				home = lastCell
			}
			groups[g] = append(groups[g], home^flip)
		}
		slices.Sort(groups[g])
	}
	return groups
}

// Heuristic is the databases made ready for one goal.
type Heuristic struct {
	*Databases
	direct, reflected [16][16]uint64 // by tile and cell: its bits in the two placings
}

// Toward returns the heuristic for a goal's tiles.
func (d *Databases) Toward(goal []byte) *Heuristic {
	h := &Heuristic{Databases: d}
	for home, tile := range goal {
		h.direct[tile] = d.placingBits[home]
		for cell, image := range d.mirror {
			h.reflected[tile][cell] = d.placingBits[d.mirror[home]][image]
		}
	}
	return h
}

// Estimate is a lower bound on the moves from a board to the goal. Only the goal has 0.
func (h *Heuristic) Estimate(tiles []byte) int {
	direct, reflected := h.placings(tiles)
	return max(h.lookUp(direct), h.lookUp(reflected))
}

func (h *Heuristic) placings(tiles []byte) (direct, reflected uint64) {
	for cell, tile := range tiles {
		if tile != gapTile {
			direct |= h.direct[tile][cell]
			reflected |= h.reflected[tile][cell]
		}
	}
	return direct, reflected
}
