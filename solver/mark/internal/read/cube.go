package read

import (
	"slices"

	"boardwalk/solver/text"
)

// Arrangement is the form of a cube's answer.
const Arrangement = "arrangement"

const corners = 8

var cornerNames = text.Pattern(`(?i)\b[a-z]\[?[0-8]\]?\s*[=:]`)

// cubeFile is the state of reading one file of arrangements.
type cubeFile struct {
	List
	numbers []int
	partial Answer // the corners so far of one that takes several lines
}

// Cube reads the arrangements of some numbers, and the totals, in a file.
func Cube(contents string, numbers []int) *List {
	f := &cubeFile{numbers: numbers}
	var closing line
	for l := range f.lines(cornerNames().ReplaceAllString(text.Plain(contents), " ")) {
		if l.isBlank() {
			continue
		}
		closing = line{}
		if !f.readLine(l) {
			f.readTotals(l, l.figures(f.above), 0)
			f.addProse(l)
			if !f.above.awaitsValue() {
				closing = l
			}
		}
		f.movePast(l)
	}
	f.dropPartial()
	f.readClosingNumber(closing, 0)
	f.settleUnfit()
	return &f.List
}

// readLine reports whether the line had answers.
func (f *cubeFile) readLine(l line) bool {
	label, labelled := f.labelOn(l, "arrangement")
	if !labelled {
		return f.readLists(l)
	}
	f.dropPartial()
	taken := f.readWholeList(l, label) || f.readLists(l)
	f.checkFit(label, fitOfNumbers(label), "an arrangement", taken)
	return taken
}

// readWholeList takes a label's numbers for one arrangement, unless they make several or may be a face.
func (f *cubeFile) readWholeList(l line, label label) bool {
	values := label.numbers()
	if len(values)%corners == 0 || len(values) == corners/2 {
		return false
	}
	f.add(Arrangement, Answer{Line: l.number, Values: values})
	return true
}

func (f *cubeFile) readLists(l line) bool {
	if o, ok := l.object(); ok && o.Corners != nil {
		f.add(Arrangement, Answer{Line: l.number, Values: o.Corners})
		return true
	}
	found := false
	for _, r := range l.runs {
		values := f.cornersIn(l, r)
		switch {
		case len(values) >= corners-1:
			f.dropPartial()
			f.take(l, values)
			found = true
		case len(values) == corners/2 && !l.works:
			f.addFace(l, values)
			found = true
		case len(values) == 2 && l.isBare() && f.holds(values):
			f.Doubts.add(l.number, text.Quote(l.text)+" may be part of a drawn cube, whose corners have no known order")
		}
	}
	return found
}

// holds reports whether each of some values is among the given numbers.
func (f *cubeFile) holds(values []int) bool {
	return !slices.ContainsFunc(values, func(value int) bool { return !slices.Contains(f.numbers, value) })
}

// cornersIn returns the numbers of a run that may be corners.
func (f *cubeFile) cornersIn(l line, r run) []int {
	caption := f.caption(l)
	last := l.tokens[r.last].text
	hasOneMore := len(r.values) == corners+1 && !r.bracketed
	switch {
	case len(r.values) <= 2 && len(last) == corners && (l.isBare() || caption.announces || caption.asks):
		return digitsOf(last) // "14678532"
	case hasOneMore && f.areTheNumbers(r.values[:corners]) && !f.areTheNumbers(r.values[1:]):
		return r.values[:corners] // a sum follows
	case hasOneMore && r.values[0] >= 0:
		return r.values[1:] // a spreadsheet's first column
	}
	return r.values
}

func (f *cubeFile) areTheNumbers(values []int) bool {
	return slices.Equal(slices.Sorted(slices.Values(values)), slices.Sorted(slices.Values(f.numbers)))
}

func (f *cubeFile) take(l line, values []int) {
	caption := f.caption(l)
	calledInput := (caption.asks || caption.echoes) && !caption.announces
	if calledInput && f.count == 0 && slices.Equal(values, f.numbers) {
		f.Take(l.number, l.number)
		if caption.asks && f.Echo == nil {
			f.Echo = &Answer{Line: l.number, Last: l.number, Values: values, Times: 1}
		}
		return
	}
	each := len(values)
	if each%corners == 0 {
		each = corners
	}
	for part := range slices.Chunk(values, each) {
		f.add(Arrangement, Answer{Line: l.number, Values: part, Working: l.works, Unsure: each != corners})
	}
}

// addFace joins two lists of four. Which corners they stand for is a guess, so they can never fail.
func (f *cubeFile) addFace(l line, values []int) {
	if f.partial.Line == 0 {
		f.partial = Answer{Line: l.number, Unsure: true, Labelled: l.number == f.labelledLine}
	}
	f.partial.Values = append(f.partial.Values, values...)
	f.partial.Last = l.number
	if len(f.partial.Values) == corners {
		f.add(Arrangement+" in two faces", f.partial)
		f.partial = Answer{}
	}
}

func (f *cubeFile) dropPartial() {
	switch {
	case f.partial.Labelled:
		f.Misfits.add(f.partial.Line, "it has 4 numbers, and an arrangement has 8")
	case f.partial.Line > 0 && f.holds(f.partial.Values):
		f.Doubts.add(f.partial.Line, "these four numbers may be half of an arrangement")
	}
	f.partial = Answer{}
}
