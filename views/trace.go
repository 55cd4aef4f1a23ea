package views

import (
	"boardwalk/solver/permute"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/figure"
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
	Quiz     *Quiz                           // nil unless a question is open
	Motion   *Motion[S]
	Tree     TreeAt // as it stands at this step; its Search is nil if there is none to show
}

func (t Trace[S]) sentence() sentence {
	if t.Quiz != nil && t.Quiz.Answered {
		return t.Quiz.verdict()
	}
	return sentence{text: t.Sentence}.stress(t.Stress.Tone, t.Stress.Words)
}

func (t Trace[S]) question() *Quiz { return t.Quiz }

func (t Trace[S]) headline() []widget.Stat { return widget.CounterStats(t.State.Counters()) }

// structure is the pane that shows a search's data structure.
type structure struct {
	draw func(canvas.Area)
	rows int  // the most that it can fill, inside its pane
	wide bool // it cannot share its rows with the counters
}

// logRows is the least room in which the latest steps are worth listing.
const logRows = 7

// drawPanes draws the pseudocode, the structure, the counters and, if there is room, what has happened so far.
func (t Trace[S]) drawPanes(a canvas.Area, note string, s structure, stats []widget.Stat) {
	code, rest := a.SplitTop(len(t.Code) + widget.PaneMargin.H)
	if stats == nil || !countersFitBesideCode(stats, a.W) {
		t.drawCode(code, note)
		t.drawUnderCode(rest, s, stats)
		return
	}
	codeWidth := min(max(sideWidth, a.W*3/5-1), a.W-countersWidth(stats)-1)
	code, counters := code.SplitLeft(codeWidth, 1)
	t.drawCode(code, note)
	drawCounters(counters, stats)
	t.drawUnderCode(rest, s, nil)
}

func countersWidth(stats []widget.Stat) int {
	return max(20, widget.StatsWidth(stats)+widget.PaneMargin.W)
}

func countersFitBesideCode(stats []widget.Stat, width int) bool {
	return sideWidth+1+countersWidth(stats) <= width
}

// drawUnderCode gives the tree or the latest steps whatever room the structure and the counters cannot fill.
func (t Trace[S]) drawUnderCode(a canvas.Area, s structure, stats []widget.Stat) {
	const narrowStructure = 26
	if t.Tree.drawable() && stats == nil && !s.wide && a.H >= 2*logRows {
		left, tree := a.SplitLeft(narrowStructure, 1)
		s.draw(left)
		t.Tree.drawLive(tree)
		return
	}
	height := s.heightWithCounters(stats, a.W)
	if a.H < height+logRows {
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

func (s structure) heightWithCounters(stats []widget.Stat, width int) int {
	height := s.rows + widget.PaneMargin.H
	if stats != nil && s.wide {
		height += widget.StatsHeight(stats, width)
	}
	return max(height, len(stats)+widget.PaneMargin.H)
}

// drawWithCounters puts any counters under a wide structure, or beside a narrow one.
func (s structure) drawWithCounters(a canvas.Area, stats []widget.Stat) {
	if stats == nil {
		s.draw(a)
		return
	}
	own, counters := a.SplitLeft(min(a.W/2, a.W-1-countersWidth(stats)), 1)
	if s.wide {
		own, counters = a.SplitTop(a.H - widget.StatsHeight(stats, a.W))
	}
	s.draw(own)
	drawCounters(counters, stats)
}

func drawCounters(a canvas.Area, stats []widget.Stat) {
	widget.DrawSpacedStats(widget.Pane(a, "So far", ""), stats)
}

func (t Trace[S]) drawCode(a canvas.Area, note string) {
	if t.Quiz != nil {
		t.Quiz.draw(a)
		return
	}
	widget.List{First: 1, Last: int64(len(t.Code)), Current: int64(t.Line), Item: func(n int64) [][]canvas.Span {
		return widget.OneLine(canvas.Dim(t.Code[n-1]))
	}}.Draw(widget.Pane(a, t.Title, note))
}

// drawLog lists the steps up to this one, and none after it, which a class may be asked to guess.
func (t Trace[S]) drawLog(a canvas.Area) {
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
		widget.DrawItem(slot, numberRows(spans, e.step, width), e.step == t.Step)
	}
}

func walkStructure(walk permute.Snapshot, separator string) structure {
	tree := figure.WalkTree{Walk: walk, Separator: separator}
	return structure{wide: true, rows: 2*len(walk.Order) + 1, draw: tree.Draw}
}
