package pattern

import (
	"context"
	"slices"
	"sync/atomic"

	"boardwalk/solver/search"
)

// splitDepth is the depth whose subtrees are shared among the threads.
const splitDepth = 9

// Problem is a board that can reach the heuristic's goal.
type Problem struct {
	Start      []byte // the tiles, row by row
	Heuristic  *Heuristic
	Neighbours [16][]uint8 // by cell: where the gap can go, in the order to try
	Threads    int
	Progress   func(Progress)
}

// Progress is how far a search has come.
type Progress struct {
	Totals
	Bound int // of the round that has not been finished: no path has fewer moves
}

// Totals are the counters of a search.
type Totals struct{ Expanded, Generated, MaxFrontier int64 }

func (t Totals) plus(more Totals) Totals {
	return Totals{t.Expanded + more.Expanded, t.Generated + more.Generated, max(t.MaxFrontier, more.MaxFrontier)}
}

// Solve returns the cells that the gap visits on a shortest path, unless ctx ends first.
//
// It is IDA*, tuned: boards are single words, duplicate walks are refused, and the subtrees at a fixed
// depth are shared among threads. The first subtree in order that holds the goal wins, so the path is that of
// the plain search. Only the work before it is counted, so the counters are the same on any number of threads.
func Solve(ctx context.Context, problem Problem) (last Progress, path []uint8, found bool) {
	s := parallelSearch{
		Problem: problem,
		totals:  Totals{MaxFrontier: 1},
		pace:    search.NewPace(),
	}
	s.bound = s.Heuristic.Estimate(s.Start)
	if s.bound == 0 {
		return Progress{Totals: s.totals}, nil, true
	}
	for {
		s.automaton = loadAutomaton(s.longestDuplicate(), &s.Neighbours)
		if path := s.round(ctx); path != nil {
			s.totals.MaxFrontier = int64(len(path) + 1)
			return Progress{s.totals, s.bound}, path, true
		}
		if ctx.Err() != nil { // a round that was cut short proves nothing
			return Progress{s.totals, s.bound}, nil, false
		}
		s.bound += 2 // every move changes f by an even number
	}
}

type parallelSearch struct {
	Problem
	totals    Totals
	automaton automaton
	bound     int
	pace      *search.Pace
}

// subtree is one thread's piece of work.
type subtree struct {
	root   node
	path   []uint8 // to its root, and to the goal if that was found
	before Totals  // the work above the subtrees, up to this one
	work   Totals
	found  bool
}

// longestDuplicate goes by the work so far, and not by a clock, so that the counters are always the same.
func (s *parallelSearch) longestDuplicate() int {
	if s.totals.Generated < manyNodes {
		return shortDuplicates
	}
	return longDuplicates
}

func (s *parallelSearch) newDepthFirst() *depthFirst {
	return &depthFirst{Heuristic: s.Heuristic, automaton: s.automaton, bound: s.bound}
}

// round searches within one bound. A goal that it finds lies exactly at the bound.
func (s *parallelSearch) round(ctx context.Context) []uint8 {
	top := s.newDepthFirst()
	top.splitAt = splitDepth
	top.shouldStop = func() bool { return false }
	if top.visit(s.Heuristic.root(s.Start, s.bound), 0) {
		s.totals = s.totals.plus(top.Totals)
		return slices.Clone(top.path[:s.bound])
	}
	s.searchSubtrees(ctx, top.subtrees)
	for _, tree := range top.subtrees {
		s.totals = s.totals.plus(tree.work)
		if tree.found && ctx.Err() == nil {
			s.totals = s.totals.plus(tree.before)
			return tree.path
		}
	}
	s.totals = s.totals.plus(top.Totals)
	return nil
}

// searchSubtrees hands the subtrees out in order. A thread stops when an earlier one than its own holds the goal.
func (s *parallelSearch) searchSubtrees(ctx context.Context, subtrees []subtree) {
	var taken, winner, expanded, generated atomic.Int64
	count := int64(len(subtrees))
	winner.Store(count)
	search.Parallel(ctx, min(s.Threads, len(subtrees)), func(ctx context.Context, worker int) {
		var mine int64
		d := s.newDepthFirst()
		d.shouldStop = func() bool {
			if worker == 0 && s.pace.Due() {
				finished := Totals{Expanded: expanded.Load(), Generated: generated.Load()}
				s.Progress(Progress{s.totals.plus(finished).plus(d.Totals), s.bound})
			}
			return winner.Load() < mine || !search.Proceed(ctx)
		}
		for {
			mine = taken.Add(1) - 1
			if mine >= count || d.shouldStop() {
				return
			}
			tree := &subtrees[mine]
			d.searchSubtree(tree)
			if tree.found {
				lowerTo(&winner, mine)
			}
			expanded.Add(tree.work.Expanded)
			generated.Add(tree.work.Generated)
		}
	})
}

// lowerTo stores a value unless the one there is already as low.
func lowerTo(least *atomic.Int64, value int64) {
	for {
		old := least.Load()
		if old <= value || least.CompareAndSwap(old, value) {
			return
		}
	}
}
