package cli

import (
	"slices"

	"boardwalk/solver/queens"
)

// localFlags are the flags that only a local search reads.
const localFlags = "start sideways restarts"

// warnOfUnusedOptions names each option that none of the searches reads.
func (s *session) warnOfUnusedOptions(searches ...queens.Algorithm) {
	problem := s.place.Queens.Problem
	starts := func(a queens.Algorithm) bool { return !a.Complete && a.Name != queens.SwapRepair.Name }
	climbs := func(a queens.Algorithm) bool { return a.Name == queens.HillClimbing.Name }
	restarts := func(a queens.Algorithm) bool { return !a.Complete }
	if (problem.Start != nil || problem.Greedy) && !slices.ContainsFunc(searches, starts) {
		s.note("--start is ignored: it is for --algorithm hill-climbing, annealing, genetic or min-conflicts.")
	}
	if problem.Sideways > 0 && !slices.ContainsFunc(searches, climbs) {
		s.note("--sideways is ignored: it is for --algorithm hill-climbing.")
	}
	if problem.Restarts != nil && !slices.ContainsFunc(searches, restarts) {
		s.note("--restarts is ignored: it is for a local search, such as --algorithm hill-climbing.")
	}
}
