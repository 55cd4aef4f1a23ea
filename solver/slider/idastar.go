package slider

import (
	"math"

	"boardwalk/solver/search"
)

// IDAStar is depth-first search that cuts a path once f = g + h passes a bound,
// and then starts again with the least f that it cut. It keeps only one path.
var IDAStar = Algorithm{Shortest: true, Informed: true, Deepening: true, Algorithm: script{
	Name:  "idastar",
	Title: "IDA*",
	About: "depth first within a bound on f, raised each round",
	Code:  deepeningCode("f = g + h"),
	Steps: deepeningSteps,
	New:   func(p Problem) search.Run[Snapshot] { return newDeepening(p, p.estimator()) },
}}

// IDDFS is IDA* with h = 0, so that the bound is on the depth.
var IDDFS = Algorithm{Shortest: true, Deepening: true, Algorithm: script{
	Name:  "iddfs",
	Title: "Deepening",
	About: "depth first to depth 0, then 1, then 2 and so on",
	Code:  deepeningCode("its depth"),
	Steps: deepeningSteps,
	New:   func(p Problem) search.Run[Snapshot] { return newDeepening(p, blind{}) },
}}

func (s *deepening) Search(probe *search.Probe) search.Outcome {
	for ; ; s.bound = s.leastCut {
		if s.leastCut, s.path[0].met = math.MaxInt, 0; !probe.Step(newBound) {
			return search.Stopped
		}
		if outcome := s.visit(probe); outcome != search.Exhausted {
			return outcome
		}
	}
}

// visit searches below the end of the path. It never undoes the move just made.
func (s *deepening) visit(probe *search.Probe) search.Outcome {
	if s.atGoal() {
		probe.Step(visitGoal)
		return search.Found
	}
	if s.Expanded++; !probe.Step(visitState) {
		return search.Stopped
	}
	for _, exit := range s.onward() {
		if f := s.push(exit); f > s.bound {
			s.leastCut = min(s.leastCut, f)
			if s.pop(Cut); !probe.Step(cutChild) {
				return search.Stopped
			}
			continue
		}
		if outcome := s.visit(probe); outcome != search.Exhausted {
			return outcome
		}
		s.pop(Searched)
	}
	return search.Exhausted
}
