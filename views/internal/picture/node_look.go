package picture

import (
	"slices"

	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// This file says how a node looks, whichever way its tree is laid out.

func (lens Lens) made(b tree.Branch) bool {
	if b.Child == tree.None {
		return b.Step <= lens.Moment.Step
	}
	return lens.Moment.Has(b.Child)
}

// color is that of a node's writing.
func (lens Lens) color(id tree.ID) role.Role {
	switch {
	case lens.Moment.Contains(id, lens.Cursor):
		return role.Accent
	case slices.ContainsFunc(lens.Lit, func(lit tree.ID) bool { return lens.Moment.Contains(id, lit) }):
		return role.Link
	case len(lens.Moment.Solutions(id)) > 0:
		return role.Good
	}
	return role.None
}

var cardFaces = [...]role.Role{
	tree.Frontier: role.Next, tree.Expanded: role.Tile, tree.DeadEnd: role.Discarded, tree.Solution: role.Settled,
}

// writings pick out the nodes that the search chooses among, and the one that it has chosen.
var writings = map[role.Role]role.Role{
	role.Next: role.Link, role.Current: role.Accent, role.Discarded: role.Bad, role.Settled: role.Good,
}

// WritingFor is the colour that stands for a card's face, in writing that is not on that face.
func WritingFor(face role.Role) role.Role { return writings[face] }

// look is the role that a node's picture is drawn in.
func (lens Lens) look(id tree.ID) role.Role {
	switch {
	case !lens.Nodes.Cards:
		return lens.color(id)
	case id == lens.Cursor:
		return role.Current
	}
	return cardFaces[lens.Moment.Fate(id)]
}

// note stands out under the nodes that wait, since the search chooses among those.
func (lens Lens) note(id tree.ID) canvas.Span {
	bold := id == lens.Cursor || lens.Moment.Fate(id) == tree.Frontier
	return canvas.Span{Text: lens.Nodes.Note(id), Ink: canvas.Ink{Fg: lens.color(id), Bold: bold}}
}

// tag tells what has become of a node without colour: by its sign, or its place in the order of expansion.
func (lens Lens) tag(id tree.ID) canvas.Span {
	if mark, marked := fateMarks[lens.Moment.Fate(id)]; marked {
		return canvas.BoldTinted(mark.color, mark.sign)
	}
	if !lens.Nodes.Cards {
		return canvas.Span{}
	}
	return canvas.Normal(OrderOf(lens.Moment, id))
}

// OrderOf writes a node's place in the order of expansion, or nothing if it has none yet.
func OrderOf(m tree.Moment, id tree.ID) string {
	if place := m.ExpansionOrder(id); place > 0 {
		return "#" + text.Number(place)
	}
	return ""
}

// Key explains the tags and the faces of the nodes.
func (lens Lens) Key() []canvas.Span {
	var key []canvas.Span
	explain := func(sign string, face role.Role, words string) {
		swatch := canvas.Bold(sign)
		if lens.Nodes.Cards {
			swatch = canvas.Span{Text: " " + sign + " ", Ink: TileInk(face)}
		}
		key = append(key, swatch, canvas.Normal(" "+words+"  "))
	}
	explain("▸", role.Current, "current")
	explain("#", role.Tile, "expanded")
	if lens.Moment.Whole().Frontier() > 0 || len(lens.Moment.Roots) == 1 && !lens.Cuts {
		explain(fateMarks[tree.Frontier].sign, role.Next, "waiting")
	}
	if lens.Moment.Whole().DeadEnds() > 0 {
		explain(fateMarks[tree.DeadEnd].sign, role.Discarded, lens.Nodes.deadEnd())
	}
	if lens.Cuts {
		explain(cutSign, role.Discarded, "cut")
	}
	explain(fateMarks[tree.Solution].sign, role.Settled, "goal")
	return key
}
