package mark

import (
	"cmp"
	"slices"
	"strings"

	"boardwalk/solver/mark/internal/replay"
	"boardwalk/solver/route"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
)

// longestRun is the most steps of a search that no file's own order bounds.
const longestRun = 2_000_000

// runFor stops a search after so many steps, or once it is sure never to end.
func (m *routeMarker) runFor(a statespace.Algorithm, p route.Problem, steps int64) statespace.Result {
	problem := p.ToSearch()
	problem.StopsEndless = true
	state, outcome := a.For(problem).Drive(m.ctx, problem, search.Watch[statespace.Snapshot]{Steps: steps})
	return statespace.Result{Algorithm: a, Problem: problem, Outcome: outcome, Snapshot: state}
}

// heuristics lists those that a right program may use. On a grid that is any distance, unless one was named.
func (m *routeMarker) heuristics(a statespace.Algorithm) []route.Heuristic {
	own := m.problem.Heuristic
	switch {
	case !a.Informed || own != 0 || !m.problem.Map.IsGrid():
		return []route.Heuristic{own}
	case m.problem.Map.HasDiagonals():
		return []route.Heuristic{own, route.StraightLine}
	}
	return []route.Heuristic{own, route.StraightLine, route.Octile}
}

func (m *routeMarker) orders() (orders []route.Order) {
	spellings := []string{"alphabetical", "given"}
	if m.problem.Map.IsGrid() {
		spellings = strings.Fields("UDLR UDRL ULDR ULRD URDL URLD DULR DURL DLUR DLRU DRUL DRLU " +
			"LUDR LURD LDUR LDRU LRUD LRDU RUDL RULD RDUL RDLU RLUD RLDU")
	}
	for _, spelling := range spellings {
		order, _ := route.ParseOrder(spelling)
		orders = append(orders, order)
	}
	return orders
}

// variants lists the problem under every rule that a search follows, the nearest to the task's own first.
func (m *routeMarker) variants(a statespace.Algorithm) (variants []route.Problem) {
	p := m.problem
	for _, p.Heuristic = range m.heuristics(a) {
		for _, p.Rules.Skip = range statespace.Skips {
			for _, p.Rules.Ties = range statespace.TieRules {
				if followed := a.Follows(p.Rules); followed.Skip != p.Rules.Skip || followed.Ties != p.Rules.Ties {
					continue
				}
				for _, p.Order = range m.orders() {
					variants = append(variants, p)
				}
			}
		}
	}
	slices.SortStableFunc(variants, func(x, y route.Problem) int {
		return cmp.Compare(m.differences(a, x).count(), m.differences(a, y).count())
	})
	return variants
}

// ruleFlags are the values of the flags in which a variant differs from the task.
type ruleFlags struct{ skip, order, ties, heuristic string }

func (m *routeMarker) differences(a statespace.Algorithm, p route.Problem) (flags ruleFlags) {
	own := a.Follows(m.problem.Rules)
	if p.Rules.Skip != own.Skip {
		flags.skip = " --skip " + p.Rules.Skip.String()
	}
	if p.Order.On(p.Map) != m.problem.Order.On(p.Map) {
		flags.order = " --order " + p.Order.On(p.Map)
	}
	if p.Rules.Ties != own.Ties {
		flags.ties = " --ties " + p.Rules.Ties.String()
	}
	if p.Heuristic != m.problem.Heuristic {
		flags.heuristic = " --heuristic " + p.Heuristic.String()
	}
	return flags
}

func (f ruleFlags) String() string { return f.skip + f.order + f.ties + f.heuristic }
func (f ruleFlags) count() int     { return strings.Count(f.String(), " --") }

// nameRules notes the searches and the rules that give exactly this order, and reports whether there are any.
func (j *routeJudge) nameRules(order []statespace.State) bool {
	var matches []string
	var about string
	fewest := -1
	for _, a := range j.searches() {
		flags, ending, found := j.rulesGiving(a, order)
		if !found || fewest >= 0 && flags.count() > fewest {
			continue
		}
		if flags.count() != fewest {
			matches = nil
			fewest = flags.count()
			about = j.aboutGoal(order, ending)
		}
		match := searchName(a) + "'s order"
		if fewest > 0 {
			match += " with" + flags.String()
		}
		if j.aboutGoal(order, ending) == about {
			matches = append(matches, match)
		}
	}
	if matches != nil {
		j.f.note("this is " + text.List(matches, "and") + about)
	}
	return matches != nil
}

func (j *routeJudge) aboutGoal(order []statespace.State, ending replay.Ending) (about string) {
	if ending == replay.GeneratesGoal {
		about += "; the goal is tested when it is generated"
	}
	if len(order) > len(j.expanded) {
		about += "; the goal is listed as expanded"
	}
	return about
}

func (j *routeJudge) rulesGiving(a statespace.Algorithm, order []statespace.State) (ruleFlags, replay.Ending, bool) {
	ending := replay.TakesGoal
	if !a.Deepening {
		outcome := j.follow(a, order)
		if !j.isWhole(a, outcome) {
			return ruleFlags{}, 0, false
		}
		ending = outcome.Ending
	}
	for _, p := range j.variants(a) {
		if j.gives(a, p, ending == replay.GeneratesGoal) {
			return j.differences(a, p), ending, true
		}
	}
	return ruleFlags{}, 0, false
}

// gives reports whether a search expands the answer's nodes, and no more unless the answer stops early.
// It runs ever longer, since most searches part from an order within a few steps.
func (j *routeJudge) gives(a statespace.Algorithm, p route.Problem, stopsEarly bool) bool {
	for steps := int64(64); j.ctx.Err() == nil; steps *= 4 {
		r := j.runFor(a, p, steps)
		got := r.History.States
		shared := min(len(got), len(j.expanded))
		switch {
		case !slices.Equal(got[:shared], j.expanded[:shared]):
			return false
		case len(got) > len(j.expanded):
			return stopsEarly
		case r.Outcome != search.Stopped:
			return len(got) == len(j.expanded) && (r.Outcome != search.Stuck || j.EndlessLine > 0)
		}
	}
	return false
}
