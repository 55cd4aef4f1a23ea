package mark

import (
	"cmp"
	"fmt"
	"slices"

	"boardwalk/solver/internal/graph"
	"boardwalk/solver/mark/internal/replay"
	"boardwalk/solver/route"
	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
)

// checkOrder fails an order only if no right program could have it, and otherwise names the rules that give it.
func (j *routeJudge) checkOrder() {
	order := j.fromStart(j.Order.States, "order")
	hasRounds := j.algorithm == nil || j.algorithm.Deepening
	if goal := slices.IndexFunc(order, j.space.IsGoal); goal >= 0 && goal < len(order)-1 && !j.hasRounds(order) {
		j.f.note("its order goes on after the goal, and was marked only up to there")
		order = order[:goal+1]
	}
	j.expanded = order
	if len(order) > 0 && j.space.IsGoal(order[len(order)-1]) {
		j.expanded = order[:len(order)-1]
	}
	switch step := replay.FirstUnreached(j.space, order, hasRounds); {
	case step == 0:
		j.failStep(order, 0, "a search begins with "+j.name(j.space.Start())+", not with "+j.name(order[0]))
	case step > 0 && slices.Contains(order[:step], order[step]):
		j.failStep(order, step, j.name(order[step])+" was expanded before, and nothing has led to it again")
	case step > 0:
		j.failStep(order, step, j.name(order[step])+" is not waiting, since no node before it leads there")
	case j.Order.Outside != "":
		j.failStep(order, len(order), j.Order.Outside+" is off the grid")
	case j.nameRules(order):
	case j.algorithm == nil:
		j.checkAnyOrder(order)
	case j.algorithm.Deepening:
		const format = "its order is not that of %s under any of the rules, but programs list their rounds in many ways"
		j.f.doubt(j.Order.First, impossibleOrder, fmt.Sprintf(format, searchName(*j.algorithm)))
	default:
		j.checkTurns(order)
	}
}

func (j *routeJudge) hasRounds(order []statespace.State) bool {
	if j.algorithm != nil {
		return j.algorithm.Deepening
	}
	return slices.Contains(order[1:], j.space.Start())
}

func (j *routeJudge) failOrder(spot *Spot, message string) {
	j.f.faultIfSure(j.sure && !j.Order.Unsure, j.Order.First, impossibleOrder, spot, message)
}

// failStep counts from 0 in an order that may have been given its start.
func (j *routeJudge) failStep(order []statespace.State, step int, reason string) {
	number := step + 1
	if len(order) > 0 && len(j.Order.States) > 0 && order[0] != j.Order.States[0] {
		number--
	}
	spot := j.spotOfPicks(order[:min(step+1, len(order))])
	j.failOrder(spot, fmt.Sprintf("step %s of its order is impossible: %s", text.Number(number), reason))
}

// checkAnyOrder is for an order in which each node was waiting, when no search is named.
func (j *routeJudge) checkAnyOrder(order []statespace.State) {
	var possible []string
	for _, a := range statespace.Algorithms {
		if !a.Deepening && !hasRepeats(order) && j.isWhole(a, j.follow(a, order)) {
			possible = append(possible, searchName(a))
		}
	}
	anyRule := replay.Search{Space: j.space, Rank: func(replay.Node) statespace.Cost { return 0 }}
	switch {
	case possible != nil:
		j.f.note("with some way to break ties, this is an order of " + text.List(possible, "or"))
	case j.EndlessLine == 0 && anyRule.Follow(order).Ending == replay.StopsShort:
		j.f.doubt(j.Order.First, "", "its order ends before it has come to a goal, while nodes are waiting")
	default:
		j.f.note("each node of its order was waiting; give --algorithm to hold the order to one search")
	}
}

// checkTurns holds an order that matches none of the rules to the named search, with any way to break ties.
func (j *routeJudge) checkTurns(order []statespace.State) {
	a := *j.algorithm
	outcome := j.follow(a, order)
	whole := j.isWhole(a, outcome)
	switch {
	case whole && (!hasRepeats(order) || j.repeatsAreFair(order)):
		about := j.aboutGoal(order, outcome.Ending)
		j.f.note("this is an order of " + searchName(a) + ", with its own way to break ties" + about)
	case whole || hasRepeats(order) && j.isWhole(a, j.follow(a, firstVisits(order))):
		j.f.doubt(j.Order.First, "", "its order is right but for its repeats, which no rule for skipping explains")
	case outcome.Ending == replay.OutOfTurn:
		j.failStep(order, outcome.Steps, j.whyOutOfTurn(outcome.Taken, outcome.Due))
	default:
		const format = "its order ends too soon: after %s, %s is still to be expanded"
		steps := text.Count(len(j.expanded), "expansion")
		j.failOrder(j.spotOfPicks(j.expanded), fmt.Sprintf(format, steps, j.name(outcome.Due.State)))
	}
}

// isWhole reports whether a right program could stop so. Testing a goal when it is generated is right unless it
// costs a search the path that it promises.
func (j *routeJudge) isWhole(a statespace.Algorithm, outcome replay.Outcome) bool {
	switch outcome.Ending {
	case replay.GeneratesGoal:
		goesByCost := a.Weighs || a.Name == statespace.UniformCost.Name
		return !goesByCost || outcome.FirstGoal.G == j.audit().Cheapest
	case replay.StopsShort:
		return j.EndlessLine > 0
	}
	return outcome.Ending != replay.OutOfTurn
}

