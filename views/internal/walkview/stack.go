package walkview

import (
	"fmt"

	"boardwalk/solver/permute"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/widget"
)

// Stack draws the calls that a swap walk has under way, the latest on top.
type Stack struct{ Walk permute.Snapshot }

// Draw draws the stack in a pane: as a pile of cards if the deepest pile fits, and else as a list.
func (s Stack) Draw(a canvas.Area) {
	const title = "Call stack"
	deepest := len(s.Walk.Order)
	room := canvas.Size{W: a.W - widget.PaneMargin.W, H: (a.H - widget.PaneMargin.H) / deepest}
	format, face := s.style(a, room)
	calls := make([]string, len(s.Walk.Path)+1)
	for k := range calls {
		calls[k] = fmt.Sprintf(format, k)
		if k < len(s.Walk.Path) {
			calls[k] += fmt.Sprintf(" i=%d", s.Walk.Path[k])
		}
	}
	pitch := room.H
	if pitch < 2 {
		widget.DrawStack(a, title, calls)
		return
	}
	a = widget.Pane(a, title, "").Centered(canvas.Size{W: room.W, H: pitch * deepest})
	collage := picture.NewCollage(a)
	for k, text := range calls {
		frame := picture.Card{Text: text, Face: face, Ink: picture.TileInk(role.Settled)}
		if k == len(calls)-1 {
			frame.Ink = picture.TileInk(role.Current)
		}
		tall := pitch - 1 - pitch%2 // odd, so that a row of text is in the middle
		if face.Drawn() {
			tall = pitch
		}
		frame = frame.Filling(0, a.H-(k+1)*pitch+(pitch-tall+1)/2, canvas.Size{W: a.W, H: tall})
		switch {
		case face.Drawn(): // half a row parts it from the next
			frame.Size.H--
		case pitch%2 == 1 && !a.ASCII():
			frame.Size.H += 2
		}
		collage.Paste(frame)
	}
	for k := len(calls); k < deepest; k++ {
		a.Row(a.H-1-k*pitch-(pitch-1)/2).Fill("·", canvas.Ink{Fg: role.Border})
	}
	collage.Show()
}

// style chooses how a call is written: large if it can be, and in full if it can be.
func (s Stack) style(a canvas.Area, room canvas.Size) (format string, face picture.Typeface) {
	const full, brief = "walk(%d)", "k=%d"
	longest := func(format string) string { return fmt.Sprintf(format+" i=%[1]d", len(s.Walk.Order)-1) }
	for _, format := range []string{full, brief} {
		if face := picture.LargestTypeface(a, room, longest(format)); face.Drawn() {
			return format, face
		}
	}
	if len(longest(full)) > room.W {
		return brief, picture.Typeface{}
	}
	return full, picture.Typeface{}
}

// StackWidth is the least width that shows any walk's calls in full.
const StackWidth = 18
