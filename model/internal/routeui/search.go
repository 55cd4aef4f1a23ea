package routeui

import (
	"fmt"
	"strings"

	"boardwalk/solver/route"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
)

// parseSearch reads an algorithm and, after colons, the options in which it differs from a problem.
func parseSearch(typed string, problem route.Problem) (statespace.Algorithm, route.Problem, error) {
	words := strings.Split(typed, ":")
	algorithm, err := search.Pick("algorithm", words[0], statespace.Algorithms)
	if err != nil {
		return algorithm, problem, err
	}
	for _, word := range words[1:] {
		if err := readOption(word, &problem); err != nil {
			return algorithm, problem, err
		}
	}
	return algorithm, problem, problem.Check()
}

func readOption(word string, problem *route.Problem) (err error) {
	if number, ok := strings.CutPrefix(word, "w="); ok {
		problem.Rules.Weight, err = statespace.ParseWeight(number)
		return err
	}
	if heuristic, err := search.Pick("", word, route.Heuristics); err == nil {
		problem.Heuristic = heuristic
		return nil
	}
	if skip, err := search.Pick("", word, statespace.Skips); err == nil {
		problem.Rules.Skip = skip
		return nil
	}
	if ties, err := search.Pick("", word, statespace.TieRules); err == nil {
		problem.Rules.Ties = ties
		return nil
	}
	const advice = "give a heuristic, a rule for skipping or for ties, or a weight, as in astar:zero:nothing:w=2"
	return fmt.Errorf("%s is no option of a search; %s", text.Quote(word), advice)
}

// titleBeside names a search, with the rules in which it differs from the one beside it.
func titleBeside(a statespace.Algorithm, problem route.Problem, other statespace.Rules) string {
	title := problem.Title(a)
	if problem.Rules.Skip != other.Skip {
		title += ", skip " + problem.Rules.Skip.String()
	}
	if problem.Rules.Ties != other.Ties {
		title += ", ties " + problem.Rules.Ties.String()
	}
	return title
}
