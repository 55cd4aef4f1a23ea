package routeui

import (
	"slices"
	"strings"

	"boardwalk/model/internal/command"
	"boardwalk/model/internal/suite"
	"boardwalk/solver/mark"
	"boardwalk/solver/statespace"
)

// Each trap is a graph on which one bug finds a dearer path, whatever the order and the ties.
const (
	atGoal      suite.Tag = "at goal"
	unreachable suite.Tag = "unreachable"
	fewestTrap  suite.Tag = "fewest moves"
	greedyTrap  suite.Tag = "greedy"
	earlyTrap   suite.Tag = "early goal test" // which also traps a search that never improves a waiting node
	improveTrap suite.Tag = "improve"
	reopenTrap  suite.Tag = "reopen" // whose h is admissible, but not consistent
)

var cases = []suite.Case{
	{Input: "S->A 1, start S, goal S", About: "the start is the goal", Tag: atGoal},
	{Input: "S->G 2", About: "one edge"},
	{Input: "S->A 1, G->B 1", About: "no way to the goal", Tag: unreachable},
	{Input: "S->A 2, A->G 3, G->S 1", About: "a one-way edge that leads back"},
	{Input: "S->G 5, S->A 1, A->G 1", About: "the goal is first reached by a dear way", Tag: earlyTrap},
	{Input: "S->A 1, A->B 1, B->S 1, G->C 1", About: "a cycle, and no way to the goal", Tag: unreachable},
	{Input: "S->A 1, S->B 4, A->B 1, B->G 1", About: "a cheaper way to a waiting node", Tag: improveTrap},
	{Input: "A-S 1, A-B 2, G-B 3, A-C 1", About: "edges that go both ways, and a dead end"},
	{
		Input: "S->A 3, A->G 4, S->B 1, B->C 1, C->G 1, h(A)=4, h(B)=2, h(C)=1",
		About: "the fewest moves are not the cheapest", Tag: fewestTrap,
	},
	{
		Input: "S->A 1, A->B 1, B->G 1, S->C 3, C->G 4, h(A)=2, h(B)=1, h(C)=4",
		About: "the same, with the ways in the other order", Tag: fewestTrap,
	},
	{
		Input: "S->A 2, A->G 3, S->B 5, B->C 1, C->G 1, h(A)=3, h(B)=2, h(C)=1",
		About: "the way that looks nearer is dearer", Tag: greedyTrap,
	},
	{
		Input: "S->A 2, S->B 1, A->C 1, B->C 4, C->G 5, h(A)=6",
		About: "a cheaper way to an expanded node", Tag: reopenTrap,
	},
	{
		Input: "S-A 12, S-B 5, S-C 9, B-C 3, A-D 4, C-D 10, C-E 6, B-F 20, E-D 2, D-G 11, E-G 15, F-G 7, " +
			"h(S)=20, h(A)=14, h(B)=18, h(C)=16, h(D)=10, h(E)=12, h(F)=7",
		About: "eight nodes, with many ways",
	},
}

func (c *commands) testing() command.Testing {
	return command.Testing{
		Suite: c.suite, Spell: c.spell, Answer: c.rightAnswer,
		Example: "--algorithm astar", Without: "start goal nodes memory",
	}
}

// namedSearch is nil unless --algorithm was given.
func (p *parser) namedSearch() *statespace.Algorithm {
	if p.field == nil {
		return nil
	}
	return new(p.algorithm)
}

func (c *commands) suite() (suite.Suite, error) {
	a, skip := c.parser.namedSearch(), c.parser.Rules.Skip
	goesByCost := a != nil && !a.Deepening && (a.Weighs || a.Name == statespace.UniformCost.Name)
	isUnfair := func(each suite.Case) bool {
		switch each.Tag {
		case unreachable: // these searches need not end there
			return skip == statespace.SkipNothing || skip == statespace.SkipCycles || a != nil && a.Deepening
		case reopenTrap:
			return skip == statespace.SkipExpanded || a != nil && !a.Weighs
		}
		return false
	}
	fair := slices.DeleteFunc(slices.Clone(cases), isUnfair)
	if a != nil && !a.Informed { // a program for it need not read an h
		for i := range fair {
			fair[i].Input, _, _ = strings.Cut(fair[i].Input, ", h(")
		}
	}
	diagnose := func(rs suite.Results) string { return diagnose(rs, goesByCost) }
	return suite.Suite{Cases: fair, Diagnose: diagnose}, nil
}

func (c *commands) spell() suite.Spelling {
	lines := strings.TrimSuffix(c.parser.Map.Text(), "\n")
	return suite.Spelling{Input: c.parser.Map.String(), Rows: lines, File: lines}
}

// rightAnswer is the path of the named search, or else a cheapest one.
func (c *commands) rightAnswer() string {
	const longest = 40
	p := c.parser
	if !p.Audit(c.Ctx).Reachable {
		return "No solution"
	}
	algorithm := statespace.UniformCost
	if named := p.namedSearch(); named != nil && !named.Deepening {
		algorithm = *named
	} else if named != nil && !named.Informed {
		algorithm = statespace.BFS
	}
	var names []string
	result := algorithm.Solve(c.Ctx, p.ToSearch(), nil)
	for _, state := range result.Path() {
		names = append(names, p.Map.Name(state))
	}
	if result.Solution == nil || len(names) > longest {
		return ""
	}
	return strings.Join(names, " ") + ", at a cost of " + result.Amount(result.Solution.Cost)
}

func diagnose(rs suite.Results, goesByCost bool) string {
	switch {
	case rs.FailJust(atGoal):
		return "a start that is already the goal is not handled: its path is that one node, at a cost of 0"
	case rs.FailJust(unreachable):
		return `a goal that cannot be reached is not handled: when the frontier is empty, stop and print "No solution"`
	case goesByCost && rs.With(mark.Fail).AllShow(mark.NotBest, mark.WrongOrder):
		return dearPathCause(rs)
	}
	return ""
}

// dearPathCause goes by which traps catch the program, and which do not.
func dearPathCause(rs suite.Results) string {
	caught := func(tag suite.Tag) bool { return rs.Tagged(tag).AllShow(mark.NotBest) }
	findsCheapest := func(r suite.Result) bool { return r.Passed() || r.Gist.Symptom == mark.WrongOrder }
	passes := func(tag suite.Tag) bool { return rs.Tagged(tag).All(findsCheapest) }
	switch {
	case caught(fewestTrap) && caught(earlyTrap) && caught(improveTrap) && passes(greedyTrap):
		return "it finds the fewest moves, as BFS does; order the frontier by the cost of each path"
	case !passes(fewestTrap):
		return ""
	case caught(greedyTrap):
		return "h outweighs g, so the search is greedy; order the frontier by the cost so far, with h added for A*"
	case caught(earlyTrap) && caught(improveTrap):
		return "a waiting node is never improved; a cheaper way to it must replace the old one"
	case caught(earlyTrap):
		return "the goal is tested when it is generated; test it when it is taken from the frontier"
	case caught(reopenTrap) && rs.FailOnly(reopenTrap):
		return "a closed set never reopens a node; with an h that is not consistent, a cheaper way must reopen it"
	}
	return ""
}
