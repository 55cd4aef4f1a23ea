package suite

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"boardwalk/solver/mark"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

// worth is the points for so many cases, to two decimals.
func (w Reporter) worth(cases int) float64 {
	return math.Round(100*float64(w.Points*cases)/float64(len(w.Cases))) / 100
}

func (w Reporter) points(rs Results) string {
	return strconv.FormatFloat(w.worth(len(rs)), 'f', -1, 64)
}

// firstFault words what went wrong first, or is "".
func (o Outcome) firstFault() string {
	r, found := o.firstToMend()
	switch {
	case !found:
		return ""
	case r.ran == nil:
		return r.Faults[0]
	}
	return "on " + r.name() + ", " + r.Faults[0]
}

func names(rs Results) (list []string) {
	for _, r := range rs {
		list = append(list, r.name())
	}
	return list
}

var signs = map[mark.Verdict]string{mark.Pass: ".", mark.Fail: "F", Timeout: "T", Crash: "C", mark.Unreadable: "?"}

const signLegend = "Each case is one sign: . pass, F fail, T timeout, C crash, ? unreadable."

// Table has a row for each student, and then counts the causes and names those who need a person's review.
func (w Reporter) Table(outcomes []Outcome) string {
	const longestFinding = 70
	rows := [][]string{{"student", "points", "cases", "likely cause, or first fault"}}
	for _, o := range outcomes {
		var cases string
		for _, r := range o.Results {
			cases += signs[r.Verdict]
		}
		points := fmt.Sprintf("%s/%d", w.points(o.Results.With(mark.Pass)), w.Points)
		finding, _, _ := strings.Cut(cmp.Or(o.Cause, o.firstFault(), strings.Join(o.Notes, "; ")), "; ")
		finding = ansi.Truncate(text.Safe(finding), longestFinding, "…")
		rows = append(rows, []string{text.Safe(o.Program), points, cases, finding})
	}
	return aligned(rows) + "\n" + signLegend + "\n" + w.classSummary(outcomes)
}

func aligned(rows [][]string) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for column, cell := range row {
			widths[column] = max(widths[column], ansi.StringWidth(cell))
		}
	}
	var out strings.Builder
	for _, row := range rows {
		var line string
		for column, cell := range row {
			line += padded(cell, widths[column]+2)
		}
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return out.String()
}

func (w Reporter) classSummary(outcomes []Outcome) string {
	passed := 0
	causes := map[string]int{}
	var reviews string
	for _, o := range outcomes {
		if o.Passed() {
			passed++
		}
		if o.Cause != "" {
			causes[o.Cause]++
		}
		if unread := o.Results.With(mark.Unreadable); len(unread) > 0 {
			reviews += fmt.Sprintf("  %s: %s, worth %s\n",
				text.Safe(o.Program), text.Count(len(unread), "case"), w.points(unread))
		}
	}
	out := fmt.Sprintf("%s, of which %d passed every case.\n", text.Count(len(outcomes), "program"), passed)
	commonestFirst := func(a, b string) int { return cmp.Or(causes[b]-causes[a], cmp.Compare(a, b)) }
	for _, cause := range slices.SortedFunc(maps.Keys(causes), commonestFirst) {
		out += fmt.Sprintf("  %s: %s\n", text.Count(causes[cause], "program"), text.Safe(cause))
	}
	if reviews != "" {
		out += "\nA person must mark these unreadable cases, which have no points yet:\n" + reviews
	}
	return out
}

// CSV has a row for each program, which ends with its verdict on each case.
func (w Reporter) CSV(outcomes []Outcome) string {
	heading := []string{"program", "points", "max_points", "points_to_review", "review"}
	for _, verdict := range verdicts {
		heading = append(heading, string(verdict))
	}
	heading = append(heading, "cause", "first_fault", "notes", "command")
	for _, each := range w.Cases {
		heading = append(heading, "case "+each.name())
	}
	rows := [][]string{heading}
	for _, o := range outcomes {
		unread := o.Results.With(mark.Unreadable)
		row := []string{
			o.Program, w.points(o.Results.With(mark.Pass)), strconv.Itoa(w.Points),
			w.points(unread), strings.Join(names(unread), "; "),
		}
		for _, verdict := range verdicts {
			row = append(row, strconv.Itoa(len(o.Results.With(verdict))))
		}
		first, _ := o.firstToMend()
		row = append(row, o.Cause, o.firstFault(), strings.Join(o.Notes, "; "), first.Command)
		for _, r := range o.Results {
			row = append(row, string(r.Verdict))
		}
		rows = append(rows, row)
	}
	return plain.CSV(rows)
}
