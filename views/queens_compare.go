package views

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/widget"
	"boardwalk/views/plain"
)

// QueensCompare is the Queens screen in Compare mode.
type QueensCompare struct {
	Size    int
	Results []queens.Result
	Growth  []queens.Growth
}

func (q QueensCompare) race() race {
	const triedColumn, timeColumn = 2, 3
	r := race{title: fmt.Sprintf("Searches on %d × %[1]d", q.Size), heads: plain.QueensHeads, work: triedColumn}
	r.next = timeColumn
	r.note = q.units()
	for _, result := range q.Results {
		row := raceRow{
			name:    result.Algorithm.Title,
			cells:   plain.QueensCells(result),
			work:    result.Search.Tried,
			outcome: result.Outcome,
		}
		r.rows = append(r.rows, row)
	}
	return r
}

// units says what is tried, since it is not the same for every search.
func (q QueensCompare) units() string {
	var names []string
	for _, result := range q.Results {
		name := result.Algorithm.Name
		if !result.Whole && (name == queens.Permutation.Name || name == queens.Genetic.Name) {
			names = append(names, name)
		}
	}
	if names == nil {
		return "the work is in squares tried"
	}
	if len(names) == 1 {
		return names[0] + " tries boards, the rest squares"
	}
	return text.List(names, "and") + " try boards, the rest squares"
}

func (q QueensCompare) headline() []widget.Stat { return nil }

// drawProjected keeps only the work and the time, and sets the searches for one solution apart from those for all.
func (q QueensCompare) drawProjected(a canvas.Area) {
	first, all := q.workOnly("To the first solution", false), q.workOnly("To find them all", true)
	first.note = q.units()
	spare := a.H - first.height() - all.height()
	if len(first.rows) == 0 || len(all.rows) == 0 || spare < 0 {
		q.race().drawProjected(a)
		return
	}
	extra := (spare + 2) / len(q.Results) // lines for each row; each part's last row needs one fewer
	firstRows := first.height() + max(0, extra*len(first.rows)-1)
	allRows := all.height() + max(0, extra*len(all.rows)-1)
	top, bottom := a.Centered(canvas.Size{W: a.W, H: firstRows + allRows}).SplitTop(firstRows)
	first.draw(top)
	all.draw(bottom)
}

// workOnly is the part of the race that seeks all solutions, or one. It names a status only if that is news.
func (q QueensCompare) workOnly(title string, whole bool) race {
	r := race{title: title, heads: []string{"", "tried", canvas.PadLeft("time", len("0.01 ms"))}, work: 1}
	for _, result := range q.Results {
		r.mostWork = max(r.mostWork, result.Search.Tried)
		if result.Whole != whole {
			continue
		}
		status := ""
		if result.Outcome != search.Found && result.Outcome != search.Exhausted {
			status = Status{Outcome: result.Outcome}.String()
		}
		r.rows = append(r.rows, raceRow{
			name:    result.Algorithm.Title,
			cells:   []string{status, text.Number(result.Search.Tried), text.Duration(result.Elapsed)},
			work:    result.Search.Tried,
			outcome: result.Outcome,
		})
	}
	// The two parts' bars start in one column, so that their lengths compare.
	r.heads[1] = canvas.PadLeft("tried", len(text.Number(r.mostWork)))
	return r
}

func (q QueensCompare) draw(a canvas.Area) {
	r := q.race()
	top, rest := a.SplitTop(r.height())
	growth := QueensGrowth{Size: q.Size, Growth: q.Growth}
	if len(q.Growth) == 0 || !growth.fits(rest.Size) {
		r.drawInPane(a)
		return
	}
	r.draw(top)
	growth.draw(rest)
}

func (q QueensCompare) with(outcome search.Outcome) []queens.Result {
	return slices.DeleteFunc(slices.Clone(q.Results), func(r queens.Result) bool { return r.Outcome != outcome })
}

func (q QueensCompare) sentence() sentence {
	switch {
	case len(q.with(search.Running)) > 0:
		return sentence{text: stillRacing(len(q.with(search.Running)), len(q.Results))}
	case len(q.with(search.Found)) > 0:
		return sentence{text: strings.TrimSpace(q.verdict())}
	case len(q.with(search.Exhausted)) > 0:
		return sayNoSolution(".")
	case len(q.with(search.Stuck)) > 0:
		return say("No search found a solution, but each row is one random run: t runs many.")
	}
	return say("Every search was stopped before its first solution.")
}

// verdict names a winner only among the complete searches, since one random run proves nothing.
func (q QueensCompare) verdict() (said string) {
	isRandom := func(r queens.Result) bool { return !r.Algorithm.Complete }
	anyRandom := slices.ContainsFunc(q.Results, isRandom)
	if found := slices.DeleteFunc(q.with(search.Found), isRandom); len(found) > 0 {
		byWork := func(a, b queens.Result) int { return cmp.Compare(a.Search.Tried, b.Search.Tried) }
		best := slices.MinFunc(found, byWork)
		ties := func(r queens.Result) bool { return r.Algorithm.Name != best.Algorithm.Name && byWork(r, best) == 0 }
		said = "No complete search tried fewer than " + best.Algorithm.Title
		if !slices.ContainsFunc(found, ties) && len(found) > 1 {
			said = best.Algorithm.Title + " tried the least of the complete searches"
		}
		said += ": " + text.Number(best.Search.Tried) + ". "
	}
	if anyRandom {
		said += "A local search shows one random run; t runs many. "
	}
	switch {
	case len(q.with(search.Stopped)) > 0 && !anyRandom:
		said += "A search is stopped by Esc, or after " + text.Number(queens.RaceSteps) + " steps."
	case !anyRandom:
		said += "Compare the times as well."
	}
	return said
}
