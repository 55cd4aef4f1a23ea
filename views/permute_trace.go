package views

import (
	"boardwalk/solver/permute"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/figure"
)

type permuteTrace struct{ Trace[permute.Snapshot] }

// PermuteTrace is the Permute screen in Trace mode.
func PermuteTrace(t Trace[permute.Snapshot]) Scene { return permuteTrace{t} }

func (p permuteTrace) letters() figure.Letters {
	color := func(place int) canvas.Color { return figure.WalkColor(p.State, place) }
	letters := figure.Letters{Items: p.State.Items, Numbered: true, Color: color}
	if m := p.Motion; m != nil {
		letters.Passing = figure.Pass(m.From.Order, p.State.Order, m.Progress)
	}
	return letters
}

// stackWidth is the least width that shows any walk's calls in full.
const stackWidth = 18

func (p permuteTrace) drawProjected(a canvas.Area) {
	word := p.letters()
	if a.W < twoColumnWidth {
		word.Draw(a)
		return
	}
	left, tree := a.SplitLeft(a.W/3, 1)
	top, stack := left.SplitTop(word.Measure(left.Part(0, 0, left.W, left.H/2)).H)
	word.Draw(top)
	figure.WalkStack{Walk: p.State}.Draw(stack)
	figure.WalkTree{Walk: p.State}.Draw(tree)
}

func (p permuteTrace) draw(a canvas.Area) {
	left, side := besidePicture(a)
	word := p.letters()
	top, tree := left.SplitTop(word.Measure(left.Part(0, 0, left.W, max(4, left.H*2/5))).H)
	word.Draw(top)
	figure.WalkTree{Walk: p.State}.Draw(tree)
	if side.W == 0 {
		return
	}
	stack := structure{rows: len(p.State.Order), draw: figure.WalkStack{Walk: p.State}.Draw}
	if 2*stack.rows <= side.H/3 {
		stack.rows *= 2
	}
	p.drawPanes(side, "", stack, p.headline())
}
