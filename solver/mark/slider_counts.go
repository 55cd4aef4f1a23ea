package mark

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// mostExplained bounds the work of explaining a count.
const mostExplained = 1_000_000

// nodeCounts explains a reported number of nodes by running the searches under the known rules.
type nodeCounts struct {
	ctx     context.Context
	problem slider.Problem
	known   map[variant]slider.Result
}

// variant is one search under one set of counting rules.
type variant struct {
	algorithm string
	heuristic slider.Heuristic
	slider.Rules
}

func (v variant) appliedTo(problem slider.Problem) slider.Problem {
	problem.Rules = v.Rules
	problem.Heuristic = v.heuristic
	return problem
}

// orders lists the usual ones first. Where a search can be long, only those are tried.
func (c *nodeCounts) orders(algorithm slider.Algorithm) []slider.Order {
	orders := []slider.Order{c.problem.Order}
	for _, usual := range []string{"UDLR", "LRUD", "URDL", "ULDR"} {
		order, _ := slider.ParseOrder(usual)
		orders = append(orders, order)
	}
	if algorithm.GoalTests && c.problem.Start.Small() {
		orders = append(orders, slider.Orders()...)
	}
	return orders
}

func (c *nodeCounts) variants(algorithm slider.Algorithm) (variants []variant) {
	heuristics := []slider.Heuristic{0}
	tests := slider.GoalTests[:1]
	if algorithm.Informed {
		heuristics = []slider.Heuristic{slider.Manhattan, slider.Misplaced, slider.LinearConflict}
		if strongest := algorithm.Waiting(c.problem).Problem.Heuristic; !slices.Contains(heuristics, strongest) {
			heuristics = slices.Insert(heuristics, 0, strongest)
		}
	}
	if algorithm.GoalTests {
		tests = slider.GoalTests
	}
	for _, order := range c.orders(algorithm) {
		for _, test := range tests {
			for _, heuristic := range heuristics {
				variants = append(variants,
					variant{algorithm.Name, heuristic, slider.Rules{Order: order, GoalTest: test}})
			}
		}
	}
	return variants
}

// run gives up once the search has passed the count.
func (c *nodeCounts) run(algorithm slider.Algorithm, v variant, count int64) slider.Result {
	if result, ok := c.known[v]; ok && (result.Outcome != search.Stopped || result.Expanded > count) {
		return result
	}
	ctx, cancel := context.WithCancel(c.ctx)
	defer cancel()
	result := algorithm.Solve(ctx, v.appliedTo(c.problem), func(now slider.Result) {
		if now.Expanded > count {
			cancel()
		}
	})
	result.Moves = nil
	c.known[v] = result
	return result
}

// countings are the things that a program may call its number of nodes, the likeliest first.
var countings = []struct {
	words string
	value func(slider.Result) int64
}{
	{"", func(r slider.Result) int64 { return r.Expanded }},
	{", if the goal counts as expanded", func(r slider.Result) int64 { return r.Expanded + 1 }},
	{", as the nodes generated", func(r slider.Result) int64 { return r.Generated }},
}

// explain names a search and the rules that give a count, or says that none does.
// If the count is not the named search's, but that of just one other, it returns that one too.
func (c *nodeCounts) explain(count int64, named *slider.Algorithm) (note string, instead *slider.Algorithm) {
	if count > mostExplained {
		return fmt.Sprintf("%d nodes: a count above %s is not explained", count, text.Number(mostExplained)), nil
	}
	algorithms := distinctSearches()
	if isKnown(named) {
		algorithms = []slider.Algorithm{*named}
	}
	if rules := c.rulesGiving(count, algorithms); rules != "" {
		return fmt.Sprintf("%d matches %s", count, rules), nil
	}
	if isKnown(named) {
		if other, rules := c.onlySearchGiving(count); other != nil {
			return fmt.Sprintf("%d is no count of %s, but matches %s", count, nameOf(*named), rules), other
		}
	}
	if states := slider.Reachable(c.problem.Start.Shape); states > 0 && count > 4*states && !c.problem.Forgets() {
		const tooMany = "%d nodes: there are only %s states, so repeats are not skipped"
		return fmt.Sprintf(tooMany, count, text.Number(states)), nil
	}
	return fmt.Sprintf("%d nodes: no known rule gives this", count), nil
}

// distinctSearches leaves out any search whose counts are another's.
func distinctSearches() []slider.Algorithm { return slider.Field{}.Searches(slider.Classic) }

// rulesGiving describes the likeliest of some searches, with its rules, that has a count. It is "" if none has.
func (c *nodeCounts) rulesGiving(count int64, algorithms []slider.Algorithm) string {
	for _, counting := range countings {
		for _, algorithm := range algorithms {
			for _, v := range c.variants(algorithm) {
				r := c.run(algorithm, v, count)
				ended := r.Outcome == search.Found || r.Outcome == search.Exhausted || r.Outcome == search.CutOff
				if ended && counting.value(r) == count {
					return v.describe(algorithm) + counting.words
				}
			}
		}
	}
	return ""
}

// onlySearchGiving returns the search that a count singles out, with its rules, or nil.
func (c *nodeCounts) onlySearchGiving(count int64) (only *slider.Algorithm, rules string) {
	const least = 100 // among so many rules, some give nearly any smaller count
	if count < least {
		return nil, ""
	}
	for _, algorithm := range distinctSearches() {
		found := c.rulesGiving(count, []slider.Algorithm{algorithm})
		switch {
		case found == "":
		case only != nil:
			return nil, ""
		default:
			only, rules = &algorithm, found
		}
	}
	return only, rules
}

func nameOf(algorithm slider.Algorithm) string {
	if strings.HasSuffix(algorithm.Name, "fs") {
		return strings.ToUpper(algorithm.Name)
	}
	return algorithm.Title
}

func (v variant) describe(algorithm slider.Algorithm) string {
	rules := []string{"the order " + v.Order.String()}
	if v.GoalTest == slider.OnGenerate {
		rules = append(rules, "the goal test on generate")
	}
	if v.heuristic == slider.Yours {
		rules = append(rules, "your heuristic")
	} else if algorithm.Informed {
		rules = append(rules, "the "+v.heuristic.String()+" heuristic")
	}
	return nameOf(algorithm) + " with " + text.List(rules, "and")
}
