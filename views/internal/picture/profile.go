package picture

import (
	"math"
	"slices"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// Level counts the nodes at one depth of a tree, or at a few.
type Level struct {
	Nodes               int
	DeadEnds, Solutions int // among them
}

// Plus adds the counts of two levels.
func (l Level) Plus(other Level) Level {
	return Level{l.Nodes + other.Nodes, l.DeadEnds + other.DeadEnds, l.Solutions + other.Solutions}
}

// Minus takes the counts of one level from another's.
func (l Level) Minus(other Level) Level {
	return Level{l.Nodes - other.Nodes, l.DeadEnds - other.DeadEnds, l.Solutions - other.Solutions}
}

// Profile draws the outline of a tree: a bar for each level, as wide as that has nodes, with the dead ends outermost.
type Profile struct {
	Levels  []Level
	PerCell float64 // the nodes that one column of a bar stands for
	Pitch   int     // the rows from one level to the next
	Color   role.Role
	// Repeated is how many levels, from the top, go over what an earlier search has made.
	Repeated int
	// Exact rounds the levels so that the whole area is true to the nodes. Otherwise each has a column at least.
	Exact bool
}

// The glyphs that tell the parts of a bar apart without colour.
const (
	SolidGlyph    = "█"
	RepeatedGlyph = "▒"
)

// Draw centres the bars in an area.
func (p Profile) Draw(a canvas.Area) {
	for i, width := range p.widths() {
		level := p.Levels[i]
		band := a.Part(0, i*p.Pitch, a.W, p.Thickness())
		if width == 0 && level.Nodes > 0 {
			band.Part((a.W-1)/2, 0, 1, band.H).Fill("│", canvas.Ink{Fg: p.Color})
		}
		p.drawBar(band.Centered(canvas.Size{W: width, H: band.H}), level, i < p.Repeated)
	}
}

// widths gives the columns that rounding down leaves over to the levels that lost most by it.
func (p Profile) widths() []int {
	widths := make([]int, len(p.Levels))
	lost := make([]float64, len(p.Levels))
	nodes, given := 0, 0
	for i, level := range p.Levels {
		if !p.Exact {
			widths[i] = p.atLeastOne(level.Nodes)
			continue
		}
		whole, fraction := math.Modf(float64(level.Nodes) / p.PerCell)
		widths[i], lost[i] = int(whole), fraction
		nodes += level.Nodes
		given += widths[i]
	}
	for ; given < p.cells(nodes); given++ {
		most := slices.Index(lost, slices.Max(lost))
		widths[most]++
		lost[most] = -1
	}
	return widths
}

// Thickness is the rows of one bar.
func (p Profile) Thickness() int { return p.Pitch - p.Pitch/3 }

func (p Profile) cells(nodes int) int { return int(math.Round(float64(nodes) / p.PerCell)) }

func (p Profile) atLeastOne(nodes int) int { return max(min(1, nodes), p.cells(nodes)) }

func (p Profile) drawBar(a canvas.Area, level Level, repeated bool) {
	if repeated {
		a.Fill(RepeatedGlyph, canvas.Ink{Fg: p.Color})
		return
	}
	a.Fill(SolidGlyph, canvas.Ink{Fg: p.Color})
	deadEnds := p.atLeastOne(level.DeadEnds)
	if level.DeadEnds == level.Nodes {
		deadEnds = a.W
	}
	solutions := p.atLeastOne(level.Solutions)
	if level.Solutions == level.Nodes {
		solutions = a.W
	}
	deadEnd, solution := ProfileSwatches()
	a.Part(0, 0, (deadEnds+1)/2, a.H).Fill(deadEnd.Text, deadEnd.Ink)
	a.Part(a.W-deadEnds/2, 0, a.W, a.H).Fill(deadEnd.Text, deadEnd.Ink)
	a.Centered(canvas.Size{W: solutions, H: a.H}).Fill(solution.Text, solution.Ink)
}

// ProfileSwatches are one cell each of a profile's dead ends and its solutions.
func ProfileSwatches() (deadEnd, solution canvas.Span) {
	return canvas.Span{Text: "×", Ink: TileInk(role.Conflict)}, canvas.Span{Text: "✓", Ink: TileInk(role.Solution)}
}
