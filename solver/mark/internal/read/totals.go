package read

import (
	"slices"
	"strings"

	"boardwalk/solver/text"
)

// Total is a stated number of answers.
type Total struct {
	Line     int
	Value    int64
	Unique   bool // it is said to count unique or distinct answers
	Unsure   bool // it may count something else
	Labelled bool // it stands on a line of the format to hand out
	Size     int  // of the queens board that it is about
	SoFar    int  // how many answers stand before it
}

const answerNouns = `(solutions|solution s|arrangements|permutations|perms|ways|placements|configurations|answers|` +
	`results|anagrams|orderings|boards)`

var (
	// countedAfter matches the words after a total, as in "92 distinct solutions".
	countedAfter = text.Pattern(`^((unique|distinct|different|valid|possible|total|fundamental|such|` +
		`correct|non|equivalent|symmetric) )*(` + answerNouns + `|solution|arrangement|permutation|unique$)\b`)
	// countedBefore matches the words before one, as in "Number of solutions: 92".
	countedBefore = text.Pattern(answerNouns + `|(solution|permutation) ?(count|total)|^unique$`)
	vagueTotal    = text.Pattern(`^(the )?(total|count|total count|found|total found|total number)( is)?$`)
	otherFigure   = anyWord(`time|nodes?|calls|tried|checked|tested|examined|explored|visited|steps?|max|maximum|` +
		`limit|first|last|showing|more|per|so far|swaps|length|skipped|removed|duplicates|rejected|considered|` +
		`evaluated|population|size|n|sum|expected|top`)
)

// readTotals takes a line's stated totals, and reports whether it had any.
func (l *List) readTotals(ln line, figures []figure, size int) bool {
	before := len(l.Totals)
	label, labelled := ln.labelled("total")
	if labelled && len(figures) > 0 && lastWord(figures[0].before) == "total" {
		figures[0].before = "total" // less any prompt
	}
	taken := false
	for _, f := range figures {
		if total, ok := totalOf(ln, f); ok {
			taken = true
			total.Labelled = labelled
			total.Size = size
			total.SoFar = l.count
			l.addTotal(total)
		}
	}
	if labelled && !otherFigure().MatchString(strings.ToLower(label.value)) {
		l.checkFigure(label, "a total", taken || ln.denies)
	}
	if ln.denies && !taken {
		l.addTotal(Total{Line: ln.number, Size: size, SoFar: l.count})
	}
	return len(l.Totals) > before
}

// totalOf reads a figure as a number of answers, if the words beside it say so.
func totalOf(ln line, f figure) (Total, bool) {
	total := Total{Line: ln.number, Value: f.value}
	nearest := lastWord(f.before)
	counted := countedAfter().FindString(f.after)
	labelled := countedBefore().MatchString(f.before)
	said := f.before
	switch {
	case !f.afterColon && slices.Contains([]string{"solution", "permutation", "arrangement"}, nearest):
		return Total{}, false // "Solution 3"
	case counted != "" && (!f.afterColon || !labelled): // "92 solutions"
		next := firstWord(strings.TrimSpace(strings.TrimPrefix(f.after, counted)))
		if otherFigure().MatchString(nearest) || otherFigure().MatchString(next) {
			return Total{}, false // "first 3 solutions"
		}
		said = counted
		total.Unsure = strings.HasSuffix(counted, "boards")
	case otherFigure().MatchString(f.before):
		return Total{}, false
	case labelled && (f.afterColon || isLinking(nearest) && f.after == ""): // "Solutions: 92"
		total.Unsure = ln.isBare() || ln.asks
	case f.before == "of" && f.after == "" && ln.announces: // "Solution 3 of 92"
	case vagueTotal().MatchString(f.before) && f.after == "": // "Count: 92"
		total.Unsure = !strings.Contains(f.before, "total")
	default:
		return Total{}, false
	}
	total.Unique = mentions(said, "unique distinct different fundamental equivalent symmetr")
	return total, true
}

func isLinking(word string) bool {
	return slices.Contains([]string{"is", "are", "was", "found", "solutions", "permutations", "count"}, word)
}

// addTotal drops an earlier total that only counted the answers as they came.
func (l *List) addTotal(total Total) {
	l.Take(total.Line, total.Line)
	if n := len(l.Totals); n > 0 {
		last := l.Totals[n-1]
		running := total.Value == last.Value+1 && total.SoFar > last.SoFar
		if last.Size == total.Size && last.Unique == total.Unique && (running || last.Value == total.Value) {
			l.Totals = l.Totals[:n-1]
		}
	}
	if len(l.Totals) < mostKept {
		l.Totals = append(l.Totals, total)
	}
}

// readClosingNumber takes a bare number on the last line, which is how many programs give their total.
func (l *List) readClosingNumber(last line, size int) {
	if last.content != nil && len(last.tokens) == 1 && last.tokens[0].kind == whole {
		value := int64(last.tokens[0].value())
		l.addTotal(Total{Line: last.number, Value: value, Unsure: true, Size: size, SoFar: l.count})
	}
}
