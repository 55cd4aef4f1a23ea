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
	const triedColumn = 2
	r := race{title: fmt.Sprintf("Searches on %d × %[1]d", q.Size), heads: plain.QueensHeads, work: triedColumn}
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
		return "tried: squares"
	}
	return "tried: squares; boards in " + text.List(names, "and")
}

func (q QueensCompare) headline() []widget.Stat { return nil }

func (q QueensCompare) drawProjected(a canvas.Area) { q.race().drawProjected(a) }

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
		return noSolution(".")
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
