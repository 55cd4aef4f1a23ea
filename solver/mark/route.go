package mark

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"boardwalk/solver/mark/internal/bugs"
	"boardwalk/solver/mark/internal/read"
	"boardwalk/solver/route"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
)

// Route's own kinds of fault. Those that wrong flags can bring about name the flags.
const (
	missingEdge     = "the path takes an edge that the map lacks"
	notCheapest     = "the path costs more than --algorithm allows"
	impossibleOrder = "the nodes are expanded in an order that --algorithm cannot have"
)

// routeMarker marks answers to one map. Each of its functions searches once, when it is first needed.
type routeMarker struct {
	ctx     context.Context
	problem route.Problem
	space   statespace.Space
	named   *statespace.Algorithm // by --algorithm, or nil
	reader  read.RouteReader

	audit       func() route.Audit
	fewestMoves func() statespace.Result
	ownRun      func() statespace.Result // of the named search
	wrongRoutes func() []bugs.WrongRoutes
}

// Route marks paths, costs and orders of expansion. With a nil algorithm, they may be those of any search.
func Route(ctx context.Context, problem route.Problem, algorithm *statespace.Algorithm) Marker {
	m := &routeMarker{
		ctx: ctx, problem: problem, space: problem.Space(), named: algorithm, reader: read.NewRouteReader(problem.Map),
	}
	m.audit = sync.OnceValue(func() route.Audit { return problem.Audit(ctx) })
	m.fewestMoves = sync.OnceValue(func() statespace.Result {
		return statespace.BFS.Solve(ctx, statespace.Problem{Space: m.space, Memory: problem.Memory}, nil)
	})
	m.ownRun = sync.OnceValue(func() statespace.Result { return m.runFor(*algorithm, problem, longestRun) })
	m.wrongRoutes = sync.OnceValue(m.runBugs)
	return newMarker(m.mark)
}

// routeJudge marks one answer of a file.
type routeJudge struct {
	*routeMarker
	*read.RouteAnswer
	f         *findings
	algorithm *statespace.Algorithm // that the answer is held to, or nil
	// sure is false for one of several answers that may be a step of the work, or another search's.
	sure bool

	path     []statespace.State // from the start, if it is a legal one that ends at a goal
	expanded []statespace.State // the order, from the start and without the goal
}

func (m *routeMarker) mark(contents string) *findings {
	file := m.reader.Read(contents)
	f := findingsOf(&file.Reading)
	if file.Squares != "" {
		f.note("its squares were read " + file.Squares + "; this report gives them as row,column from 0")
	}
	isUnnamed := func(a *read.RouteAnswer) bool { return a.Search == "" }
	sure := len(file.Answers) == 1 || !slices.ContainsFunc(file.Answers, isUnnamed)
	answered := false
	for _, answer := range file.Answers {
		j := &routeJudge{routeMarker: m, RouteAnswer: answer, f: &f, algorithm: m.named}
		j.sure = sure
		if len(file.Answers) > 1 && m.named != nil && answer.Search != "" && answer.Search != m.named.Name {
			j.algorithm = nil
			f.note("its answers under the name of another search were not held to --algorithm")
		}
		j.judge()
		answered = answered || answer.Path != nil || answer.Cost != nil || answer.Order != nil ||
			answer.NoSolutionLine > 0 || answer.EndlessLine > 0
	}
	if !answered && f.faultCount == 0 && len(f.doubts) == 0 {
		f.doubt(wholeFile, "", "it has no line such as Path:, Cost:, Expanded: or No solution")
	}
	return &f
}

func (j *routeJudge) judge() {
	if !j.audit().Done {
		j.f.doubt(wholeFile, "", "the map could not be searched within the limit that --memory sets")
		return
	}
	j.sawParts()
	if j.Path != nil {
		j.checkPath()
	}
	if j.Order != nil {
		j.checkOrder()
	}
	switch {
	case j.path != nil:
		j.checkPromise()
		j.checkCost()
		j.checkPathWasExpanded()
	case j.Path == nil && j.Cost != nil && j.NoSolutionLine == 0:
		j.checkCostAlone()
	}
	if j.NoSolutionLine > 0 && j.audit().Reachable {
		message := "it says that there is no solution, but there is a path of cost " + j.amount(j.audit().Cheapest)
		j.f.faultIfSure(j.sure && j.Path == nil, j.NoSolutionLine, wrongDenial, cheapestPath(), message)
	}
	if j.EndlessLine > 0 && !j.mayBeEndless() {
		j.f.doubt(j.EndlessLine, "", "it says that the search never ends, which is not so under these flags")
	}
	if j.Count != nil {
		j.checkCount()
	}
}

