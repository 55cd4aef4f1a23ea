package complete

import (
	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/search"
	"boardwalk/solver/tree"
)

func moveTo(queen chess.Square) tree.Move {
	return tree.Move{Slot: uint8(queen.Col), Detail: uint8(queen.Row)}
}

// QueenOf returns the queen that a move of a recorded tree places.
func QueenOf(move tree.Move) chess.Square {
	return chess.Square{Row: int(move.Detail), Col: int(move.Slot)}
}

// stackRecorder follows the top of a search's stack through its tree.
type stackRecorder struct {
	*tree.Recorder
	search *stackSearch
	top    tree.ID
}

func newStackRecorder(r *tree.Recorder, s *stackSearch) *stackRecorder {
	root := r.Add(tree.None, tree.Move{})
	if !s.full() {
		r.Expand(root)
	}
	return &stackRecorder{Recorder: r, search: s, top: root}
}

// push makes a node for the queen of this step.
func (r *stackRecorder) push() { r.top = r.Add(r.top, moveTo(r.search.at)) }

// note takes the pushes and pops that the searches on a stack share.
func (r *stackRecorder) note(action search.Action) {
	switch action {
	case place:
		r.push()
		r.Expand(r.top)
	case complete:
		if len(r.search.stack) > 0 { // or else the fixed queens fill the board
			r.push()
		}
		r.EndIn(r.top, tree.Solution)
	case popSolved, popStuck:
		r.top = r.Parent(r.top)
	}
}

// Record takes a refused square as a cut, and a row of nothing but cuts as a dead end.
func (b *backtracker) Record(recorder *tree.Recorder) func(search.Action) {
	r := newStackRecorder(recorder, &b.stackSearch)
	col := 0 // the next to be tried, as in Search
	r.Group(refuse, func(refusals int) {
		r.CutRun(r.top, col, refusals)
		col += refusals
		if col == b.problem.Size && r.Childless(r.top) {
			r.EndIn(r.top, tree.DeadEnd)
		}
	})
	return func(action search.Action) {
		r.note(action)
		col = 0
		if action == popSolved || action == popStuck {
			col = b.at.Col + 1
		}
	}
}

// Record has no cuts, since a square that is crossed out is never tried. A queen that empties a domain is a dead end.
func (d *domainSearch) Record(recorder *tree.Recorder) func(search.Action) {
	r := newStackRecorder(recorder, &d.stackSearch)
	return func(action search.Action) {
		switch action {
		case refuse:
			r.push()
			r.EndIn(r.top, tree.DeadEnd)
		default:
			r.note(action)
		}
	}
}

// Record makes a node when a queen is pushed, and leaves its fate open until AC-3 has run.
func (a *arcChecker) Record(recorder *tree.Recorder) func(search.Action) {
	r := newStackRecorder(recorder, &a.stackSearch)
	return func(action search.Action) {
		switch action {
		case place:
			r.push()
		case settle:
			r.Expand(r.top)
		case refuse:
			r.EndIn(r.top, tree.DeadEnd)
		default:
			r.note(action)
		}
	}
}

// Record names each swap by the queen that it settles.
func (p *permuter) Record(r *tree.Recorder) func(search.Action) {
	return p.RecordAs(r, func(k, _, item int) tree.Move {
		return moveTo(chess.Square{Row: p.rows[k], Col: p.cols[item]})
	})
}
