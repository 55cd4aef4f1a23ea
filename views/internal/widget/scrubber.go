package widget

import (
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// Position writes "4 of 92".
func Position(at, last int64) string { return text.Number(at) + " of " + text.Number(last) }

// Scrubber shows where the player stands in its sequence.
type Scrubber struct {
	Noun            string
	At, First, Last int64
	Open            bool // more may follow Last
	State           string
}

// Label names the player's position.
func (s Scrubber) Label() string {
	if s.Open {
		return s.Noun + " " + text.Number(s.At)
	}
	return s.Noun + " " + Position(s.At, s.Last)
}

// Draw draws the track, with the position and the state after it.
func (s Scrubber) Draw(a canvas.Area) {
	// The track keeps its length while the position's digits come and go.
	widest := s
	widest.At = max(s.At, s.Last)
	state := "   " + s.State
	labelWidth := canvas.TextWidth(widest.Label())
	stateWidth := max(canvas.TextWidth(state), len("   paused, 30/s"))
	track := a.Part(0, 0, a.W-labelWidth-stateWidth-2, 1)
	if canvas.TextWidth(s.Label()+state) > a.W {
		state = ""
	}
	a.Right(0, canvas.Normal(s.Label()), canvas.Dim(state))
	if track.W < 8 {
		return
	}
	knob := 0
	if s.Last > s.First {
		knob = int(canvas.Clamp(float64(s.At-s.First)/float64(s.Last-s.First), 0, 1) * float64(track.W-1))
	}
	if s.Open {
		track.Fill("·", canvas.Ink{Fg: role.Border})
		knob = knob * 2 / 3
	} else {
		track.Fill("─", canvas.Ink{Fg: role.Border})
	}
	track.Part(0, 0, knob, 1).Fill("━", canvas.Ink{Fg: role.Accent})
	track.Put(knob, 0, "●", canvas.Ink{Fg: role.Accent})
}
