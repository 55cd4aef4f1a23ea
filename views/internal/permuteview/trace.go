package permuteview

import (
	"boardwalk/solver/permute"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/searchview"
	"boardwalk/views/internal/walkview"
)

type permuteTrace struct {
	searchview.TraceScene[permute.Snapshot]
}

// Trace is the Permute screen in Trace mode.
func Trace(t searchview.Trace[permute.Snapshot]) scene.Scene {
	return permuteTrace{searchview.TraceScene[permute.Snapshot]{Trace: t}}
}

func (p permuteTrace) letters() Letters {
	color := func(place int) role.Role { return walkview.RoleAt(p.State, place) }
	letters := Letters{Items: p.State.Items, Numbered: true, Role: color}
	if m := p.Motion; m != nil {
		letters.Passing = picture.Pass(m.From.Order, p.State.Order, m.Progress)
	}
	return letters
}

func (p permuteTrace) DrawProjected(a canvas.Area) {
	word := p.letters()
	if a.W < scene.TwoColumnWidth {
		word.Draw(a)
		return
	}
	left, tree := a.SplitLeft(a.W/3, 1)
	top, stack := left.SplitTop(word.Measure(left.Part(0, 0, left.W, left.H/2)).H)
	word.Draw(top)
	walkview.Stack{Walk: p.State}.Draw(stack)
	walkview.Recursion{Walk: p.State}.Draw(tree)
}

func (p permuteTrace) Draw(a canvas.Area) {
	left, side := scene.BesidePicture(a)
	word := p.letters()
	top, tree := left.SplitTop(word.Measure(left.Part(0, 0, left.W, max(4, left.H*2/5))).H)
	word.Draw(top)
	walkview.Recursion{Walk: p.State}.Draw(tree)
	if side.W == 0 {
		return
	}
	stack := searchview.Structure{Rows: len(p.State.Order), Draw: walkview.Stack{Walk: p.State}.Draw}
	if 2*stack.Rows <= side.H/3 {
		stack.Rows *= 2
	}
	p.DrawPanes(side, "", stack, p.Headline())
}
