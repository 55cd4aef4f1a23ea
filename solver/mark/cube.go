package mark

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"boardwalk/solver/cube"
	"boardwalk/solver/text"
)

var cornerNames = regexp.MustCompile(`(?i)\ba\[?[0-7]\]?\s*[=:]`)

// Cube marks lists of arrangements against the true ones.
func Cube(numbers cube.Corners, truth cube.Solutions, unique bool) Marker {
	keyOf := func(corners cube.Corners) string {
		if unique {
			corners = corners.Least()
		}
		return corners.String()
	}
	return func(contents string) Report {
		set := newAnswerSet("arrangement", unique)
		answered := false
		echo := 0 // the line of the input's echo, which may also be the first answer
		for l := range linesOf(cornerNames.ReplaceAllString(text.Plain(contents), " ")) {
			for _, list := range cubeLists(l) {
				if !answered && echo == 0 && slices.Equal(list, numbers[:]) &&
					(l.prompted || strings.Contains(strings.ToLower(l.caption), "numbers")) {
					echo = l.number
					continue
				}
				answered = true
				if why := cubeFlaw(list, numbers); why != "" {
					set.invalid(l.number, strings.Trim(fmt.Sprint(list), "[]"), why)
				} else {
					set.add(l.number, cube.Corners(list).String(), keyOf(cube.Corners(list)))
				}
			}
		}
		if _, seen := set.seen[keyOf(numbers)]; echo > 0 && !seen && numbers.Balanced() &&
			(answered || len(truth.List(unique)) == 1) {
			set.seen[keyOf(numbers)], answered = echo, true
		}
		wanted := truth.List(unique)
		if !answered {
			return withoutAnswers(contents, "arrangement", "1 4 6 7 8 5 3 2", int64(len(wanted)))
		}
		return set.finish(big.NewInt(int64(len(wanted))), func(yield func(string, string) bool) {
			for i := 0; i < len(wanted) && yield(keyOf(wanted[i].Corners), wanted[i].Corners.String()); {
				i++
			}
		})
	}
}

// cubeLists returns the lists on a line that are about the length of an arrangement.
func cubeLists(l line) [][]int64 {
	const corners = len(cube.Corners{})
	if o, ok := l.object(); ok && o.Corners != nil {
		return [][]int64{o.Corners}
	}
	lists := bracketed(l.whole)
	if len(lists) == 0 {
		rest, _, _ := strings.Cut(l.rest, "#")
		words := tokens(rest)
		list, _ := integers(words)
		if len(words) == 1 && len(words[0]) == corners && (l.prompted || solutionTag.MatchString(l.caption)) {
			list, _ = digitsOf(words[0])
		}
		if all := tokens(l.whole); len(list) < 2 && len(all) > corners &&
			!strings.ContainsAny(all[corners][:1], "-0123456789") {
			list, _ = integers(all[:corners]) // words follow the numbers
		}
		if len(list) == corners+1 && list[0] > 0 {
			list = list[1:] // a spreadsheet's first column
		}
		lists = [][]int64{list}
	}
	return slices.DeleteFunc(lists, func(list []int64) bool { return len(list) < corners-1 || len(list) > corners+1 })
}

func cubeFlaw(list []int64, numbers cube.Corners) string {
	switch {
	case len(list) != len(numbers):
		return fmt.Sprintf("it has %d numbers, not %d", len(list), len(numbers))
	case !slices.Equal(slices.Sorted(slices.Values(list)), slices.Sorted(slices.Values(numbers[:]))):
		return "these are not the given numbers"
	}
	if pair, found := cube.Corners(list).Unbalanced(); found {
		return fmt.Sprintf("the %s face sums to %d and the %s face to %d",
			pair.Names[0], pair.Sums[0], pair.Names[1], pair.Sums[1])
	}
	return ""
}