// follow returns the outcome of the right program that follows an order furthest.
func (j *routeJudge) follow(a statespace.Algorithm, order []statespace.State) replay.Outcome {
	var outcomes []replay.Outcome
	for _, heuristic := range j.heuristics(a) {
		p := j.problem
		p.Heuristic = heuristic
		rule := frontierRule(a, p)
		outcomes = append(outcomes, rule.Follow(order))
		if a.Name == statespace.DFS.Name {
			rule.KeepsFirst = true
			outcomes = slices.Insert(outcomes, 0, rule.Follow(order))
		}
	}
	if whole := slices.IndexFunc(outcomes, func(o replay.Outcome) bool { return j.isWhole(a, o) }); whole >= 0 {
		return outcomes[whole]
	}
	return slices.MaxFunc(outcomes, func(a, b replay.Outcome) int { return cmp.Compare(a.Steps, b.Steps) })
}

func frontierRule(a statespace.Algorithm, p route.Problem) replay.Search {
	space := p.Space()
	rule := replay.Search{Space: space}
	perG, perH := statespace.Cost(1), statespace.Cost(1)
	if weight := a.Follows(p.Rules).Weight; weight.IsSet() {
		perG, perH = 1000, statespace.Cost(graph.Thousandths(weight))
	}
	// A distance is rounded down to a unit here, and a program's is not.
	if h := p.Heuristic.On(p.Map); a.Informed && h != route.Given && h != route.Zero {
		rule.Slack = perH
	}
	switch a.Name {
	case statespace.BFS.Name:
		rule.Rank = func(n replay.Node) statespace.Cost { return statespace.Cost(n.Depth) }
	case statespace.DFS.Name:
		rule.Rank = func(n replay.Node) statespace.Cost { return -statespace.Cost(n.Added) }
	case statespace.UniformCost.Name:
		rule.Rank = func(n replay.Node) statespace.Cost { return n.G }
	case statespace.Greedy.Name:
		rule.Rank = func(n replay.Node) statespace.Cost { return space.H(n.State) }
	default:
		rule.Rank = func(n replay.Node) statespace.Cost { return perG*n.G + perH*space.H(n.State) }
	}
	return rule
}

func (j *routeJudge) whyOutOfTurn(taken, due replay.Node) string {
	a := *j.algorithm
	if a.Name == statespace.DFS.Name {
		const format = "it takes %s, but %s was added later and still waits"
		return fmt.Sprintf(format, j.name(taken.State), j.name(due.State))
	}
	measure := statespace.Measure{Unit: j.space.Unit(), Weight: a.Follows(j.problem.Rules).Weight}
	describe := func(n replay.Node) string {
		rank := "f " + measure.Sum(n.G, j.space.H(n.State))
		switch a.Name {
		case statespace.BFS.Name:
			rank = "depth " + text.Number(n.Depth)
		case statespace.UniformCost.Name:
			rank = "g " + j.amount(n.G)
		case statespace.Greedy.Name:
			rank = "h " + j.amount(j.space.H(n.State))
		}
		return j.name(n.State) + " (" + rank + ")"
	}
	if rank := frontierRule(a, j.problem).Rank; rank(taken) <= rank(due) { // another heuristic came furthest
		return fmt.Sprintf("it takes %s, and none of the heuristics gives its order that far", j.name(taken.State))
	}
	return fmt.Sprintf("it takes %s while %s waits", describe(taken), describe(due))
}

// repeatsAreFair reports whether some rule for skipping takes each node of an order in its turn, or in a tie.
func (j *routeJudge) repeatsAreFair(order []statespace.State) bool {
	const longestTreeSearch = 100 // a dictation sorts such a search's whole frontier at each step
	isUnfair := func(v statespace.Verdict) bool { return !v.Fair }
	for _, skip := range []statespace.Skip{statespace.SkipReached, statespace.SkipCycles, statespace.SkipNothing} {
		if skip != statespace.SkipReached && len(order) > longestTreeSearch {
			break
		}
		verdicts := j.dictate(*j.algorithm, skip, order)
		if len(verdicts) == len(order) && !slices.ContainsFunc(verdicts, isUnfair) {
			return true
		}
	}
	return false
}

func (m *routeMarker) dictate(
	a statespace.Algorithm, skip statespace.Skip, picks []statespace.State,
) []statespace.Verdict {
	problem := m.problem.ToSearch()
	problem.Rules.Skip = skip
	problem.Dictated = &statespace.Dictation{States: picks}
	return a.Solve(m.ctx, problem, nil).Verdicts
}

// checkPathWasExpanded holds a path and an order to each other.
func (j *routeJudge) checkPathWasExpanded() {
	if j.Order == nil || j.f.faultCount > 0 {
		return
	}
	listed := map[statespace.State]bool{}
	for _, state := range j.Order.States {
		listed[state] = true
	}
	for _, state := range j.path[min(1, len(j.path)-1) : len(j.path)-1] {
		if !listed[state] {
			sure := j.sure && j.algorithm != nil && !j.Order.Unsure && !j.Path.Unsure
			message := "the path goes through " + j.name(state) + ", which its order never expands"
			j.f.faultIfSure(sure, j.Path.First, impossibleOrder, j.spotOfPicks(j.expanded), message)
			return
		}
	}
}

func firstVisits(order []statespace.State) (firsts []statespace.State) {
	seen := map[statespace.State]bool{}
	for _, state := range order {
		if !seen[state] {
			seen[state] = true
			firsts = append(firsts, state)
		}
	}
	return firsts
}

func hasRepeats(order []statespace.State) bool { return len(firstVisits(order)) < len(order) }
