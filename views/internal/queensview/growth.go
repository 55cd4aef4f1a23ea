package queensview

import (
	"strconv"

	"boardwalk/solver/queens"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// Growth is the chart of how each search's work grows with the board.
type Growth struct {
	Size   int // the one to pick out
	Growth []queens.Growth
}

const (
	growthScale  widget.LogScale = 7
	chartedSizes                 = queens.LargestCharted - queens.SmallestCharted + 1
	growthWidth                  = len("Forward checking + MRV") + 2 // the least that one search's chart takes
	growthRows                   = 4                                 // with its title
)

func (q Growth) Headline() []widget.Stat     { return nil }
func (q Growth) DrawProjected(a canvas.Area) { q.Draw(a) }

func (q Growth) Sentence() scene.Sentence {
	said := scene.Say("Every chart has the same log scale, so a straight slope is exponential growth.")
	said.OnPage = "Each line is one search's work as the board grows."
	for _, growth := range q.Growth {
		if !growth.Algorithm.Complete {
			said.Text += " A local search's column is one random run."
			break
		}
	}
	return said
}

// grid deals the charts into as few rows as a pane of some width allows.
func (q Growth) grid(width int) (across, down int) {
	most := max(1, (width-widget.PaneMargin.W)/growthWidth)
	down = max(1, (len(q.Growth)+most-1)/most)
	return max(1, (len(q.Growth)+down-1)/down), down
}

func (q Growth) fits(size canvas.Size) bool {
	_, down := q.grid(size.W)
	return size.H >= down*growthRows+1+widget.PaneMargin.H
}

func (q Growth) Draw(a canvas.Area) {
	across, down := q.grid(a.W)
	if tall := across * (down + 1); across > 3 && (a.H-3)/(down+1) > 10 && tall >= len(q.Growth) {
		down++
		across = (len(q.Growth) + down - 1) / down
	}
	a = widget.Pane(a, "Tried for a first solution, by size", "log scale, 1 to 10M; ↑ too slow")
	ownAxes := a.H/down > 2*growthRows // or else the lowest charts' axes serve all
	sharedAxisRows := 1
	if ownAxes {
		sharedAxisRows = 0
	}
	height := (a.H - sharedAxisRows) / down
	for row := range down {
		top := a.H - sharedAxisRows - (down-row)*height
		rows := height
		lowest := row == down-1
		if lowest {
			rows += sharedAxisRows
		}
		growth := q.Growth[min(row*across, len(q.Growth)):]
		q.drawBand(a.Part(0, top, a.W, rows), growth, across, ownAxes || lowest)
	}
}

// drawBand draws one row of charts, beside their scale if there is room for it.
func (q Growth) drawBand(a canvas.Area, growth []queens.Growth, across int, withAxis bool) {
	chartRows := a.H - 1
	if withAxis {
		chartRows--
	}
	scaleWidth := len("100k")
	if chartRows > int(growthScale) && a.W > across*growthWidth+scaleWidth {
		var scale canvas.Area
		scale, a = a.SplitLeft(scaleWidth, 1)
		for power := range int(growthScale) + 1 {
			scale.Right(chartRows-power*(chartRows-1)/int(growthScale), canvas.Dim(widget.PowerOfTen(power)))
		}
	}
	slot := (a.W + 1) / across
	pitch := max(1, (slot-1)/chartedSizes)
	width := max(chartedSizes*pitch, min(slot-1, growthWidth-2))
	for i, each := range growth[:min(across, len(growth))] {
		panel := a.Part(i*slot, 0, slot, a.H).Centered(canvas.Size{W: width, H: a.H})
		panel.Write(0, 0, canvas.Bold(each.Algorithm.Title))
		q.drawColumns(panel.Part(0, 1, panel.W, chartRows), each, pitch)
		for size := queens.SmallestCharted; withAxis && size <= queens.LargestCharted; size += 4 {
			label := strconv.Itoa(size)
			x := min((size-queens.SmallestCharted)*pitch, panel.W-len(label))
			panel.Write(x, a.H-1, canvas.Dim(label))
		}
	}
}

func (q Growth) drawColumns(a canvas.Area, growth queens.Growth, pitch int) {
	for at := range chartedSizes {
		column := a.Part(at*pitch, 0, max(1, pitch-pitch/3), a.H)
		switch {
		case at >= len(growth.Tried) && growth.LeftOff:
			column.Put(0, 0, "↑", canvas.Ink{Fg: role.Bad})
		case at >= len(growth.Tried): // still to be measured
			column.Put(0, column.H-1, "·", canvas.Ink{Fg: role.Muted})
		case queens.SmallestCharted+at == q.Size:
			widget.DrawColumn(column, growthScale.Share(growth.Tried[at]), role.Accent)
		default:
			widget.DrawColumn(column, growthScale.Share(growth.Tried[at]), role.Link)
		}
	}
}
