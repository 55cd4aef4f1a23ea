package searchview

import (
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// Trace is one step of any search, with the parts that every puzzle draws alike.
type Trace[S search.State] struct {
	Title    string
	Code     []string
	Line     int // from 1; 0 for none
	Step     int64
	State    S
	Sentence string
	Stress   search.Stress                   // within Sentence
	Say      func(step int64) (string, bool) // for the steps before this one
	Quiz     *scene.Quiz                     // nil unless a question is open
	Motion   *scene.Motion[S]
	Tree     TreeAt // as it stands at this step; its Search is nil if there is none to show
}

// TraceScene is the part of a Trace screen that every search shares. A puzzle embeds it, and adds
// Panes and Figure. The methods are kept off Trace, whose every method would be public.
type TraceScene[S search.State] struct{ Trace[S] }

func (t TraceScene[S]) Sentence() scene.Sentence {
	switch {
	case t.Quiz != nil && t.Quiz.Answered:
		return scene.SayVerdict(*t.Quiz)
	case t.Quiz != nil:
		return scene.Sentence{Text: t.Quiz.Question.Hint}
	}
	return scene.Sentence{Text: t.Trace.Sentence}.Stress(t.Stress.Tone, t.Stress.Words)
}

// Search names the search that is traced.
func (t TraceScene[S]) Search() string { return t.Title }

func (t TraceScene[S]) Question() *scene.Quiz { return t.Quiz }

func (t TraceScene[S]) Headline() []widget.Stat { return widget.CounterStats(t.State.Counters()) }

// drawLog lists the steps up to this one, and none after it, which a class may be asked to guess.
func (t TraceScene[S]) drawLog(a canvas.Area) {
	a = widget.Pane(a, "Latest steps", "")
	width := len(text.Number(t.Step))
	type entry struct {
		step  int64
		lines []string
	}
	var entries []entry
	rows := 0
	for step := t.Step; step >= 0; step-- {
		said, ok := t.Say(step)
		lines := canvas.Wrap(said, a.W-width-1)
		if !ok || rows+len(lines) > a.H {
			break
		}
		entries = append(entries, entry{step, lines})
		rows += len(lines)
	}
	for _, e := range entries {
		rows -= len(e.lines)
		var spans [][]canvas.Span
		for _, line := range e.lines {
			spans = append(spans, []canvas.Span{canvas.Normal(line)})
		}
		slot := a.WithPadding().Part(0, rows, a.W+2, len(spans))
		slot.AddSpot(canvas.SpotItem, e.step)
		widget.DrawItem(slot, scene.NumberRows(spans, e.step, width), e.step == t.Step)
	}
}
