package queensview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
	"boardwalk/views/plain"
)

// Compare is the Queens screen in Compare mode.
type Compare struct {
	Size    int
	Results []queens.Result
	Growth  []queens.Growth
}

func (q Compare) race() scene.Race {
	const triedColumn, timeColumn = 2, 3
	r := scene.Race{Title: fmt.Sprintf("Searches on %d × %[1]d", q.Size), Heads: plain.QueensHeads, Work: triedColumn}
	r.Next = timeColumn
	r.Note = q.units()
	for _, result := range q.Results {
		row := scene.RaceRow{
			Name:    result.Algorithm.Title,
			Cells:   plain.QueensCells(result),
			Work:    result.Search.Tried,
			Outcome: result.Outcome,
		}
		r.Rows = append(r.Rows, row)
	}
	return r
}

// units says what is tried, since it is not the same for every search.
func (q Compare) units() string {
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

func (q Compare) Headline() []widget.Stat { return nil }

// DrawProjected keeps only the work and the time, and sets the searches for one solution apart from those for all.
func (q Compare) DrawProjected(a canvas.Area) {
	first, all := q.workOnly("To the first solution", false), q.workOnly("To find them all", true)
	first.Note = q.units()
	spare := a.H - first.Height() - all.Height()
	if len(first.Rows) == 0 || len(all.Rows) == 0 || spare < 0 {
		q.race().DrawProjected(a)
		return
	}
	extra := (spare + 2) / len(q.Results) // lines for each row; each part's last row needs one fewer
	firstRows := first.Height() + max(0, extra*len(first.Rows)-1)
	allRows := all.Height() + max(0, extra*len(all.Rows)-1)
	top, bottom := a.Centered(canvas.Size{W: a.W, H: firstRows + allRows}).SplitTop(firstRows)
	first.Draw(top)
	all.Draw(bottom)
}

// workOnly is the part of the race that seeks all solutions, or one. It names a status only if that is news.
func (q Compare) workOnly(title string, whole bool) scene.Race {
	r := scene.Race{Title: title, Heads: []string{"", "tried", canvas.PadLeft("time", len("0.01 ms"))}, Work: 1}
	for _, result := range q.Results {
		r.MostWork = max(r.MostWork, result.Search.Tried)
		if result.Whole != whole {
			continue
		}
		status := ""
		if result.Outcome != search.Found && result.Outcome != search.Exhausted {
			status = scene.Status{Outcome: result.Outcome}.String()
		}
		r.Rows = append(r.Rows, scene.RaceRow{
			Name:    result.Algorithm.Title,
			Cells:   []string{status, text.Number(result.Search.Tried), text.Duration(result.Elapsed)},
			Work:    result.Search.Tried,
			Outcome: result.Outcome,
		})
	}
	// The two parts' bars start in one column, so that their lengths compare.
	r.Heads[1] = canvas.PadLeft("tried", len(text.Number(r.MostWork)))
	return r
}

func (q Compare) Draw(a canvas.Area) {
	r := q.race()
	top, rest := a.SplitTop(r.Height())
	growth := Growth{Size: q.Size, Growth: q.Growth}
	if len(q.Growth) == 0 || !growth.fits(rest.Size) {
		r.DrawInPane(a)
		return
	}
	r.Draw(top)
	growth.Draw(rest)
}

func (q Compare) with(outcome search.Outcome) []queens.Result {
	return slices.DeleteFunc(slices.Clone(q.Results), func(r queens.Result) bool { return r.Outcome != outcome })
}

func (q Compare) Sentence() scene.Sentence {
	switch {
	case len(q.with(search.Running)) > 0:
		return scene.Sentence{Text: scene.StillRacing(len(q.with(search.Running)), len(q.Results))}
	case len(q.with(search.Found)) > 0:
		return sayVerdict(q.verdict())
	case slices.ContainsFunc(q.with(search.Exhausted), func(r queens.Result) bool { return r.Search.Solutions > 0 }):
		return q.verdictOnAll()
	case len(q.with(search.Exhausted)) > 0:
		return scene.SayNoSolution(".")
	case len(q.with(search.Stuck)) > 0:
		return scene.Say("No search found a solution, but each row is one random run: t runs many.")
	case !slices.ContainsFunc(q.Results, func(r queens.Result) bool { return !r.Whole }):
		return scene.Say("Every search was stopped before it had found them all.")
	}
	return scene.Say("Every search was stopped before its first solution.")
}

// verdictOnAll is for a race that has only the searches for every solution.
func (q Compare) verdictOnAll() scene.Sentence {
	best := slices.MinFunc(q.with(search.Exhausted), byWork)
	said := scene.Say("To find %s, no search tried fewer than %s: %s. ",
		text.Count(best.Search.Solutions, "solution"), best.Algorithm.Title, text.Number(best.Search.Tried))
	return sayVerdict(said.Text + compareTimes)
}

const compareTimes = "Compare the times as well."

func sayVerdict(said string) scene.Sentence {
	untimed := strings.TrimSuffix(said, compareTimes)
	return scene.Sentence{Text: strings.TrimSpace(said), OnPage: strings.TrimSpace(untimed)}
}

func byWork(a, b queens.Result) int { return cmp.Compare(a.Search.Tried, b.Search.Tried) }

// verdict names a winner only among the complete searches, since one random run proves nothing.
func (q Compare) verdict() (said string) {
	isRandom := func(r queens.Result) bool { return !r.Algorithm.Complete }
	anyRandom := slices.ContainsFunc(q.Results, isRandom)
	if found := slices.DeleteFunc(q.with(search.Found), isRandom); len(found) > 0 {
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
		said += compareTimes
	}
	return said
}
