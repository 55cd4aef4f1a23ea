package views

import (
	"boardwalk/solver/search"
	"boardwalk/solver/text"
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
}

func (t Trace[S]) sentence() string {
	if t.Quiz != nil && t.Quiz.Answered {
		return t.Quiz.verdict()
	}
	return t.Sentence
}

func (t Trace[S]) question() *Quiz    { return t.Quiz }
func (t Trace[S]) headline() []figure { return counterFigures(t.State.Counters()) }

// structure is the pane that shows a search's data structure.
type structure struct {
	draw func(area)
	rows int  // the most that it can fill, inside its pane
	wide bool // it cannot share its rows with the counters
}

// logRows is the least room in which the latest steps are worth listing.
const logRows = 7

// drawPanes draws the pseudocode, the structure, the counters and, if there is room, the latest steps.
func (t Trace[S]) drawPanes(a area, note string, s structure, figures []figure) {
	code, rest := a.splitTop(len(t.Code) + paneChrome.H)
	figuresPane := max(20, figuresWidth(figures)+paneChrome.W)
	if figures != nil && a.W >= sideWidth+1+figuresPane {
		var beside area
		code, beside = code.splitLeft(max(sideWidth, a.W*3/5-1), 1)
		if beside.W < figuresPane {
			code, beside = a.part(0, 0, a.W, code.H).splitLeft(a.W-figuresPane-1, 1)
		}
		drawCounters(beside, figures)
		figures = nil
	}
	t.drawCode(code, note)
	needed := s.rows + paneChrome.H
	if figures != nil && s.wide {
		needed += countersHeight(figures, a.W)
	}
	if needed = max(needed, len(figures)+paneChrome.H); rest.H >= needed+logRows {
		var log area
		rest, log = rest.splitTop(needed)
		t.drawLog(log)
	}
	var counters area
	switch {
	case figures == nil:
		s.draw(rest)
		return
	case s.wide:
		rest, counters = rest.splitTop(rest.H - countersHeight(figures, a.W))
	default:
		rest, counters = rest.splitLeft(min(rest.W/2, rest.W-1-figuresPane), 1)
	}
	s.draw(rest)
	drawCounters(counters, figures)
}

func countersHeight(figures []figure, width int) int {
	return len(figureColumns(figures, width-paneChrome.W)[0]) + paneChrome.H
}

func drawCounters(a area, figures []figure) { a.pane("So far", "").spacedFigures(figures) }

func (t Trace[S]) drawCode(a area, note string) {
	if t.Quiz != nil {
		t.Quiz.draw(a)
		return
	}
	list{first: 1, last: int64(len(t.Code)), current: int64(t.Line), item: func(n int64) [][]span {
		return oneLine(dim(t.Code[n-1]))
	}}.draw(a.pane(t.Title, note))
}

// drawLog lists the steps up to this one, and none after it, which a class may be asked to guess.
func (t Trace[S]) drawLog(a area) {
	a = a.pane("Latest steps", "")
	width := len(text.Number(t.Step))
	type entry struct {
		step  int64
		lines []string
	}
	var entries []entry
	rows := 0
	for step := t.Step; step >= 0; step-- {
		sentence, ok := t.Say(step)
		lines := wrap(sentence, a.W-width-1)
		if !ok || rows+len(lines) > a.H {
			break
		}
		entries, rows = append(entries, entry{step, lines}), rows+len(lines)
	}
	for _, e := range entries {
		rows -= len(e.lines)
		spans, number := make([][]span, len(e.lines)), text.Number(e.step)
		for i, line := range e.lines {
			spans[i], number = []span{dim(padLeft(number, width) + " "), normal(line)}, ""
		}
		slot := a.outset().part(0, rows, a.W+2, len(spans))
		slot.mark(SpotItem, e.step)
		drawItem(slot, spans, e.step == t.Step)
	}
}

// drawStack draws entries from the bottom up, and keeps the top in sight.
func drawStack(a area, title string, entries []string) {
	a = a.pane(title, "")
	if len(entries) == 0 {
		a.message("empty")
	}
	hidden := max(0, len(entries)-a.H)
	for i, entry := range entries[hidden:] {
		switch y := a.H - 1 - i; {
		case hidden+i == len(entries)-1:
			if textWidth(entry+" top") <= a.W {
				entry += " top"
			}
			a.write(0, y, loud(accent, entry))
		case i == 0 && hidden > 0:
			a.write(0, y, dim("⋮ "+text.Number(hidden+1)+" more"))
		default:
			a.write(0, y, normal(entry))
		}
	}
}
