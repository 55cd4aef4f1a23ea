package queensview

import (
	"fmt"
	"slices"
	"strconv"

	"boardwalk/solver/queens"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// domainTrace is Trace mode for the searches that cross out squares.
type domainTrace struct{ queensStep }

// The marks of a square that an earlier step crossed out.
const (
	attackedMark    = "×"
	unsupportedMark = "○"
	marksKey        = attackedMark + " a queen attacks  " + unsupportedMark + " no support"
)

func (d domainTrace) Panes(view scene.View) []scene.Pane {
	size := len(d.State.Board)
	hasArcs := d.State.Arcs != nil
	left := scene.Pane{
		Name: scene.Chart, Draw: d.drawSquaresLeft, Weight: 3,
		Least: canvas.Size{W: 19, H: min(size, 4) + widget.PaneMargin.H},
		Most:  canvas.Size{W: 9*size + 12, H: 4*size + 1 + widget.PaneMargin.H},
		Measure: func(room canvas.Size) canvas.Size {
			if rows := room.H - 1 - widget.PaneMargin.H; rows > size { // every row has as many lines
				room.H -= rows % size
			}
			return room
		},
	}
	panes := []scene.Pane{d.board().pane(), d.CodePane(view, "").ShownIf(!view.Projected || view.Roomy())}
	if hasArcs {
		panes = append(panes, d.arcsPane(view))
		left.Least.H = min(size, 8) + widget.PaneMargin.H
	}
	return append(panes,
		left.ShownIf(!hasArcs || view.Projected || view.Roomy()),
		scene.CountsPane(view, d.Headline()),
		d.stackPane(view).ShownIf(false),
		d.TreePane().ShownIf(view.Roomy() && !view.Projected && !hasArcs),
	)
}

func (d domainTrace) board() Chessboard { return boardInMotion(d.State, d.Motion, d.boardOf) }

func (d domainTrace) boardOf(s queens.Snapshot) Chessboard {
	standing := s.Board.Queens()
	markArc := d.arcMarker(s)
	key := ""
	if s.Arcs != nil {
		key = marksKey
	}
	return Chessboard{Size: len(s.Board), Key: key, At: func(at queens.Square) Square {
		var look Square
		switch {
		case slices.Contains(s.Fixed, at):
			look.Queen = role.FixedPiece
		case s.Board[at.Row] == at.Col:
			look.Queen = role.Piece
		case s.Board[at.Row] != queens.Empty:
		case s.Domains.Has(at):
			look.Cursor = at == s.At // a queen has just left it
		default:
			look.Threatened = true
			look.Crossed = s.Domains.JustLost(at)
			look.Mark = canvas.Tinted(role.OnDark, crossedMark(at, standing))
			look.Unsupported = look.Mark.Text == unsupportedMark
		}
		return markArc(at, look)
	}}
}

func crossedMark(at queens.Square, standing []queens.Square) string {
	if _, attacked := at.Attacker(standing); attacked {
		return attackedMark
	}
	return unsupportedMark
}

// drawSquaresLeft lists each free row's domain. Where there is no room for all, it leaves out the largest.
func (d domainTrace) drawSquaresLeft(a canvas.Area) {
	s := d.State
	size := len(s.Board)
	legend := attackedMark + " just crossed out"
	if s.Arcs != nil {
		legend = attackedMark + " " + unsupportedMark + " just lost"
	}
	a = widget.Pane(a, "Squares left", legend)
	free := size - len(s.Board.Queens())
	if free == 0 {
		a.Message("Every row has its queen.")
		return
	}
	countWidth := len("none")
	pitch := min((a.W-len("00 ")-countWidth-1)/size, 8)
	if a.H > free {
		a.Write(0, 0, canvas.Dim("row"))
		a.Right(0, canvas.Dim("left"))
		_, a = a.SplitTop(1)
	}
	counts := slices.Clone(s.Choices)
	for ; free > a.H; free-- {
		counts[slices.Index(counts, slices.Max(counts))] = queens.Empty
	}
	lines := max(1, a.H/size)
	y := 0
	for row, count := range counts {
		if count == queens.Empty && a.H < size {
			continue
		}
		line := a.Row(y + max(0, lines-2)/2)
		y += lines
		line.Write(0, 0, canvas.Dim(fmt.Sprintf("%2d", row)))
		middle := line.Part(len("00 "), 0, line.W-len("00 ")-countWidth-1, 1)
		switch count {
		case queens.Empty:
			middle.Write(max(0, pitch-2)/2, 0, canvas.Dim("queen"))
			continue
		case 0:
			line.Right(0, canvas.BoldTinted(role.Bad, "none"))
		default:
			line.Right(0, canvas.Bold(strconv.Itoa(count)))
		}
		if pitch > 2 || pitch > 0 && size <= 10 {
			d.drawDomain(a.Part(len("00 "), y-lines, middle.W, max(1, lines-1)), row, pitch)
		} else {
			middle.Write(0, 0, canvas.Tinted(role.Link, widget.Bar(float64(count)/float64(size), middle.W)))
		}
	}
}

// drawDomain writes the numbers of the columns that a row has left, each in its place.
func (d domainTrace) drawDomain(a canvas.Area, row, pitch int) {
	for col := range d.State.Board {
		square := queens.Square{Row: row, Col: col}
		cell := canvas.Dim("·")
		switch {
		case d.State.Domains.Has(square):
			cell = canvas.BoldTinted(role.Link, strconv.Itoa(col))
		case d.State.Domains.JustLost(square):
			cell = canvas.BoldTinted(role.Bad, crossedMark(square, d.State.Board.Queens()))
		}
		slot := a.Part(col*pitch, 0, max(1, pitch-1), a.H)
		if pitch > 3 && d.State.Domains.Has(square) {
			cell.Ink = canvas.Ink{Fg: role.OnSelection, Bg: role.Selection, Bold: true}
			slot.Fill(" ", cell.Ink)
		}
		numerals := canvas.LargestNumerals(a, func(n canvas.Numerals) bool {
			return n.Rows() <= slot.H && n.Width(canvas.Normal(strconv.Itoa(len(d.State.Board)-1))) < slot.W
		})
		numerals.Center(slot, cell)
	}
}
