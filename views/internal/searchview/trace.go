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
// Draw, DrawProjected and Figure. The methods are kept off Trace, whose every method would be public.
type TraceScene[S search.State] struct{ Trace[S] }

func (t TraceScene[S]) Sentence() scene.Sentence {
	if t.Quiz != nil && t.Quiz.Answered {
		return scene.SayVerdict(*t.Quiz)
	}
	return scene.Sentence{Text: t.Trace.Sentence}.Stress(t.Stress.Tone, t.Stress.Words)
}

func (t TraceScene[S]) Question() *scene.Quiz { return t.Quiz }

func (t TraceScene[S]) Headline() []widget.Stat { return widget.CounterStats(t.State.Counters()) }

// Structure is the pane that shows a search's data structure.
type Structure struct {
	Draw func(canvas.Area)
	Rows int  // the most that it can fill, inside its pane
	Wide bool // it cannot share its rows with the counters
}

// LogRows is the least room in which the latest steps are worth listing.
const LogRows = 7

// DrawPanes draws the pseudocode, the structure, the counters and, if there is room, what has happened so far.
func (t TraceScene[S]) DrawPanes(a canvas.Area, note string, s Structure, stats []widget.Stat) {
	code, rest := a.SplitTop(len(t.Code) + widget.PaneMargin.H)
	if stats == nil || !CountersFitBesideCode(stats, a.W) {
		t.DrawCode(code, note)
		t.drawUnderCode(rest, s, stats)
		return
	}
	codeWidth := min(max(scene.SideWidth, a.W*3/5-1), a.W-countersWidth(stats)-1)
	code, counters := code.SplitLeft(codeWidth, 1)
	t.DrawCode(code, note)
	DrawCounters(counters, stats)
	t.drawUnderCode(rest, s, nil)
}

func countersWidth(stats []widget.Stat) int {
	return max(20, widget.StatsWidth(stats)+widget.PaneMargin.W)
}

// CountersFitBesideCode reports whether DrawPanes has room for the two side by side.
func CountersFitBesideCode(stats []widget.Stat, width int) bool {
	return scene.SideWidth+1+countersWidth(stats) <= width
}

// drawUnderCode gives the tree or the latest steps whatever room the structure and the counters cannot fill.
func (t TraceScene[S]) drawUnderCode(a canvas.Area, s Structure, stats []widget.Stat) {
	const narrowStructure = 26
	if t.Tree.drawable() && stats == nil && !s.Wide && a.H >= 2*LogRows {
		left, tree := a.SplitLeft(narrowStructure, 1)
		s.Draw(left)
		t.Tree.drawLive(tree)
		return
	}
	height := s.heightWithCounters(stats, a.W)
	if a.H < height+LogRows {
		s.drawWithCounters(a, stats)
		return
	}
	top, below := a.SplitTop(height)
	s.drawWithCounters(top, stats)
	if t.Tree.drawable() {
		t.Tree.drawLive(below)
	} else {
		t.drawLog(below)
	}
}

func (s Structure) heightWithCounters(stats []widget.Stat, width int) int {
	height := s.Rows + widget.PaneMargin.H
	if stats != nil && s.Wide {
		height += widget.StatsHeight(stats, width)
	}
	return max(height, len(stats)+widget.PaneMargin.H)
}

// drawWithCounters puts any counters under a wide structure, or beside a narrow one.
func (s Structure) drawWithCounters(a canvas.Area, stats []widget.Stat) {
	if stats == nil {
		s.Draw(a)
		return
	}
	own, counters := a.SplitLeft(min(a.W/2, a.W-1-countersWidth(stats)), 1)
	if s.Wide {
		own, counters = a.SplitTop(a.H - widget.StatsHeight(stats, a.W))
	}
	s.Draw(own)
	DrawCounters(counters, stats)
}

// DrawCounters draws the pane "So far".
func DrawCounters(a canvas.Area, stats []widget.Stat) {
	widget.DrawSpacedStats(widget.Pane(a, "So far", ""), stats)
}

// DrawCode draws the pseudocode with its current line, or an open question in its place.
func (t TraceScene[S]) DrawCode(a canvas.Area, note string) {
	if t.Quiz != nil {
		scene.DrawQuiz(a, *t.Quiz)
		return
	}
	widget.List{First: 1, Last: int64(len(t.Code)), Current: int64(t.Line), Item: func(n int64) [][]canvas.Span {
		return widget.OneLine(canvas.Dim(t.Code[n-1]))
	}}.Draw(widget.Pane(a, t.Title, note))
}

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
