package views

import (
	"fmt"

	"boardwalk/solver/permute"
)

type permuteTrace struct{ Trace[permute.Snapshot] }

// PermuteTrace is the Permute screen in Trace mode.
func PermuteTrace(t Trace[permute.Snapshot]) Scene { return permuteTrace{t} }

// walkFace is the colour of a place in a walk: settled, in play, or still free.
func walkFace(s permute.Snapshot, place int) color {
	switch {
	case s.Touches(place) && s.Skipping():
		return rose
	case s.Touches(place):
		return gold
	case place < len(s.Path) || s.AtLeaf():
		return homeTile
	}
	return lightSquare
}

func (p permuteTrace) letters() letters {
	return letters{items: p.State.Items, numbered: true, face: func(place int) color { return walkFace(p.State, place) }}
}

func (p permuteTrace) spotlight(a area) { p.letters().draw(a) }

func (p permuteTrace) draw(a area) {
	left, side := besidePicture(a)
	word := p.letters()
	top, tree := left.splitTop(word.measure(left.part(0, 0, left.W, max(4, left.H*2/5))).H)
	word.draw(top)
	walkTree{walk: p.State}.draw(tree)
	if side.W == 0 {
		return
	}
	p.drawPanes(side, "", structure{rows: len(p.State.Order), draw: func(a area) {
		calls := make([]string, len(p.State.Path)+1)
		call := "walk(%d)"
		if a.W < len(fmt.Sprintf("walk(%d) i=%[1]d", len(p.State.Order)-1))+paneChrome.W {
			call = "k=%d"
		}
		for k := range calls {
			if calls[k] = fmt.Sprintf(call, k); k < len(p.State.Path) {
				calls[k] += fmt.Sprintf(" i=%d", p.State.Path[k])
			}
		}
		drawStack(a, "Call stack", calls)
	}}, p.headline())
}

func (permuteTrace) wide() {}
