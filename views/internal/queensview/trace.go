package queensview

import (
	"slices"
	"strconv"

	"boardwalk/solver/queens"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/searchview"
	"boardwalk/views/internal/walkview"
)

// queensStep is what the Trace screens of all the queens searches share.
type queensStep struct {
	searchview.TraceScene[queens.Snapshot]
}

// stackPane has a place for each queen that the search is to place.
func (q queensStep) stackPane(view scene.View) scene.Pane {
	s := q.State
	entry := func(queen queens.Square) []string {
		return []string{"row ", strconv.Itoa(queen.Row), " col ", strconv.Itoa(queen.Col)}
	}
	entries := make([][]string, len(s.Stack))
	for i, queen := range s.Stack {
		entries[i] = entry(queen)
	}
	last := len(s.Board) - 1
	widest := entry(queens.Square{Row: last, Col: last})
	return searchview.StackPane(view, "Stack", entries, len(s.Board)-len(s.Fixed), widest)
}

// queensTrace is backtracking and the permutation search.
type queensTrace struct{ queensStep }

// Trace is the Queens screen in Trace mode.
func Trace(t searchview.Trace[queens.Snapshot]) scene.Scene {
	step := queensStep{searchview.TraceScene[queens.Snapshot]{Trace: t}}
	local := localTrace{step}
	switch {
	case t.State.Domains != nil:
		return domainTrace{step}
	case t.State.Climb != nil:
		return newHillClimbingTrace(local)
	case t.State.Cooling != nil:
		return annealingTrace{local}
	case t.State.Breeding != nil:
		return geneticTrace{local}
	case t.State.History != nil:
		return minConflictsTrace{local}
	}
	return queensTrace{step}
}

func (q queensTrace) Panes(view scene.View) []scene.Pane {
	board, code, counts := q.board().pane(), q.CodePane(view, ""), scene.CountsPane(view, q.Headline())
	if view.Projected && view.Roomy() { // the board is as large as it goes, and leaves room
		counts = scene.LargeCountsPane(scene.View{}, q.Headline())
	}
	if walk := q.State.Walk; walk != nil {
		stack := walkview.StackPane(view, *walk).ShownIf(view.Roomy() && !view.Projected)
		return []scene.Pane{board, code, walkview.TreePane(*walk, " "), stack, counts}
	}
	return []scene.Pane{board, code, q.stackPane(view), counts, q.TreePane().ShownIf(view.Roomy() && !view.Projected)}
}

func (q queensTrace) board() Chessboard { return boardInMotion(q.State, q.Motion, q.boardOf) }

func (q queensTrace) boardOf(s queens.Snapshot) Chessboard {
	standing := s.Board.Queens()
	attacker := queens.Nowhere
	if s.Refused {
		attacker, _ = s.Attacker()
	}
	shading := len(standing) < len(s.Board)
	return Chessboard{Size: len(s.Board), At: func(at queens.Square) Square {
		var look Square
		switch {
		case at == attacker:
			look.Queen = role.Attacker
		case at == s.At && s.Refused:
			look.Queen = role.Conflict
		case slices.Contains(s.Fixed, at):
			look.Queen = role.FixedPiece
		case s.Board[at.Row] == at.Col:
			look.Queen = role.Piece
		case at == s.At:
			look.Cursor = true // a queen has just left it
		case s.Refused:
			look.Line = StrokeBetween(attacker, s.At, at)
		}
		if shading && s.Board[at.Row] == queens.Empty {
			_, look.Threatened = at.Attacker(standing)
		}
		return look
	}}
}
