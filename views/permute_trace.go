package views

import (
	"fmt"

	"boardwalk/solver/permute"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/figure"
	"boardwalk/views/internal/widget"
)

type permuteTrace struct{ Trace[permute.Snapshot] }

// PermuteTrace is the Permute screen in Trace mode.
func PermuteTrace(t Trace[permute.Snapshot]) Scene { return permuteTrace{t} }

func (p permuteTrace) letters() figure.Letters {
	color := func(place int) canvas.Color { return figure.WalkColor(p.State, place) }
	return figure.Letters{Items: p.State.Items, Numbered: true, Color: color}
}

func (p permuteTrace) drawProjected(a canvas.Area) { p.letters().Draw(a) }

func (p permuteTrace) draw(a canvas.Area) {
	left, side := besidePicture(a)
	word := p.letters()
	top, tree := left.SplitTop(word.Measure(left.Part(0, 0, left.W, max(4, left.H*2/5))).H)
	word.Draw(top)
	figure.WalkTree{Walk: p.State}.Draw(tree)
	if side.W == 0 {
		return
	}
	p.drawPanes(side, "", structure{rows: len(p.State.Order), draw: p.drawCalls}, p.headline())
}

func (p permuteTrace) drawCalls(a canvas.Area) {
	calls := make([]string, len(p.State.Path)+1)
	call := "walk(%d)"
	if a.W < len(fmt.Sprintf("walk(%d) i=%[1]d", len(p.State.Order)-1))+widget.PaneMargin.W {
		call = "k=%d"
	}
	for k := range calls {
		calls[k] = fmt.Sprintf(call, k)
		if k < len(p.State.Path) {
			calls[k] += fmt.Sprintf(" i=%d", p.State.Path[k])
		}
	}
	widget.DrawStack(a, "Call stack", calls)
}

func (permuteTrace) wide() {}
