package views

// list is the one scrolling list: a window over a sequence of any length, which
// asks only for the rows that it shows.
type list struct {
	first, last int64
	current     int64
	lines       int // for each item; 0 means 1
	item        func(n int64) [][]span
	pick        SpotKind // what a click on an item means
}

func oneLine(spans ...span) [][]span { return [][]span{spans} }

// draw fills the inside of a pane, with the current item in the middle where it can be.
func (l list) draw(a area) {
	a = a.outset()
	lines := max(1, l.lines)
	rows := int64(a.H / lines)
	if l.pick == SpotItem {
		a.canvas.page = int(rows)
	}
	top := max(l.first, min(l.current-(rows-1)/2, l.last-rows+1))
	for i := int64(0); i < rows && i <= l.last-top; i++ {
		slot := a.part(0, int(i)*lines, a.W, lines)
		slot.mark(l.pick, top+i)
		drawItem(slot, l.item(top+i), top+i == l.current)
	}
}

func drawItem(a area, lines [][]span, current bool) {
	chosen := ink{fg: onSelection, bg: selection, bold: true, marked: true}
	if current {
		a.fill(" ", chosen)
		a.put(0, 0, "▸", chosen)
	}
	for y, spans := range lines {
		for i := range spans {
			if current {
				spans[i].ink = chosen
			}
		}
		a.part(1, 0, a.W-1, a.H).write(0, y, spans...)
	}
}
