package sliderview

import (
	"slices"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
	"boardwalk/views/plain"
)

// explainRules spells out what plain.RulesOf abbreviates.
func explainRules(r slider.Result) string {
	var moves []string
	for _, letter := range r.Problem.Order.String() {
		moves = append(moves, slider.Move(strings.IndexRune(slider.Order{}.String(), letter)).String())
	}
	said := "The gap tries " + strings.Join(moves, ", ")
	switch {
	case !r.Algorithm.GoalTests:
		return said + "."
	case r.Problem.GoalTest == slider.OnGenerate:
		return said + "; a state is tested when it is made."
	}
	return said + "; a state is tested when it is taken."
}

// worth judges a path that its search did not promise to be shortest, by all the rows, as the pane beside it does.
func (s Solve) worth(r slider.Result) string {
	fewest := len(r.Moves)
	for _, other := range s.Results {
		if other.Outcome == search.Found {
			fewest = min(fewest, len(other.Moves))
		}
	}
	switch plain.Shortest(r, s.Results) {
	case "no":
		return "Not shortest: another search found one of " + text.Count(fewest, "move") + "."
	case "by luck":
		return "Shortest by luck: it took another search to show that none is shorter."
	}
	return plain.Promise(r)
}

func (s Solve) Sentence() scene.Sentence {
	result, ok := s.selected()
	moves := len(s.Path.Moves)
	slowRow := slices.IndexFunc(s.Results, slider.Result.Slow) // the selected one may be waiting for it
	switch {
	case !ok && s.Hint != "":
		return scene.Sentence{Text: s.Hint}
	case !ok:
		return scene.Say("Press a to pick an algorithm. Green tiles are already where the goal has them.")
	case result.Outcome == search.Running && slowRow >= 0:
		return saySlow(s.Results[slowRow], "Press w")
	case result.Outcome == search.Running && result.AtLeast > 0:
		return scene.Say("%s is searching: %s expanded so far. A path has %s.",
			result.Name(), text.Count(result.Expanded, "state"), plain.AtLeast(result))
	case result.Outcome == search.Running:
		return scene.Say("%s is searching: %s expanded so far.", result.Name(), text.Count(result.Expanded, "state"))
	case result.Outcome != search.Found:
		said := sayEnding(result)
		said.Text += " " + s.Hint
		return said
	case moves == 0:
		return scene.Say("The start is already the goal, so no move is needed.")
	case s.At == 0 && plain.Promise(result) != "":
		worth := s.worth(result)
		verdict, _, _ := strings.Cut(worth, ":")
		said := scene.Say("%s found a path of %s. %s", result.Name(), text.Count(moves, "move"), worth)
		return said.Stress(search.Neutral, verdict)
	case s.At == 0:
		said := scene.Say("%s found a path of %s after expanding %s.",
			result.Name(), text.Count(moves, "move"), text.Count(result.Expanded, "state"))
		said.Footnote = explainRules(result)
		return said
	}
	step := slider.Node{Board: s.Path.At(s.At), Move: s.Path.Moves[s.At-1]}
	said := scene.Say("Move %s: %s.", widget.Position(int64(s.At), int64(moves)), step.Slid())
	if s.At == moves {
		return scene.Say("%s Solved.", said.Text).Stress(search.Good, "Solved.")
	}
	return said
}
