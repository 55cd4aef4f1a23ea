package slider

import (
	"fmt"
	"slices"

	"boardwalk/solver/internal/graph"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// words are the slider's part of what a search says.
var words = graph.Words[Board]{
	Name:    nameOf,
	Arrival: func(_, child graph.Node[Board]) string { return nodeOf(child).Slid() },
	Spelled: Board.Spaced,
	Numbers: Board.Tiles,
}

// nameOf is how a sentence refers to a state: by its tiles if they are few.
func nameOf(board Board) string {
	if board.Small() {
		return board.Spaced()
	}
	return "a state"
}

// Slid says how the node's move looks on the board: "tile 5 slides right".
func (n Node) Slid() string {
	return fmt.Sprintf("tile %d slides %s", n.Board.MovedTile(n.Move), n.Move.Opposite())
}

// toldBy gives an algorithm the pseudocode, the sentences and the questions of a script.
func toldBy(algorithm traceable, script graph.Script[Board]) traceable {
	algorithm.Code = script.Code
	algorithm.Steps = make([]step, len(script.Steps))
	for action, general := range script.Steps {
		algorithm.Steps[action] = step{
			Name: general.Name, Line: general.Line, Event: general.Event, Stress: general.Stress,
			Say: func(s Snapshot) string { return general.Say(s.general) },
		}
	}
	if script.Ask != nil {
		algorithm.Ask = func(now search.Frame[Snapshot], ahead []search.Frame[Snapshot]) (search.Question, bool) {
			return script.Ask(generalFrame(now), generalFrames(ahead))
		}
	}
	algorithm.Askers = map[search.Kind]search.Asker[Snapshot]{}
	for kind, asker := range script.Askers {
		algorithm.Askers[kind] = func(
			now search.Frame[Snapshot], ahead []search.Frame[Snapshot], random *search.Random,
		) (search.Question, bool) {
			return asker(generalFrame(now), generalFrames(ahead), random)
		}
	}
	return algorithm
}

// withVerdict has the goal's step say what a path is worth, where A* or IDA* does not promise a shortest one.
func withVerdict(steps []step, waiting Result) []step {
	steps = slices.Clone(steps)
	for action, general := range steps {
		if general.Name == "bound" && !waiting.Problem.Admissible() { // a round then proves nothing
			steps[action].Say = func(s Snapshot) string {
				return fmt.Sprintf("A new round begins at the start, with the bound at %s.", s.ExactBound)
			}
		}
		if general.Event&search.Solution == 0 {
			continue
		}
		steps[action].Say = func(s Snapshot) string {
			if waiting.at(s, search.Found).Proved() {
				const format = "This state is the goal, after %s. The search's own bound shows that no path is shorter."
				return fmt.Sprintf(format, text.Count(len(s.Moves), "move"))
			}
			if waiting.LosesPromise() {
				const format = "This state is the goal, after %s: not surely the shortest path, as h is not %s."
				lacked := "consistent"
				if !waiting.Problem.Admissible() {
					lacked = "admissible"
				}
				return fmt.Sprintf(format, text.Count(len(s.Moves), "move"), lacked)
			}
			return general.Say(s)
		}
	}
	return steps
}

func generalFrame(f search.Frame[Snapshot]) search.Frame[graph.Snapshot[Board]] {
	return search.Frame[graph.Snapshot[Board]]{Step: f.Step, Action: f.Action, State: f.State.general}
}

// generalFrames converts as many frames as a question looks ahead.
func generalFrames(frames []search.Frame[Snapshot]) []search.Frame[graph.Snapshot[Board]] {
	const lookAhead = 16
	general := make([]search.Frame[graph.Snapshot[Board]], min(lookAhead, len(frames)))
	for i := range general {
		general[i] = generalFrame(frames[i])
	}
	return general
}
