package queensview

import (
	"cmp"
	"fmt"
	"slices"

	"boardwalk/solver/queens"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// supportRows is the room that the reasons for a lost square need: it attacks three squares of a row at most.
const supportRows = 4

const (
	leastQueueRows = 3
	fewQueens      = 4 // whose arcs are so few that a projector draws them large
)

// arcsPane is AC-3's queue, which is no taller than all the arcs need.
func (d domainTrace) arcsPane(view scene.View) scene.Pane {
	const arcsInRow, tallestQueue = 7, 8
	size := len(d.State.Board)
	queueRows := min(size*(size-1)/arcsInRow+1, tallestQueue) + widget.PaneMargin.H
	pane := scene.Pane{
		Name: scene.Frontier, Draw: d.drawArcs, Weight: 2,
		Least: canvas.Size{W: scene.SideWidth, H: leastQueueRows},
		Most:  canvas.Size{W: 2 * scene.SideWidth, H: queueRows + supportRows + widget.PaneMargin.H},
	}
	if view.Projected || view.Roomy() {
		pane.Least.H = leastQueueRows + 1 + supportRows + widget.PaneMargin.H
	}
	if view.Projected && size <= fewQueens {
		pane.Most.H = 0
	}
	return pane
}

// drawArcs draws the queue, and the support if there is room.
func (d domainTrace) drawArcs(a canvas.Area) {
	supportHeight := supportRows + widget.PaneMargin.H
	if a.H < supportHeight+leastQueueRows {
		d.drawArcQueue(a)
		widget.PaneFoot(a, unsupportedMark+" lost its support")
		return
	}
	queue, support := a.SplitTop(a.H - supportHeight)
	d.drawSupport(widget.Pane(support, "Support", unsupportedMark+" lost it earlier"))
	d.drawArcQueue(queue)
}

// drawArcQueue writes the arcs as lines of text, from the one just taken to those just requeued.
func (d domainTrace) drawArcQueue(a canvas.Area) {
	arcs := d.State.Arcs
	a = widget.Pane(a, "Queue of arcs", fmt.Sprint(arcs.Waiting, " waiting"))
	var cells []arcCell
	if arcs.Revising {
		cells = append(cells, arcCell{"▸", canvas.BoldTinted(role.Accent, arcs.Taken.String())})
	}
	for place, arc := range arcs.Queue {
		if place >= arcs.Waiting-arcs.Requeued {
			cells = append(cells, arcCell{"+", canvas.BoldTinted(role.Good, arc.String())})
		} else {
			cells = append(cells, arcCell{" ", canvas.Normal(arc.String())})
		}
	}
	if len(cells) == 0 {
		a.Message("empty")
		return
	}
	last := len(d.State.Board) - 1
	widest := canvas.Normal(queens.Arc{A: last, B: last}.String())
	slotWidth := func(n canvas.Numerals) int { return 1 + n.Width(widest) + n.Rows() } // the gap grows with the digits
	numerals := canvas.LargestNumerals(a, func(n canvas.Numerals) bool {
		places := (a.W + 1) / slotWidth(n) * (a.H / (n.Rows() + 1))
		return a.ForBackRow() && last < fewQueens && places >= last*(last-1) // the arcs among the rows after the first
	})
	width, pitch := slotWidth(numerals), 1
	if numerals.Large() {
		pitch = numerals.Rows() + 1
	}
	across := max(1, (a.W+1)/width)
	if room := across * (a.H / pitch); room > 0 && (len(cells) > room || arcs.Waiting > len(arcs.Queue)) {
		cells = append(cells[:min(room, len(cells))-1], arcCell{" ", canvas.Dim("…")})
	}
	for i, cell := range cells {
		slot := a.Part(i%across*width, i/across*pitch, width, pitch)
		slot.Write(0, (pitch-1)/2, canvas.Span{Text: cell.sign, Ink: cell.arc.Ink})
		numerals.Write(slot, 1, cell.arc)
	}
}

// arcCell is an arc in the queue, after the sign of one that was just taken or requeued.
type arcCell struct {
	sign string
	arc  canvas.Span
}

// drawSupport says why a square lost its support, or else where each square of row A has it.
func (d domainTrace) drawSupport(a canvas.Area) {
	s := d.State
	if !s.Arcs.Revising {
		const meaning = "A square of row A has support in row B if B has a square left that it does not attack."
		a.Paragraph(canvas.Dim(meaning))
		return
	}
	arc := s.Arcs.Taken
	supports := d.squaresIn(arc.B, s.Domains.Has)
	if lost := d.squaresIn(arc.A, s.Domains.JustLost); len(lost) > 0 {
		a.Write(0, 0, canvas.BoldTinted(role.Bad, text.Capital(lost[0].String())+" attacks each B:"))
		for y, other := range supports {
			a.Write(1, y+1, canvas.Normal(other.String()), canvas.Dim(" along a "+lost[0].Line(other)))
		}
		return
	}
	a.Write(0, 0, canvas.Normal("Each A spares a B:"))
	columns := fmt.Sprintf("row %2d, column", arc.A)
	spared := fmt.Sprintf("row %2d, column", arc.B)
	for _, square := range d.squaresIn(arc.A, s.Domains.Has) {
		safe := slices.IndexFunc(supports, func(other queens.Square) bool { return square.Line(other) == "" })
		columns += fmt.Sprintf(" %2d", square.Col)
		spared += fmt.Sprintf(" %2d", supports[safe].Col)
	}
	a.Write(1, 1, canvas.BoldTinted(role.Link, "A "), canvas.Normal(columns))
	a.Write(1, 2, canvas.BoldTinted(role.Good, "B "), canvas.Normal(spared))
}

func (d domainTrace) squaresIn(row int, wanted func(queens.Square) bool) (squares []queens.Square) {
	for col := range d.State.Board {
		if square := (queens.Square{Row: row, Col: col}); wanted(square) {
			squares = append(squares, square)
		}
	}
	return squares
}

// arcMarker returns what adds the arc in hand to a square's look: its two rows, and the lines of a lost square.
func (d domainTrace) arcMarker(s queens.Snapshot) func(queens.Square, Square) Square {
	marked := func(mark string, background role.Role) Square {
		return Square{Background: background, Mark: canvas.BoldTinted(role.OnDark, mark)}
	}
	if s.Arcs == nil || !s.Arcs.Revising {
		return func(_ queens.Square, look Square) Square { return look }
	}
	arc := s.Arcs.Taken
	lost := d.squaresIn(arc.A, s.Domains.JustLost)
	supports := d.squaresIn(arc.B, s.Domains.Has)
	return func(at queens.Square, look Square) Square {
		switch {
		case at.Row == arc.A && s.Domains.Has(at):
			return marked("A", role.CursorSquare)
		case slices.Contains(supports, at):
			return marked("B", role.Support)
		case len(lost) > 0:
			for _, other := range supports {
				look.Line = cmp.Or(look.Line, StrokeBetween(lost[0], other, at))
			}
		}
		return look
	}
}
