package route

import (
	"cmp"
	"fmt"
	"strings"

	"boardwalk/solver/internal/graph"
	"boardwalk/solver/statespace"
)

// Problem is a map, and the rules to search it by.
type Problem struct {
	Map       *Map
	Heuristic Heuristic
	Order     Order
	Rules     statespace.Rules
	Memory    int64 // bytes; 0 means search.DefaultMemory
}

// Check returns an error if the heuristic, the order or the weight does not suit the map.
func (p Problem) Check() error {
	return cmp.Or(p.Heuristic.Suits(p.Map), p.Order.Suits(p.Map), p.checkWeight())
}

func (p Problem) checkWeight() error {
	weight := p.Rules.Weight
	if !weight.IsSet() || p.Map.IsGrid() {
		return nil
	}
	if p.Map.sorted.largest > int64(graph.MostG(weight))/graph.Thousandths(weight)*1000 {
		const advice = "leave out the weight, or give smaller numbers or fewer decimals"
		return fmt.Errorf("with the weight %s these costs have too many digits to add exactly; %s", weight, advice)
	}
	return nil
}

// Space is the map as the searches see it.
func (p Problem) Space() statespace.Space {
	m := p.Map
	guess := p.Heuristic.toward(m)
	switch {
	case m.IsGrid():
		return gridSpace{m, p.Order.turns(m), guess}
	case p.Order.On(m) == asGiven:
		return graphSpace{m, m.written.Network.Edges, guess}
	}
	return graphSpace{m, m.sorted.edges, guess}
}

// ToSearch is the problem as an algorithm takes it.
func (p Problem) ToSearch() statespace.Problem {
	return statespace.Problem{Space: p.Space(), Rules: p.Rules, Memory: p.Memory}
}

// Title names a search, with its weight, and with its heuristic unless that is a graph's own.
func (p Problem) Title(a statespace.Algorithm) string {
	title := a.TitleUnder(p.Rules)
	if h := p.Heuristic.On(p.Map); a.Informed && h != Given {
		title += " " + h.String()
	}
	return title
}

// RulesOf names the rules that a search follows, as an exam would state them.
func (p Problem) RulesOf(a statespace.Algorithm) string {
	rules := a.Follows(p.Rules)
	words := []string{"skip " + rules.Skip.String(), "order " + p.Order.On(p.Map)}
	if !a.Informed && rules.Ties == statespace.LowerH { // it knows no h
		rules.Ties = statespace.Oldest
	}
	if a.HasTies {
		words = append(words, "ties "+rules.Ties.String())
	}
	return strings.Join(words, ", ")
}
