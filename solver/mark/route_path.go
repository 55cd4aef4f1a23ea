package mark

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"boardwalk/solver/internal/graph"
	"boardwalk/solver/mark/internal/bugs"
	"boardwalk/solver/mark/internal/read"
	"boardwalk/solver/route"
	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
)

// edge returns the cost of the edge between two states, if there is one.
func (m *routeMarker) edge(from, to statespace.State) (statespace.Cost, bool) {
	for _, edge := range m.space.Successors(from, nil) {
		if edge.To == to {
			return edge.Cost, true
		}
	}
	return 0, false
}

func (m *routeMarker) leads(from, to statespace.State) bool {
	_, found := m.edge(from, to)
	return found
}

func (m *routeMarker) costOf(path []statespace.State) (total statespace.Cost) {
	for move := 1; move < len(path); move++ {
		cost, _ := m.edge(path[move-1], path[move])
		total += cost
	}
	return total
}

// fromStart puts the start before a list that begins one move from it, and has it nowhere else.
func (j *routeJudge) fromStart(list []statespace.State, what string) []statespace.State {
	start := j.space.Start()
	if len(list) == 0 || slices.Contains(list, start) || !j.leads(start, list[0]) {
		return list
	}
	j.f.note("its " + what + " leaves out the start")
	return slices.Concat([]statespace.State{start}, list)
}

// checkPath follows the path, and keeps it if it leads from the start to a goal.
func (j *routeJudge) checkPath() {
	line, sure := j.Path.First, !j.Path.Unsure
	path := j.fromStart(j.Path.States, "path")
	start := j.space.Start()
	if len(path) == 0 {
		j.f.doubt(line, otherInput, "its path seems to start at "+j.Path.Outside+", which is off the grid")
		return
	}
	last := path[len(path)-1]
	illegal := j.illegalMoves(path)
	switch {
	case path[0] != start && last == start && j.space.IsGoal(path[0]):
		j.f.faultIfSure(sure && j.sure, line, missesGoal, nil, "the path leads backwards, from the goal")
	case path[0] != start:
		j.f.doubt(line, otherInput, "its path seems to start at "+j.name(path[0])+", not at "+j.name(start))
	case illegal != nil:
		move := illegal[0]
		message := fmt.Sprintf("move %d is illegal: %s", move, j.whyNoEdge(path[move-1], path[move]))
		j.f.faultIfSure(sure, line, missingEdge, j.spotOfMove(path[:move], path[move]), message)
		isForward := func(move int) bool { return !j.leads(path[move], path[move-1]) }
		if sure && j.space.IsGoal(last) && !slices.ContainsFunc(illegal, isForward) {
			j.f.blame(bugs.BackwardEdge)
		}
	case j.Path.Outside != "":
		message := fmt.Sprintf("move %d is illegal: it leaves the grid from %s", len(path), j.name(last))
		j.f.faultIfSure(sure, line, missingEdge, j.spotOfMove(path, last), message)
	case !j.space.IsGoal(last):
		message := "the path ends at " + j.name(last) + ", which is not a goal"
		j.f.faultIfSure(sure && j.sure, line, missesGoal, j.spotOfMove(path, last), message)
	default:
		j.path = path
	}
}

// illegalMoves counts from 1.
func (m *routeMarker) illegalMoves(path []statespace.State) (moves []int) {
	for move := 1; move < len(path); move++ {
		if !m.leads(path[move-1], path[move]) {
			moves = append(moves, move)
		}
	}
	return moves
}

func (m *routeMarker) whyNoEdge(from, to statespace.State) string {
	if !m.problem.Map.IsGrid() {
		if m.leads(to, from) {
			return fmt.Sprintf("the edge between %s and %s leads only from %[2]s to %[1]s", m.name(from), m.name(to))
		}
		return fmt.Sprintf("no edge leads from %s to %s", m.name(from), m.name(to))
	}
	if _, _, costs := m.problem.Map.Squares(); costs[to] == route.Wall {
		return m.name(to) + " is a wall"
	}
	return fmt.Sprintf("no move leads from %s to %s", m.name(from), m.name(to))
}

