package views

import "boardwalk/views/internal/figure"

// Motion is the way to the state that a scene shows, from the one before. A scene at rest has none.
// Only its picture moves: the words and the counters are those of the new state.
type Motion[State any] struct {
	From     State
	Progress float64 // eased, from 0 at the old state toward 1 at the new
	Backward bool    // the old state is the later one in its sequence
}

// boardInMotion is a state's chessboard, on its way from the motion's old state if there is one.
func boardInMotion[State any](now State, m *Motion[State], boardOf func(State) figure.Chessboard) figure.Chessboard {
	if m == nil {
		return boardOf(now)
	}
	return boardOf(now).Since(boardOf(m.From), m.Progress)
}
