package scene

import (
	"boardwalk/solver/search"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// sumLayout is the layout of a line of named numbers. Each column is as wide as its widest
// value on any card, hidden or not, so that its width tells nothing and never changes.
type sumLayout struct {
	values, signs canvas.Numerals
	columns       []sumColumn
}

// sumColumn is a value with what comes before it: a sign, or some space.
type sumColumn struct{ before, width int }

func measureSum(values, signs canvas.Numerals, lines [][]search.Term) sumLayout {
	s := sumLayout{values: values, signs: signs}
	for _, terms := range lines {
		for i, term := range terms {
			if i == len(s.columns) {
				s.columns = append(s.columns, sumColumn{})
			}
			column := &s.columns[i]
			column.width = max(column.width, values.Width(canvas.Normal(term.Value)))
			switch {
			case term.Sign != "":
				column.before = signs.Width(signOf(term, signs))
			case i > 0:
				column.before = max(2, signs.Width(canvas.Normal("+"))/2)
			}
			// A name may lean over the signs on both sides of its value, but not over space.
			if isLast := i == len(terms)-1; !values.Large() || term.Sign == "" && (isLast || terms[i+1].Sign == "") {
				column.width = max(column.width, canvas.TextWidth(term.Name))
			}
			if i == len(terms)-1 && values.Large() { // a large line may lose its last column, which must be a gap
				column.width = max(column.width, canvas.TextWidth(term.Name)+1)
			}
		}
	}
	return s
}

func signOf(term search.Term, size canvas.Numerals) canvas.Span {
	if size.Large() {
		return canvas.Normal(term.Sign)
	}
	return canvas.Normal(" " + term.Sign + " ")
}

func (s sumLayout) width() (width int) {
	for _, column := range s.columns {
		width += column.before + column.width
	}
	return width
}

// newSum lays some lines out as large as an area allows. The signs give way before the numbers do.
func newSum(a canvas.Area, lines ...[]search.Term) sumLayout {
	huge, tall, medium, narrow := canvas.HugeNumerals, canvas.TallNumerals, canvas.MediumNumerals, canvas.NarrowNumerals
	sizes := [][2]canvas.Numerals{
		{huge, huge}, {huge, medium}, {tall, medium}, {medium, medium}, {medium, narrow}, {narrow, narrow},
	}
	for _, size := range sizes {
		if s := measureSum(size[0], size[1], lines); !a.ASCII() && s.width() <= a.W+1 && s.values.Rows() < a.H {
			return s
		}
	}
	return measureSum(canvas.Numerals{}, canvas.Numerals{}, lines)
}

// spreadOver shares out some of the width that is left among the values that no sign joins.
func (s sumLayout) spreadOver(width int, terms []search.Term) sumLayout {
	const most = 6
	extra := canvas.Clamp((width-s.width())/(len(terms)+1), 0, most)
	for i, term := range terms {
		if i > 0 && term.Sign == "" {
			s.columns[i].before += extra
		}
	}
	return s
}

// givenWidth is the room in which some terms are drawn large.
func givenWidth(terms []search.Term) int {
	return measureSum(canvas.MediumNumerals, canvas.MediumNumerals, [][]search.Term{terms}).width()
}

// ShownValue is a question mark for a hidden term, until the answer is shown.
func ShownValue(term search.Term, answered bool) string {
	if term.Hidden && !answered {
		return "?"
	}
	return term.Value
}

// draw writes each value under its name.
func (s sumLayout) draw(a canvas.Area, terms []search.Term, answered bool, ink canvas.Ink) {
	names, line := a.Centered(canvas.Size{W: a.W, H: 1 + s.values.Rows()}).SplitTop(1)
	x := max(0, a.W+1-s.width()) / 2
	for i, term := range terms {
		column := s.columns[i]
		if term.Sign != "" {
			s.signs.Write(line, x, canvas.Span{Text: signOf(term, s.signs).Text, Ink: ink})
		}
		x += column.before
		value := canvas.Span{Text: ShownValue(term, answered), Ink: ink}
		if term.Hidden {
			value.Ink.Fg = role.Current
		}
		s.values.Write(line, x+(column.width-s.values.Width(value))/2, value)
		name := canvas.Span{Text: term.Name, Ink: ink}
		names.Write(max(0, x+(column.width-canvas.TextWidth(term.Name))/2), 0, name)
		x += column.width
	}
}
