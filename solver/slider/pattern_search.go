package slider

import (
	"context"
	"slices"
	"sync/atomic"

	"boardwalk/solver/search"
)

// This is IDA* with the pattern databases, tuned: boards are single words, and
// the subtrees at a fixed depth are shared among threads. The first subtree in
// order that holds the goal wins, and only the work before it is counted, so
// the path and the counters are those of the plain search on any number of threads.

const (
	splitDepth  = 9
	deepestPath = 96 // no 15-puzzle needs more than 80 moves
	pollMask    = 1<<14 - 1
)

// packed is a 4x4 state: the tiles by cell, and the two placings of the databases.
type packed struct{ tiles, direct, reflected uint64 }

// subtree is one thread's piece of work.
type subtree struct {
	packed
	arrival legalMove
	moves   []Move // to its root, and to the goal if that was found
	before  Totals // the work above the subtrees, up to this one
	work    Totals
	found   bool
}

// diver searches depth first within a bound.
type diver struct {
	*patterned
	Totals
	exits    onwardMoves
	bound    int
	path     [deepestPath]Move
	floor    int // the depth at which it lists subtrees in place of searching them
	subtrees []subtree
	giveUp   func() bool
	gaveUp   bool
}

// dive expands a state that is within the bound. It returns true to unwind: at the goal, or on giving up.
func (d *diver) dive(s packed, arrival legalMove, depth int) bool {
	if depth == d.floor {
		d.subtrees = append(d.subtrees, subtree{packed: s, arrival: arrival, moves: slices.Clone(d.path[:depth]), before: d.Totals})
		return false
	}
	if d.Expanded++; d.Expanded&pollMask == 0 && d.giveUp() {
		d.gaveUp = true
		return true
	}
	d.MaxFrontier = max(d.MaxFrontier, int64(depth+1))
	gap, exits, left := uint(arrival.to), d.exits[arrival.to][arrival.move], d.bound-depth-1
	// All the children are looked up first, so that their cache misses overlap.
	var placings [4]uint64
	var estimates [4]int
	for i, e := range exits {
		tile := s.tiles >> (4 * uint(e.to) & 63) & 15
		placings[i&3] = s.direct ^ uint64(gap^uint(e.to))<<(d.direct[tile]&63)
		estimates[i&3] = d.lookUp(placings[i&3])
	}
	for i, e := range exits {
		if d.Generated++; estimates[i&3] > left {
			continue
		}
		to := uint(e.to)
		tile := s.tiles >> (4 * to & 63) & 15
		reflected := s.reflected ^ uint64(d.mirror[gap&15]^d.mirror[to&15])<<(d.reflected[tile]&63)
		if d.lookUp(reflected) > left {
			continue
		}
		d.path[depth] = e.move
		if estimates[i&3] == 0 || d.dive(packed{s.tiles ^ tile<<(4*to&63) ^ tile<<(4*gap&63), placings[i&3], reflected}, e, depth+1) {
			return true
		}
	}
	return false
}

func (t Totals) plus(more Totals) Totals {
	return Totals{t.Expanded + more.Expanded, t.Generated + more.Generated, max(t.MaxFrontier, more.MaxFrontier)}
}

// patternSearch is one tuned search of a solvable board.
type patternSearch struct {
	Totals
	diver    diver // what each thread's is copied from
	threads  int
	progress func(Totals)
	pace     *search.Pace
}

func solveByPattern(ctx context.Context, p Problem, tables *databases, progress func(Totals)) (Totals, []Move, search.Outcome) {
	s := patternSearch{Totals{MaxFrontier: 1}, diver{patterned: tables.toward(p.Goal), exits: p.Order.onwardMoves(fifteen)}, search.Threads(p.Threads), progress, search.NewPace()}
	if p.Start == p.Goal {
		return s.Totals, []Move{}, search.Found
	}
	tiles := []byte(p.Start.tiles)
	var start packed
	start.direct, start.reflected = s.diver.placings(tiles)
	for cell, tile := range tiles {
		start.tiles |= uint64(tile) << (4 * cell)
	}
	// Every move changes f by an even number, so the next bound is 2 higher.
	for s.diver.bound = s.diver.of(tiles); ctx.Err() == nil; s.diver.bound += 2 {
		if moves := s.round(ctx, start, legalMove{noMove, p.Start.Find(Gap)}); moves != nil {
			s.MaxFrontier = int64(len(moves) + 1)
			return s.Totals, moves, search.Found
		}
	}
	return s.Totals, nil, search.Stopped
}

// round searches within one bound. A goal that it finds lies exactly at the bound.
func (s *patternSearch) round(ctx context.Context, start packed, arrival legalMove) []Move {
	top := s.diver
	top.floor, top.giveUp = splitDepth, func() bool { return false }
	if top.dive(start, arrival, 0) {
		s.Totals = s.plus(top.Totals)
		return slices.Clone(top.path[:top.bound])
	}
	s.share(ctx, top.subtrees)
	for _, tree := range top.subtrees {
		if s.Totals = s.plus(tree.work); tree.found && ctx.Err() == nil {
			s.Totals = s.plus(tree.before)
			return tree.moves
		}
	}
	s.Totals = s.plus(top.Totals)
	return nil
}

func (s *patternSearch) share(ctx context.Context, subtrees []subtree) {
	var taken, winner, expanded, generated atomic.Int64
	winner.Store(int64(len(subtrees)))
	search.Parallel(ctx, min(s.threads, len(subtrees)), func(ctx context.Context, worker int) {
		d, mine := s.diver, int64(0)
		d.giveUp = func() bool {
			if worker == 0 && s.pace.Due() {
				s.progress(s.plus(Totals{expanded.Load(), generated.Load(), 0}).plus(d.Totals))
			}
			return winner.Load() < mine || !search.Proceed(ctx)
		}
		for mine = taken.Add(1) - 1; mine < int64(len(subtrees)) && !d.giveUp(); mine = taken.Add(1) - 1 {
			tree := &subtrees[mine]
			copy(d.path[:], tree.moves)
			if d.dive(tree.packed, tree.arrival, splitDepth) && !d.gaveUp {
				tree.found, tree.moves = true, slices.Clone(d.path[:d.bound])
				for least := winner.Load(); mine < least && !winner.CompareAndSwap(least, mine); {
					least = winner.Load()
				}
			}
			expanded.Add(d.Expanded)
			generated.Add(d.Generated)
			tree.work, d.Totals = d.Totals, Totals{}
		}
	})
}
