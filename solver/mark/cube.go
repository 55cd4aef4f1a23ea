package mark

import (
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"boardwalk/solver/cube"
	"boardwalk/solver/mark/internal/bugs"
	"boardwalk/solver/mark/internal/read"
	"boardwalk/solver/text"
)

// cubeMarker holds the true arrangements of some numbers.
type cubeMarker struct {
	numbers   cube.Corners
	solutions cube.Solutions
	unique    bool
}

// Cube marks lists of arrangements against the true ones.
func Cube(numbers cube.Corners, truth cube.Solutions, unique bool) Marker {
	return newMarker(cubeMarker{numbers, truth, unique}.mark)
}

func (m cubeMarker) mark(contents string) *findings {
	var numbers []int
	for _, number := range m.numbers {
		numbers = append(numbers, int(number))
	}
	file := read.Cube(contents, numbers)
	j := newSetJudge(m, file, "arrangement", "1 4 6 7 8 5 3 2")
	j.byClass = m.unique
	forms := formsOf(file, func(_ string, a read.Answer) (entry, bool) { return m.examine(a), true })
	forms = j.withoutSteps(j.withoutUnlabelled(forms), isWorking)
	hasTheNumbers := func(e entry) bool { return e.spot != nil || e.Labelled && len(e.Values) != len(m.numbers) }
	if len(forms) > 0 && !slices.ContainsFunc(forms[0].entries(), hasTheNumbers) {
		j.doubt(forms[0].entries()[0].Line, otherInput, "none of its lists is made of the given numbers")
		return &j.findings
	}
	if file.Echo != nil {
		forms = j.withEcho(forms, m.examine(*file.Echo))
	}
	j.judge(forms)
	j.checkTotals(forms)
	return &j.findings
}

func (m cubeMarker) examine(a read.Answer) entry {
	e := entry{Answer: a, shown: text.Shorten(strings.Trim(fmt.Sprint(a.Values), "[]"))}
	var corners cube.Corners
	if len(a.Values) != len(corners) {
		e.flaw = fmt.Sprintf("it has %d numbers, not %d", len(a.Values), len(corners))
		return e
	}
	for i, value := range a.Values {
		corners[i] = int64(value)
	}
	if !slices.Equal(slices.Sorted(slices.Values(corners[:])), slices.Sorted(slices.Values(m.numbers[:]))) {
		e.flaw = "these are not the given numbers"
		return e
	}
	e = arrangement(corners)
	e.Answer = a
	if pair, found := corners.Unbalanced(); found {
		e.flaw = fmt.Sprintf("the %s face sums to %d and the %s face to %d",
			pair.Names[0], pair.Sums[0], pair.Names[1], pair.Sums[1])
	}
	return e
}

func arrangement(corners cube.Corners) entry {
	key := corners.String()
	return entry{shown: key, key: key, class: corners.Least().String(), spot: &Spot{Corners: &corners}}
}

func (m cubeMarker) count(byClass bool) *big.Int {
	return big.NewInt(int64(len(m.solutions.List(byClass))))
}

func (m cubeMarker) firstMissing(seen map[string]entry, byClass bool) entry {
	for _, each := range m.solutions.List(byClass) {
		e := arrangement(each.Corners)
		if _, known := seen[keyOf(e, byClass)]; !known {
			return e
		}
	}
	return entry{}
}

func (m cubeMarker) listed(e entry) *Spot {
	for i, each := range m.solutions.List(m.unique) {
		if keyOf(arrangement(each.Corners), m.unique) == keyOf(e, m.unique) {
			return &Spot{At: int64(i + 1)}
		}
	}
	return nil
}

func (m cubeMarker) link(first, second entry) string {
	return fmt.Sprintf("%s turns %s into it", bugs.CubeLink(*first.spot.Corners, *second.spot.Corners), first.shown)
}

func (m cubeMarker) explain(entries []entry, byClass bool) string {
	printed := map[cube.Corners]int{}
	for _, e := range entries {
		if e.spot == nil {
			return ""
		}
		printed[*e.spot.Corners] += e.Times
	}
	if byClass && len(printed) > len(m.solutions.Unique) {
		if cause := bugs.CubeSymmetry(slices.Collect(maps.Keys(printed)), len(m.solutions.All)); cause != "" {
			return cause
		}
	}
	if _, repeats := tally(entries, false); !repeats && len(printed) == len(m.solutions.All) {
		return ""
	}
	return bugs.Cube(m.numbers, printed)
}