func (j *routeJudge) sawParts() {
	noun := "node"
	if j.problem.Map.IsGrid() {
		noun = "square"
	}
	if p := j.Path; p != nil && p.Moves {
		j.f.saw("a path of directions", p.First, p.Last)
	} else if p != nil {
		j.f.saw("a path of "+text.Count(len(p.States), noun), p.First, p.Last)
	}
	if j.NoSolutionLine > 0 {
		j.f.saw("a claim that there is no solution", j.NoSolutionLine, 0)
	}
	if j.EndlessLine > 0 {
		j.f.saw("a claim that the search never ends", j.EndlessLine, 0)
	}
	if j.Cost != nil {
		j.f.saw("a cost of "+j.Cost.Written, j.Cost.Line, 0)
	}
	if j.Order != nil {
		j.f.saw("an order of "+text.Count(len(j.Order.States), noun), j.Order.First, j.Order.Last)
	}
	if j.Count != nil {
		j.f.saw("a count of "+text.Count(int64(j.Count.Readings[0].Value), "node"), j.Count.Line, 0)
	}
}

// searches lists those that may have given the answer.
func (j *routeJudge) searches() []statespace.Algorithm {
	if j.algorithm != nil {
		return []statespace.Algorithm{*j.algorithm}
	}
	return statespace.Algorithms
}

func (j *routeJudge) mayBeEndless() bool {
	treeSearch := j.problem
	treeSearch.Rules.Skip = statespace.SkipNothing
	return slices.ContainsFunc(j.searches(), func(a statespace.Algorithm) bool {
		return j.runFor(a, treeSearch, longestRun).Outcome == search.Stuck
	})
}

// checkCount fails only a count that no search could have. A program may count the goal, or leave out the start.
func (j *routeJudge) checkCount() {
	count := int64(j.Count.Readings[0].Value)
	stated := "it counts " + text.Count(count, "node") + " as expanded, but "
	moves := int64(len(j.path) - 1)
	listed := int64(len(j.expanded))
	switch {
	case count+1 < moves:
		j.f.faultIfSure(j.sure, j.Count.Line, wrongFigure, nil, stated+"its own path has "+text.Count(moves, "move"))
	case j.Order != nil:
		agrees := func(length int) bool { return max(count-int64(length), int64(length)-count) <= 1 }
		if !agrees(len(j.Order.States)) && !agrees(int(listed)) && !agrees(len(firstVisits(j.Order.States))) {
			j.f.doubt(j.Count.Line, wrongFigure, stated+"its order lists "+text.Number(len(j.Order.States)))
		}
	case j.algorithm == nil || j.ownRun().Outcome == search.Stopped:
		j.f.note("its count of nodes was not compared with that of a search")
	case count == j.ownRun().Expanded:
		j.f.note(fmt.Sprintf("%s matches %s", text.Number(count), searchName(*j.algorithm)))
	case count == j.ownRun().Expanded+1:
		j.f.note(fmt.Sprintf("%s matches %s, with the goal counted", text.Number(count), searchName(*j.algorithm)))
	default:
		const format = "%s expands %s under these rules, not %s; other rules or ties may explain that"
		j.f.note(fmt.Sprintf(format, searchName(*j.algorithm), text.Number(j.ownRun().Expanded), text.Number(count)))
	}
}

func (m *routeMarker) name(state statespace.State) string { return text.Shorten(m.space.Name(state)) }

func (m *routeMarker) amount(cost statespace.Cost) string {
	return statespace.Measure{Unit: m.space.Unit()}.Amount(cost)
}

// searchName is what a sentence calls a search.
func searchName(a statespace.Algorithm) string {
	switch a.Name {
	case statespace.BFS.Name:
		return "BFS"
	case statespace.DFS.Name:
		return "DFS"
	case statespace.IDDFS.Name:
		return "iterative deepening"
	case statespace.UniformCost.Name:
		return "uniform cost search"
	case statespace.Greedy.Name:
		return "greedy search"
	}
	return a.Title
}
