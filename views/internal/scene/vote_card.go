package scene

import (
	"cmp"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// cardLook is how a card stands: open, picked, right, wrongly picked, or ruled out.
type cardLook struct {
	face, badge canvas.Ink
	sign, word  string
}

func (v Vote) lookOf(a canvas.Area, choice int) cardLook {
	on := func(face role.Role) canvas.Ink { return canvas.Ink{Fg: role.OnDark, Bg: face, Bold: true} }
	look := cardLook{face: on(role.QuietTile)}
	switch {
	case v.Answered && choice == v.Question.Answer:
		look = cardLook{face: on(role.Settled), sign: "✓", word: "right"}
		look.face.Marked = true
	case v.Answered && choice == v.Chosen:
		look = cardLook{face: on(role.Discarded), sign: "×", word: "wrong"}
	case choice == v.Chosen:
		look = cardLook{face: on(role.Cursor), sign: "▸", word: "enter"}
	}
	look.badge = LetterInk(a, LetterGround(&v.Quiz, choice), look.face.Bg)
	return look
}

// LetterGround is what a choice's letter stands on, on its card and in a picture. One that is ruled out has none.
func LetterGround(q *Quiz, choice int) role.Role {
	switch {
	case !q.Answered:
		return role.CursorSquare
	case choice == q.Question.Answer:
		return role.Settled
	}
	return role.None
}

// LetterInk is the ink of a letter on its ground, or else on what lies behind it.
func LetterInk(a canvas.Area, ground, behind role.Role) canvas.Ink {
	face := cmp.Or(ground, behind)
	return canvas.Ink{Fg: a.InkOn(role.OnDark, face), Bg: face, Bold: true, Marked: ground != role.None}
}

// CardOf is empty for a choice that has only its text.
func CardOf(choice search.Choice) search.Card {
	if choice.Card == nil {
		return search.Card{}
	}
	return *choice.Card
}

// card writes a name of one or two characters among the large numbers, if every state has one.
// Otherwise the room would take the choice a for the node A.
func (v Vote) card(choice int) search.Card {
	const longestName = 2
	card := CardOf(v.Question.Choices[choice])
	for _, other := range v.Question.Choices {
		name, _, _ := strings.Cut(CardOf(other).Label, ", ")
		if CardOf(other).Terms == nil || name == "" || canvas.TextWidth(name) > longestName {
			return card
		}
	}
	name, rest, _ := strings.Cut(card.Label, ", ")
	card.Label = rest
	card.Terms = append([]search.Term{{Name: "node", Value: name}}, card.Terms...)
	return card
}

// sums lists the terms of every card, which are all drawn at one size.
func (v Vote) sums() (sums [][]search.Term) {
	for choice := range v.Question.Choices {
		if terms := v.card(choice).Terms; terms != nil {
			sums = append(sums, terms)
		}
	}
	return sums
}

const (
	leastBadge  = 7  // the width of "✓ right"
	widestBadge = 10 // which holds the largest letter
)

// cardWidth is what a card needs for its numbers to be large.
func (v Vote) cardWidth() int {
	return leastBadge + 1 + measureSum(canvas.MediumNumerals, canvas.NarrowNumerals, v.sums()).width()
}

// drawBadge draws a card's letter with a note on how it stands. The note goes on
// the tab, the line above the card, if the letter needs all the rows to be large.
func (look cardLook) drawBadge(a, tab canvas.Area, choice int) {
	a.Fill(" ", look.badge)
	if a.H == 1 {
		a.Write(1, 0, canvas.Span{Text: ChoiceLetter(choice) + " " + look.sign, Ink: look.badge})
		return
	}
	letter, note := a.SplitTop(a.H - 1)
	if a.H == canvas.MediumNumerals.Rows() && tab.H > 0 {
		letter, note = a, tab.Part(0, 0, a.W, 1)
	}
	look.drawLetter(letter, choice)
	if look.sign != "" {
		note.Fill(" ", look.badge)
		note.Center(0, canvas.Span{Text: look.sign + " " + look.word, Ink: look.badge})
	}
}

// drawLetter keeps the largest letter, which fills its rows, off the top edge.
func (look cardLook) drawLetter(a canvas.Area, choice int) {
	a.Fill(" ", look.badge)
	if spare := a.H - canvas.HugeNumerals.Rows(); spare == 0 || spare == 1 {
		_, a = a.SplitTop(1)
	}
	a.FillWithLetter(ChoiceLetter(choice), look.badge)
}

// drawCard draws a letter beside a choice's numbers or its label, or else its text where there is no room for those.
func (v Vote) drawCard(a canvas.Area, choice int) {
	look := v.lookOf(a, choice)
	card := v.card(choice)
	var tab canvas.Area
	if a.H > 2 {
		tab, a = a.SplitTop(1)
	}
	badge, face := a.SplitLeft(canvas.Clamp(2*(a.H-2), leastBadge, widestBadge), 0)
	look.drawBadge(badge, tab, choice)
	face.Fill(" ", look.face)
	_, face = face.SplitLeft(0, 1)
	switch {
	case card.Terms != nil && tab.H > 0:
		tab.Write(badge.W+1, 0, canvas.Bold(card.Label))
		if len(card.Terms) == 1 {
			v.drawLoneNumber(face, card.Terms[0], look.face)
		} else {
			newSum(face, v.sums()...).spreadOver(face.W, card.Terms).draw(face, card.Terms, v.Answered, look.face)
		}
	case card.Terms != nil || !v.drawLabel(face, card.Label, look.face):
		words := canvas.Span{Text: v.Question.Choices[choice].Text, Ink: look.face}
		face.Centered(canvas.Size{W: face.W, H: len(canvas.Wrap(words.Text, face.W))}).Paragraph(words)
	}
}

// drawLoneNumber writes a number after its name, and so needs a row less than a sum does.
func (v Vote) drawLoneNumber(a canvas.Area, term search.Term, ink canvas.Ink) {
	name := canvas.Span{Text: term.Name + "  ", Ink: ink} // from afar, a small = would read as a minus
	widthAt := func(size canvas.Numerals) (widest int) {
		for _, terms := range v.sums() {
			widest = max(widest, size.Width(name, canvas.Normal(terms[0].Value)))
		}
		return widest
	}
	size := canvas.LargestNumerals(a, func(size canvas.Numerals) bool {
		fills := size.Rows() == a.H && size != canvas.MediumNumerals
		return widthAt(size) <= a.W && size.Rows() <= a.H && !fills
	})
	size.Write(a, max(0, a.W-widthAt(size))/2, name, canvas.Span{Text: term.Value, Ink: ink})
}

// drawLabel writes a label in large letters, if every card's can be written so.
func (v Vote) drawLabel(a canvas.Area, label string, ink canvas.Ink) bool {
	widest := 0
	for _, choice := range v.Question.Choices {
		if card := CardOf(choice); card.Terms == nil {
			large, ok := canvas.Enlarge(canvas.Normal(card.Label))
			if !ok || card.Label == "" {
				return false
			}
			widest = max(widest, large.Width())
		}
	}
	room := a.W - 1
	if a.ASCII() || a.H < canvas.LargeRows || widest > 2*room {
		return false
	}
	scale := max(1, min(a.H/canvas.LargeRows, room/widest))
	large, _ := canvas.Enlarge(canvas.Tinted(ink.Fg, label))
	width := large.Width() * scale
	if widest > room { // all are condensed, so that none stands out
		width = (width + 1) / 2
	}
	ground := ink.Bg
	if a.Mono() && !ink.Marked {
		ground = role.None
	}
	a.Part(min(1, room-width), 0, width, a.H).DrawLarge(large, a.H-canvas.LargeRows*scale+scale/2, scale, ground)
	return true
}

// cardRows are the heights of the parts of a card with a picture. There is a gap on each side of the picture.
type cardRows struct{ head, gap, picture, foot, hem int }

func (r cardRows) total() int { return r.head + 2*r.gap + r.picture + r.foot + r.hem }

func (v Vote) cardRows(a canvas.Area, width int) cardRows {
	const low, tall = 15, 34
	medium, huge := canvas.MediumNumerals.Rows(), canvas.HugeNumerals.Rows()
	rows := cardRows{head: medium, foot: 1 + medium}
	switch {
	case a.H < low || a.ASCII():
		rows = cardRows{head: 1, foot: 2}
	case a.H >= tall:
		rows = cardRows{head: 1 + huge, foot: 3 + huge}
	}
	if v.sums() == nil {
		rows.foot = 0
	}
	room := a.H - rows.total()
	const smallPicture, gapsAndHem = 12, 3 // a picture that is no higher can spare no row
	kept := canvas.Clamp(room-smallPicture, 0, gapsAndHem)
	rows.picture = min(room, v.Measure(canvas.Size{W: width, H: room - kept}).H)
	rows.gap = min(1, (room-rows.picture)/2)
	if rows.foot == 1+medium {
		rows.hem = min(1, a.H-rows.total())
	}
	return rows
}

// drawHem adds half a row to the face above it, whose numerals would otherwise touch its edge.
func drawHem(row canvas.Area, face role.Role) {
	if !row.Mono() && !row.ASCII() {
		row.Fill("▀", canvas.Ink{Fg: face})
	}
}

// drawPictureCard draws a choice's picture under its letter and over its numbers.
func (v Vote) drawPictureCard(a canvas.Area, rows cardRows, choice int) {
	look := v.lookOf(a, choice)
	card := v.card(choice)
	head, rest := a.SplitTop(rows.head)
	rest, hem := rest.SplitTop(rest.H - rows.hem)
	picture, foot := rest.SplitTop(rest.H - rows.foot)
	drawHem(hem, look.face.Bg)
	badge, title := head.SplitLeft(min(a.W/2, 2*rows.head+2), 0)
	look.drawLetter(badge, choice)
	title.Fill(" ", look.face)
	notes := title.Part(0, (title.H-1)/2, title.W, 2)
	if notes.H > 1 || look.sign == "" {
		notes.Center(0, canvas.Span{Text: card.Label, Ink: look.face})
	}
	if look.sign != "" {
		notes.Center(notes.H-1, canvas.Span{Text: look.sign + " " + look.word, Ink: look.face})
	}
	if rows.gap > 0 && rows.head > 1 {
		drawHem(picture.Row(0), look.face.Bg)
		drawHem(picture.Part(0, 0, badge.W, 1), look.badge.Bg)
	}
	v.OfChoice(picture.Inset(0, rows.gap), choice)
	foot.Fill(" ", look.face)
	if card.Terms != nil {
		newSum(foot, v.sums()...).draw(foot, card.Terms, v.Answered, look.face)
	}
}
