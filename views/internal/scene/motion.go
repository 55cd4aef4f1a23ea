package scene

// Motion is the way to the state that a scene shows, from the one before. A scene at rest has none.
// Only its picture moves: the words and the counters are those of the new state.
type Motion[State any] struct {
	From     State
	Progress float64 // eased, from 0 at the old state toward 1 at the new
	Backward bool    // the old state is the later one in its sequence
}
