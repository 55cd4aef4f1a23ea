package queens

import (
	"boardwalk/solver/search"
	"boardwalk/solver/tree"
)

// recordStack notes the pushes and pops that all the searches on a stack share, and leaves refusals to refused.
func (s *stackSearch) recordStack(r *tree.Recorder, refused func(at tree.ID) tree.ID) func(search.Action) {
	at := r.Add(tree.None, tree.Move{})
	if !s.full() {
		r.Expand(at)
	}
	return func(action search.Action) {
		switch action {
		case refuse:
			at = refused(at)
		case place:
			at = r.Add(at, moveTo(s.at))
			r.Expand(at)
		case complete:
			if len(s.stack) > 0 { // or else the fixed queens fill the board
				at = r.Add(at, moveTo(s.at))
			}
			r.EndIn(at, tree.Solution)
		case popSolved, popStuck:
			at = r.Parent(at)
		}
	}
}

// Record takes a refused square as a cut, and a row of nothing but cuts as a dead end.
func (b *backtracker) Record(r *tree.Recorder) func(search.Action) {
	return b.recordStack(r, func(at tree.ID) tree.ID {
		r.Cut(at, b.at.Col)
		if b.at.Col == b.problem.Size-1 && r.Childless(at) {
			r.EndIn(at, tree.DeadEnd)
		}
		return at
	})
}

// Record has no cuts, since a square that is crossed out is never tried. A queen that empties a domain is a dead end.
func (d *domainSearch) Record(r *tree.Recorder) func(search.Action) {
	return d.recordStack(r, func(parent tree.ID) tree.ID {
		at := r.Add(parent, moveTo(d.at))
		r.EndIn(at, tree.DeadEnd)
		return at
	})
}

// Record names each swap by the queen that it settles.
func (p *permuter) Record(r *tree.Recorder) func(search.Action) {
	return p.RecordAs(r, func(k, _, item int) tree.Move { return moveTo(Square{p.rows[k], p.cols[item]}) })
}

// Record makes a node when a queen is pushed, and leaves its fate open until AC-3 has run.
func (a *arcChecker) Record(r *tree.Recorder) func(search.Action) {
	at := r.Add(tree.None, tree.Move{})
	if !a.full() {
		r.Expand(at)
	}
	return func(action search.Action) {
		switch action {
		case place:
			at = r.Add(at, moveTo(a.stack[len(a.stack)-1]))
		case settle:
			r.Expand(at)
		case refuse:
			r.EndIn(at, tree.DeadEnd)
		case complete:
			if len(a.stack) > 0 { // or else the fixed queens fill the board
				at = r.Add(at, moveTo(a.at))
			}
			r.EndIn(at, tree.Solution)
		case popStuck:
			at = r.Parent(at)
		}
	}
}
