package views

import "boardwalk/solver/text"

// Scrubber shows where the player stands in its sequence.
type Scrubber struct {
	Noun            string
	At, First, Last int64
	Open            bool // more may follow Last
	State           string
}

func (s Scrubber) label() string {
	if s.Open {
		return s.Noun + " " + text.Number(s.At)
	}
	return s.Noun + " " + position(s.At, s.Last)
}

func (s Scrubber) draw(a area) {
	// The track keeps its length while the position's digits come and go.
	widest := s
	widest.At = max(s.At, s.Last)
	state := "   " + s.State
	track := a.part(0, 0, a.W-textWidth(widest.label())-max(textWidth(state), len("   paused, 30/s"))-2, 1)
	if textWidth(s.label()+state) > a.W {
		state = ""
	}
	a.right(0, normal(s.label()), dim(state))
	if track.W < 8 {
		return
	}
	knob := 0
	if s.Last > s.First {
		knob = int(clamp(float64(s.At-s.First)/float64(s.Last-s.First), 0, 1) * float64(track.W-1))
	}
	if s.Open {
		track.fill("·", ink{fg: rule})
		knob = knob * 2 / 3
	} else {
		track.fill("─", ink{fg: rule})
	}
	track.part(0, 0, knob, 1).fill("━", ink{fg: accent})
	track.put(knob, 0, "●", ink{fg: accent})
}
