package pathview

import (
	"cmp"

	"boardwalk/solver/statespace"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/searchview"
)

// largeCard is a way to draw a node for the back row: its name, and beside it or under it some numbers.
type largeCard struct {
	numerals canvas.Numerals
	numbers  func(tree.ID) string // nil for the name alone
	stacked  bool
	note     func(tree.ID) string // in ordinary letters under the card; may be nil
}

// LargeStyles keep the whole sum large for as long as they can, then the total, and then only the name.
func (s subject) LargeStyles() (styles []picture.NodeStyle) {
	shortNames := true
	for id := range tree.ID(s.Len()) {
		shortNames = shortNames && canvas.HasNumerals(s.label(id))
	}
	orderOnly := func(tree.ID) string { return "" }
	var cards []largeCard
	inEverySize := func(numbers, note func(tree.ID) string) {
		for _, numerals := range []canvas.Numerals{canvas.TallNumerals, canvas.MediumNumerals} {
			if shortNames || numbers != nil {
				cards = append(cards, largeCard{numerals, numbers, !shortNames, note})
			}
		}
	}
	switch s.Measure.Basis {
	case statespace.ByF:
		inEverySize(s.sum, orderOnly)
		inEverySize(s.total, s.sum)
	case statespace.ByG, statespace.ByH:
		inEverySize(s.total, orderOnly)
	}
	inEverySize(nil, s.sum)
	inEverySize(nil, s.total)
	if s.Measure.Basis == statespace.ByDepth {
		inEverySize(nil, nil)
	}
	for _, card := range cards {
		styles = append(styles, s.largeStyle(card, shortNames))
	}
	return styles
}

// widest is the most cells that any node's text takes.
func (s subject) widest(numerals canvas.Numerals, text func(tree.ID) string) (width int) {
	for id := range tree.ID(s.Len()) {
		width = max(width, numerals.Width(canvas.Normal(text(id))))
	}
	return width
}

func (s subject) largeStyle(card largeCard, shortNames bool) picture.NodeStyle {
	var ordinary, forName canvas.Numerals
	if shortNames {
		forName = card.numerals
	}
	name := canvas.Size{W: s.widest(forName, s.label) + 1, H: forName.Rows()}
	gap := 0 // under the name; the medium numerals bring half a row of their own
	if card.numerals != canvas.MediumNumerals {
		gap = 1
	}
	style := s.LabelStyle()
	style.Cards = true
	style.RootPicture = true
	style.OrderWidth = s.widest(ordinary, func(id tree.ID) string { return picture.OrderOf(s.Whole(), id) })
	if card.note != nil {
		style.Note = card.note
		style.NoteWidth = s.widest(ordinary, card.note)
	}
	switch s.Measure.Basis {
	case statespace.ByF:
		style.Score = searchview.SumScore
	case statespace.ByG, statespace.ByH:
		style.Score = "The number is " + basisLetter(s.Measure) + "."
	}
	switch {
	case card.numbers == nil:
		style.Picture = canvas.Size{W: name.W + 2, H: name.H}
	case card.stacked:
		width := max(name.W, s.widest(card.numerals, card.numbers)+1)
		style.Picture = canvas.Size{W: width, H: name.H + gap + card.numerals.Rows()}
	default:
		style.Picture = canvas.Size{W: name.W + 1 + s.widest(card.numerals, card.numbers), H: name.H}
	}
	style.DrawPicture = func(a canvas.Area, _ tree.Moment, id tree.ID, face role.Role) {
		ink := picture.TileInk(face)
		if shortNames { // dark strokes would run off a bright face into the ground
			ink = canvas.Ink{Fg: cmp.Or(picture.WritingFor(face), role.OnFace), Bg: role.Unvisited, Bold: true}
		}
		head, rest := a, canvas.Area{}
		switch {
		case card.numbers == nil:
		case card.stacked:
			head, rest = a.SplitTop(name.H)
			_, rest = rest.SplitTop(gap)
		default:
			head, rest = a.SplitLeft(name.W, 1)
		}
		head.Fill(" ", ink)
		forName.Center(head, canvas.Span{Text: s.label(id), Ink: ink})
		if card.numbers != nil {
			card.numerals.Center(rest, canvas.BoldTinted(picture.WritingFor(face), card.numbers(id)))
		}
	}
	return style
}
