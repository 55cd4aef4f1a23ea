package scene

import (
	"fmt"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/vector"
	"boardwalk/views/internal/widget"
)

// Miss is a question that was answered wrongly.
type Miss struct {
	Step   int64
	Kind   search.Kind
	Mended bool // its second try was right
}

// Score is the end of a round of Predict.
type Score struct {
	Right, Asked int
	Missed       []Miss
}

var topics = map[search.Kind]string{
	search.AskNext:    "what the search does next",
	search.AskG:       "the value of g",
	search.AskH:       "the value of h",
	search.AskF:       "the value of f",
	search.AskWaiting: "which states are waiting",
	search.AskChild:   "what becomes of a child",
	search.AskWhy:     "why a square is ruled out",
	search.AskSafe:    "how many squares are safe",
	search.AskOrder:   "what a swap does",
	search.AskLeaves:  "how many leaves a call reaches",
	search.AskSums:    "which faces balance",
}

func (s Score) result() string { return fmt.Sprintf("%d of %d", s.Right, s.Asked) }

func (m Miss) line() []canvas.Span {
	words := canvas.Normal(fmt.Sprintf("step %s: %s", text.Number(m.Step), topics[m.Kind]))
	if m.Mended {
		mended := canvas.Tinted(role.Good, ", right at the second try")
		return []canvas.Span{canvas.BoldTinted(role.Good, "✓ "), words, mended}
	}
	return []canvas.Span{canvas.BoldTinted(role.Bad, "× "), words}
}

// Draw writes the score large, over the questions that were missed. It gives none of their answers.
func (s Score) Draw(a canvas.Area) {
	listRows := 1 + len(s.Missed)
	scoreRows := canvas.Clamp(a.H-listRows-2, 1, 3*canvas.LargeRows)
	head, rest := a.Centered(canvas.Size{W: a.W, H: 1 + scoreRows + 1 + listRows}).SplitTop(1)
	head.Center(0, canvas.Bold("Your score"))
	score, list := rest.SplitTop(scoreRows)
	score.CenterLarge(role.None, canvas.Tinted(role.Accent, s.result()))
	width := 0
	for _, miss := range s.Missed {
		width = max(width, canvas.SpansWidth(miss.line()))
	}
	list = list.Part((list.W-width)/2, 1, list.W, list.H)
	for y, miss := range s.Missed {
		list.Write(0, y, miss.line()...)
	}
}

// DrawProjected is Draw, which is large already.
func (s Score) DrawProjected(a canvas.Area) { s.Draw(a) }

// Headline is empty, since the score is the picture.
func (Score) Headline() []widget.Stat { return nil }

// Sentence offers the second try, while there is something to mend.
func (s Score) Sentence() Sentence {
	open := 0
	for _, miss := range s.Missed {
		if !miss.Mended {
			open++
		}
	}
	score := "Your score is " + s.result() + "."
	switch {
	case open > 0:
		return Say("%s Press enter for another try at %s.", score, text.Count(open, "missed question"))
	case len(s.Missed) > 0:
		return Say("%s You have put every miss right.", score).Stress(search.Good, "every miss right")
	case s.Right == s.Asked:
		return Say("%s Every answer was right.", score).Stress(search.Good, "Every answer was right.")
	}
	return Sentence{Text: score}
}

// Figure is the score alone.
func (s Score) Figure() vector.Drawing {
	return vector.Label("Your score is "+s.result(), diagram.Plain)
}