func countsDepth(a statespace.Algorithm) bool {
	return a.Name == statespace.BFS.Name || a.Name == statespace.IDDFS.Name
}

// excuse says why the answer's search does not bound the cost of its path, or is "" if it does.
func (j *routeJudge) excuse() string {
	a := j.algorithm
	switch {
	case a == nil:
		return "no --algorithm says that it must be the cheapest"
	case a.Name == statespace.UniformCost.Name:
		return ""
	case !a.Weighs:
		return searchName(*a) + " does not promise the cheapest"
	case !j.audit().Admissible():
		return "h is not admissible, so " + a.Title + " does not promise the cheapest"
	case a.Follows(j.problem.Rules).Skip == statespace.SkipExpanded && !j.audit().Consistent():
		return "h is not consistent, so " + a.Title + " with a closed set does not promise the cheapest"
	}
	return ""
}

// mostCost is the dearest path that a search without an excuse can find.
func (j *routeJudge) mostCost() float64 {
	const rounding = 1 + 1e-15
	weight := j.algorithm.Follows(j.problem.Rules).Weight
	if !weight.IsSet() {
		return float64(j.audit().Cheapest)
	}
	return float64(j.audit().Cheapest) * float64(graph.Thousandths(weight)) / 1000 * rounding
}

// promise words what a search without an excuse finds.
func (j *routeJudge) promise() string {
	cheapest := j.amount(j.audit().Cheapest)
	if weight := j.algorithm.Follows(j.problem.Rules).Weight; weight.IsSet() {
		const format = "with the weight %s, %s finds one that costs at most %[1]s times the cheapest, which costs %[3]s"
		return fmt.Sprintf(format, weight, j.algorithm.Title, cheapest)
	}
	return searchName(*j.algorithm) + " finds the cheapest, which costs " + cheapest
}

func (j *routeJudge) checkPromise() {
	line, sure := j.Path.First, j.sure && !j.Path.Unsure
	cost, cheapest := j.costOf(j.path), j.audit().Cheapest
	if j.algorithm != nil && countsDepth(*j.algorithm) {
		if fewest := len(j.fewestMoves().Path()); fewest > 0 && len(j.path) > fewest {
			message := fmt.Sprintf("the path has %s, but %s finds one with the fewest, which is %s",
				text.Count(len(j.path)-1, "move"), searchName(*j.algorithm), text.Number(fewest-1))
			j.f.faultIfSure(sure, line, notShortest, nil, message)
			return
		}
	}
	costs := "the path costs " + j.amount(cost)
	switch excuse := j.excuse(); {
	case cost == cheapest:
	case excuse != "":
		j.f.note(costs + " and the cheapest " + j.amount(cheapest) + ", but " + excuse)
	case float64(cost) <= j.mostCost():
		j.f.note(costs + ": " + j.promise())
	default:
		j.f.faultIfSure(sure, line, notCheapest, nil, costs+", but "+j.promise())
		if sure {
			j.blameSearch()
		}
	}
}

// runBugs runs them under each rule for ties, and in a graph under each order.
func (m *routeMarker) runBugs() (wrong []bugs.WrongRoutes) {
	if m.named.Deepening {
		return nil
	}
	for _, p := range m.variants(*m.named) {
		triesOrder := !p.Map.IsGrid() || p.Order.On(p.Map) == m.problem.Order.On(p.Map)
		if p.Rules.Skip == statespace.SkipReached && p.Heuristic == m.problem.Heuristic && triesOrder {
			wrong = append(wrong, bugs.RoutesOf(m.ctx, *m.named, p.ToSearch()))
		}
	}
	return wrong
}

func (j *routeJudge) blameSearch() {
	var causes []string
	for _, wrong := range j.wrongRoutes() {
		causes = append(causes, wrong.Explaining(bugs.Route{Path: j.path, Order: j.expanded})...)
	}
	j.f.blame(bugs.Sole(causes))
}

