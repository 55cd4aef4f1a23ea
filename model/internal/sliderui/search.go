package sliderui

import (
	"fmt"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/statespace"
)

// Search is a slider search with its own options.
type Search struct {
	Algorithm slider.Algorithm
	Problem   slider.Problem
}

// What a search's spelling puts before its numbers.
const (
	weightPrefix     = "w="
	depthLimitPrefix = "d="
)

// Spelling writes the search as its algorithm and, after colons, the options in which it differs from a problem.
func (s Search) Spelling(usual slider.Problem) string {
	parts := []string{s.Algorithm.Name}
	own := s.Algorithm.Waiting(s.Problem).Problem
	usual = s.Algorithm.Waiting(usual).Problem
	if own.Heuristic != usual.Heuristic {
		parts = append(parts, own.Heuristic.String())
	}
	if own.Weight != usual.Weight {
		parts = append(parts, weightPrefix+own.Weight.String())
	}
	if own.DepthLimit != usual.DepthLimit {
		parts = append(parts, depthLimitPrefix+own.DepthLimit.String())
	}
	if s.Problem.Order != usual.Order {
		parts = append(parts, s.Problem.Order.String())
	}
	if s.Problem.GoalTest != usual.GoalTest {
		parts = append(parts, s.Problem.GoalTest.String())
	}
	if own.Skip != usual.Skip {
		parts = append(parts, own.Skip.String())
	}
	if own.Ties != usual.Ties {
		parts = append(parts, own.Ties.String())
	}
	return strings.Join(parts, ":")
}

// ParseSearch reads what Spelling writes.
func ParseSearch(typed string, usual slider.Problem) (Search, error) {
	parts := strings.Split(typed, ":")
	algorithm, err := search.Pick("algorithm", parts[0], slider.Algorithms)
	if err != nil {
		return Search{}, err
	}
	s := Search{algorithm, usual}
	for _, option := range parts[1:] {
		if err := s.readOption(option); err != nil {
			return Search{}, err
		}
	}
	return s, nil
}

func (s *Search) readOption(typed string) (err error) {
	if number, ok := strings.CutPrefix(typed, weightPrefix); ok {
		s.Problem.Weight, err = slider.ParseWeight(number)
		return err
	}
	if number, ok := strings.CutPrefix(typed, depthLimitPrefix); ok {
		s.Problem.DepthLimit, err = slider.ParseDepthLimit(number)
		return err
	}
	if order, err := slider.ParseOrder(typed); err == nil {
		s.Problem.Order = order
		return nil
	}
	if test, err := search.Pick("goal test", typed, slider.GoalTests); err == nil {
		s.Problem.GoalTest = test
		return nil
	}
	if skip, err := search.Pick("rule", typed, statespace.Skips); err == nil {
		s.Problem.Skip = skip
		return nil
	}
	if ties, err := search.Pick("rule", typed, statespace.TieRules); err == nil {
		s.Problem.Ties = ties
		return nil
	}
	heuristic, err := search.Pick("heuristic", typed, withYours())
	if err != nil {
		return fmt.Errorf("%w; or give a rule, as in bfs:nothing or astar:newest", err)
	}
	if heuristic == slider.Yours && s.Problem.Values == nil {
		return errNoValues
	}
	s.Problem.Heuristic = heuristic
	return heuristic.Suits(s.Problem.Start.Shape)
}
