package queensview

import "boardwalk/views/internal/scene"

// boardInMotion is a state's chessboard, on its way from the motion's old state if there is one.
func boardInMotion[State any](now State, m *scene.Motion[State], boardOf func(State) Chessboard) Chessboard {
	if m == nil {
		return boardOf(now)
	}
	return boardOf(now).Since(boardOf(m.From), m.Progress)
}
