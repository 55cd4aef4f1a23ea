package queensview

import (
	"fmt"

	"boardwalk/solver/queens"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// annealingTrace is annealing: the move that was picked, the temperature and the chance that the move is made.
type annealingTrace struct{ localTrace }

func (t annealingTrace) Headline() []widget.Stat {
	return []widget.Stat{
		t.conflictStat(),
		widget.CountStat("Tried", t.State.Tried),
		widget.CountStat("Moves", t.State.Counter("moves")),
	}
}

func (t annealingTrace) Panes(view scene.View) []scene.Pane {
	return t.panes(view, t.board().pane(), t.gaugesPane(view))
}

// gauge is a labelled share of a whole.
type gauge struct {
	label, value string
	share        float64
	color        role.Role
}

// gaugesPane has the temperature and this move's chance. With room, they are large, over the chances of other moves.
func (t annealingTrace) gaugesPane(view scene.View) scene.Pane {
	cooling := *t.State.Cooling
	temperature := fmt.Sprintf("%.2f", cooling.Temperature)
	heat := gauge{"Temperature T", temperature, cooling.Temperature / queens.Hottest, role.Bad}
	chanceOf := func(label string, rise int, color role.Role) gauge {
		return gauge{label, queens.Percent(cooling.Chance(rise)), cooling.Chance(rise), color}
	}
	gauges := []gauge{heat, {label: "Its chance", value: "-"}}
	note := ""
	if t.State.At != queens.Nowhere {
		gauges[1] = chanceOf("Its chance", cooling.Rise, role.Accent)
		note = fmt.Sprintf("d = %+d", cooling.Rise)
	}
	var large []widget.Stat
	largeRows := 0
	if view.Projected || view.Roomy() {
		large = []widget.Stat{t.conflictStat(), {Label: "T", Value: temperature, Color: role.Bad}}
		largeRows = 2 + canvas.MediumNumerals.Rows()
		if view.Roomy() {
			largeRows = 2 + canvas.TallNumerals.Rows()
		}
		for rise := 1; rise <= 3; rise++ {
			gauges = append(gauges, chanceOf(fmt.Sprintf("If d were %+d", rise), rise, role.Link))
		}
	}
	draw := func(a canvas.Area) {
		top, rest := widget.Pane(a, "This move adds d to h", note).SplitTop(largeRows)
		if !widget.DrawLargeStats(top, large) {
			widget.DrawStats(top, large)
		}
		drawGauges(rest, gauges)
	}
	least := canvas.Size{W: scene.SideWidth, H: largeRows + len(gauges) + widget.PaneMargin.H}
	return scene.Pane{Name: scene.Counts, Draw: draw, Least: least, Most: canvas.Size{H: least.H}}
}

func drawGauges(a canvas.Area, gauges []gauge) {
	const labelWidth, valueWidth = 13, 7
	for y, g := range gauges {
		end := a.Write(0, y,
			canvas.Dim(canvas.PadRight(g.label, labelWidth)), canvas.Bold(canvas.PadLeft(g.value, valueWidth)+" "))
		a.Part(end, y, a.W, 1).Fill("·", canvas.Ink{Fg: role.Border})
		a.Write(end, y, canvas.Tinted(g.color, widget.Bar(g.share, a.W-end)))
	}
}

func (t annealingTrace) board() Chessboard {
	s := t.State
	board := annotated(conflictBoard(s.Board, s.Fixed, nil), func(at queens.Square, look *Square) {
		markMove(s.From, s.At, at, look)
		if at == s.At {
			look.Mark = canvas.BoldTinted(role.OnDark, fmt.Sprintf("%+d", s.Cooling.Rise))
		}
	})
	return t.gliding(board)
}

// markMove lights the square that a queen moves to, and puts arrows on her way there.
func markMove(from, to, at queens.Square, look *Square) {
	switch {
	case at.Row != to.Row:
	case at == to:
		look.Cursor = true
	case from.Col <= at.Col && at.Col < to.Col:
		look.Mark = canvas.BoldTinted(role.OnDark, "→")
	case to.Col < at.Col && at.Col <= from.Col:
		look.Mark = canvas.BoldTinted(role.OnDark, "←")
	}
}
