package slider

import (
	"context"
	"slices"
	"sync"

	"boardwalk/solver/search"
)

// fifteen is the only shape that has pattern databases.
var fifteen = Shape{4, 4}

// homeGroups splits the home cells into three groups, for a goal whose gap is
// last. A table holds the exact number of moves of one group's own tiles that
// bring them home. No move is counted in two tables, so their values add.
var homeGroups = [3][]int{{4, 5, 8, 9, 12, 13}, {2, 6, 7, 10, 11, 14}, {0, 1, 3}}

const patternBytes = 2<<24 + 1<<12

// databases serves every goal whose gap is on one cell, since it knows tiles by their homes.
//
// A placing packs the cells of all fifteen tiles, four bits each, group after
// group. So a move is one XOR, and each table's index is a run of its bits.
type databases struct {
	gap          int
	shift        [16]uint8 // by home: where its tile's cell lies in a placing
	first, other *[1 << 24]uint8
	small        *[1 << 12]uint8
	// mirror reflects cells in the diagonal through the gap's home. A board and
	// its reflection are equally far from the goal, so each gives an estimate.
	// Off the diagonals it changes nothing.
	mirror [16]uint8
}

func (d *databases) lookUp(placing uint64) int {
	return int(d.first[placing&(1<<24-1)] + d.other[placing>>24&(1<<24-1)] + d.small[placing>>48&(1<<12-1)])
}

// latest keeps one set of tables, so that a file of boards builds them once.
var latest struct {
	sync.Mutex
	*databases
}

// databasesFor returns nil if ctx ends before they are built. The build is short and
// never waits at a gate, since it holds a lock that the screen in front may need.
func databasesFor(ctx context.Context, gap, threads int) *databases {
	latest.Lock()
	defer latest.Unlock()
	if latest.databases != nil && latest.gap == gap {
		return latest.databases
	}
	latest.databases = nil
	d := &databases{gap: gap, first: new([1 << 24]uint8), other: new([1 << 24]uint8), small: new([1 << 12]uint8)}
	groups, tables := groupsFor(gap), [][]uint8{d.first[:], d.other[:], d.small[:]}
	for i, home := range slices.Concat(groups[:]...) {
		d.shift[home] = uint8(4 * i)
	}
	for cell := range d.mirror {
		switch transposed := cell%4*4 + cell/4; gap / 4 {
		case gap % 4:
			d.mirror[cell] = uint8(transposed)
		case 3 - gap%4:
			d.mirror[cell] = uint8(15 - transposed)
		default:
			d.mirror[cell] = uint8(cell)
		}
	}
	workers := min(threads, 2)
	search.Parallel(ctx, workers, func(ctx context.Context, worker int) {
		for g := worker; g < len(groups); g += workers {
			preferHugePages(tables[g])
			fillTable(ctx, tables[g], groups[g], gap)
		}
	})
	if ctx.Err() == nil {
		latest.databases = d
	}
	return latest.databases
}

// groupsFor flips homeGroups so that their free corner is the one nearest the
// gap's home, and gives that corner to the group that loses a cell to the gap.
func groupsFor(gap int) (groups [3][]int) {
	flip := (gap ^ 15) & 0b1010
	flip |= flip >> 1
	for g, homes := range homeGroups {
		for _, home := range homes {
			if home^flip == gap {
				home = 15
			}
			groups[g] = append(groups[g], home^flip)
		}
		slices.Sort(groups[g])
	}
	return groups
}

// patterned is the databases made ready for one goal.
type patterned struct {
	*databases
	direct, reflected [16]uint8 // by tile: its shift in the two placings
}

func (d *databases) toward(goal Board) *patterned {
	p := &patterned{databases: d}
	for home, tile := range goal.Tiles() {
		p.direct[tile], p.reflected[tile] = d.shift[home], d.shift[d.mirror[home]]
	}
	return p
}

func patternEstimator(goal Board) estimator {
	return databasesFor(context.Background(), goal.Find(Gap), search.Threads(0)).toward(goal)
}

func (p *patterned) placings(tiles []byte) (direct, reflected uint64) {
	for cell, tile := range tiles {
		if tile != Gap {
			direct |= uint64(cell) << p.direct[tile]
			reflected |= uint64(p.mirror[cell]) << p.reflected[tile]
		}
	}
	return direct, reflected
}

func (p *patterned) of(tiles []byte) int {
	direct, reflected := p.placings(tiles)
	return max(p.lookUp(direct), p.lookUp(reflected))
}

func (p *patterned) after(tiles []byte, _, _, _ int) int { return p.of(tiles) }
