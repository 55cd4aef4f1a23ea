package searchview

import (
	"fmt"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/scene"
)

// work is what the two searches are compared by.
func (t TreeAt) work() int {
	if t.Search.seeksPath() {
		return t.Moment.Expansions()
	}
	return t.Moment.Nodes
}

// finished reports whether the moment shows all that the search would ever do.
func (t TreeAt) finished() bool {
	outcome := t.Moment.Outcome
	return t.Moment.Ended() && outcome != search.Stopped && outcome != search.Limit
}

func (t TreeAt) sayWork() string {
	m := t.Moment
	name, solutions := t.Search.title, len(m.Solutions(tree.None))
	work := text.Count(t.work(), "node")
	switch {
	case m.Ended() && !t.finished():
		return fmt.Sprintf("%s is cut short after %s", name, work)
	case !t.Search.seeksPath() && t.finished():
		return fmt.Sprintf("%s finds %s in %s", name, text.Count(solutions, "solution"), work)
	case !t.Search.seeksPath():
		return fmt.Sprintf("%s has found %s in %s", name, text.Count(solutions, "solution"), work)
	case solutions > 0:
		return fmt.Sprintf("%s finds %s after expanding %s", name, t.pathWords(), work)
	case t.finished() && m.Outcome == search.CutOff:
		return fmt.Sprintf("%s is cut off after expanding %s", name, work)
	case t.finished():
		return fmt.Sprintf("%s finds no solution after expanding %s", name, work)
	}
	return fmt.Sprintf("%s has expanded %s", name, work)
}

// pathWords names the path that has been found.
func (t TreeAt) pathWords() string {
	if cost := t.Search.path.PathCost(t.Moment); cost != "" {
		return "a path of cost " + cost
	}
	return text.Count(PathMoves(t.Moment), "move")
}

func (t Tree) sayVersus() scene.Sentence {
	both := t.sayWork() + ". " + t.Versus.sayWork()
	if !t.finished() || !t.Versus.finished() || min(t.work(), t.Versus.work()) == 0 {
		return scene.Say("%s.", both)
	}
	difference := compareWork(t.work(), t.Versus.work())
	return scene.Say("%s: %s.", both, difference).Stress(search.Neutral, difference)
}

// compareWork says how the second amount stands to the first.
func compareWork(first, second int) string {
	ratio := float64(second) / float64(first)
	percent := fmt.Sprintf("%.0f%%", 100*max(ratio-1, 1-ratio))
	switch {
	case first == second:
		return "just as many"
	case ratio >= 2:
		return roundedRatio(ratio) + " times as many"
	case ratio <= 0.5:
		return roundedRatio(1/ratio) + " times fewer"
	case percent == "0%":
		return "nearly as many"
	case ratio > 1:
		return percent + " more"
	}
	return percent + " fewer"
}

func roundedRatio(ratio float64) string {
	if ratio < 9.95 {
		return fmt.Sprintf("%.1f", ratio)
	}
	return text.Number(int64(ratio + 0.5))
}
