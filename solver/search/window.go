package search

import "math"

// End stands for the last position of a sequence whose length is not known.
const End = math.MaxInt64

// A window is loaded with Reach items on each side of a position, and is loaded
// again when fewer than Margin are left, so that a viewer never meets its edge.
const (
	Reach  = 512
	Margin = Reach / 2
)

// Window is a stretch of a sequence that is too long to hold.
type Window[T any] struct {
	First   int64 // the position of Items[0]
	Items   []T
	Last    int64 // the furthest position known to exist
	Ended   bool  // nothing follows Last
	Outcome Outcome
}

// At returns the item at a position, if the window holds it.
func (w Window[T]) At(position int64) (item T, ok bool) {
	if position < w.First || position-w.First >= int64(len(w.Items)) {
		return item, false
	}
	return w.Items[position-w.First], true
}

// Surrounds reports whether the window holds a position with a margin on each
// side, in a sequence that starts at first.
func (w Window[T]) Surrounds(position, margin, first int64) bool {
	above := position + min(margin, End-position)
	if w.Ended {
		above = min(above, w.Last)
	}
	_, low := w.At(max(first, position-margin))
	_, high := w.At(above)
	return low && high
}