func (m *routeMarker) inOnes(cost statespace.Cost) float64 {
	return float64(cost) / float64(m.space.Unit())
}

// states reports whether an amount is a cost, as floating point would add it up, or rounded to its decimals.
func (m *routeMarker) states(amount *read.Amount, cost statespace.Cost) bool {
	const drift = 1e-12
	exact := m.inOnes(cost)
	return slices.ContainsFunc(amount.Readings, func(d read.Decimal) bool {
		allowed := exact * drift
		if d.Places > 0 {
			const singlePrecision = 1e-6
			allowed += math.Pow10(-d.Places) / 2
			allowed += min(exact*singlePrecision, 1e-3)
		}
		return math.Abs(d.Value-exact) <= allowed
	})
}

// mayApproximate reports whether an amount may be a cost with its decimals cut off, or with 1.4 for √2.
func (m *routeMarker) mayApproximate(amount *read.Amount, cost statespace.Cost) bool {
	exact, stated := m.inOnes(cost), amount.Readings[0].Value
	return m.problem.Map.HasDiagonals() && exact != math.Floor(exact) && math.Abs(stated-exact) < max(0.011*exact, 1)
}

func (j *routeJudge) checkCost() {
	cost := j.costOf(j.path)
	if j.Cost == nil || j.states(j.Cost, cost) {
		return
	}
	message := fmt.Sprintf("it gives the cost as %s, but its path costs %s%s", j.Cost.Written, j.amount(cost), j.sum())
	sure := j.sure && !j.Path.Unsure && !j.Cost.Unsure && !j.mayApproximate(j.Cost, cost)
	j.f.faultIfSure(sure, j.Cost.Line, wrongFigure, j.spotOfCost(), message)
	moves := len(j.path) - 1
	dropsEdge := moves > 0 && (j.states(j.Cost, j.costOf(j.path[1:])) || j.states(j.Cost, j.costOf(j.path[:moves])))
	if sure && j.Cost.Readings[0].Value == float64(moves) && !dropsEdge {
		j.f.blame(bugs.CountsMoves)
	}
}

// sum spells out the cost of a short path.
func (j *routeJudge) sum() string {
	const mostTerms = 8
	if moves := len(j.path) - 1; moves < 2 || moves > mostTerms {
		return ""
	}
	var terms []string
	for move := 1; move < len(j.path); move++ {
		terms = append(terms, j.amount(j.costOf(j.path[move-1:move+1])))
	}
	return " (" + strings.Join(terms, " + ") + ")"
}

func (j *routeJudge) checkCostAlone() {
	cheapest := j.audit().Cheapest
	stated := j.Cost.Readings[0].Value
	gives := "it gives the cost as " + j.Cost.Written + ", but "
	sure := j.sure && !j.Cost.Unsure && len(j.f.doubts) == 0 && !j.mayApproximate(j.Cost, cheapest)
	switch {
	case !j.audit().Reachable:
		j.f.faultIfSure(sure && stated > 0, j.Cost.Line, wrongDenial, nil, gives+"no path leads to a goal")
	case j.states(j.Cost, cheapest):
		j.f.note("it gives no path, but its cost is that of the cheapest")
	case stated < j.inOnes(cheapest):
		message := gives + "the cheapest path costs " + j.amount(cheapest)
		j.f.faultIfSure(sure, j.Cost.Line, wrongFigure, cheapestPath(), message)
	case j.excuse() == "" && stated*float64(j.space.Unit()) > j.mostCost():
		j.f.faultIfSure(sure, j.Cost.Line, notCheapest, nil, gives+j.promise())
	case j.algorithm != nil && j.ownRun().Solution != nil && j.states(j.Cost, j.ownRun().Solution.Cost):
		j.f.note("it gives no path, but its cost is that of the one that " + searchName(*j.algorithm) + " finds")
	default:
		j.f.doubt(j.Cost.Line, "", "it gives no path, so its cost of "+j.Cost.Written+" cannot be checked")
	}
}
