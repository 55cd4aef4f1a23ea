package model

import "boardwalk/model/internal/runner"

// advice is what background work has found out about a game's present state.
type advice[State comparable, Found any] struct {
	about   *State // nil before the first state
	found   Found
	ready   bool
	hinting bool // the hint is on show
	wanted  bool // finish was asked for before the advice was ready
	job     runner.Job
}

// outdated forgets the advice if it is about another state, and reports whether it was.
func (a *advice[State, Found]) outdated(now State) bool {
	if a.about != nil && *a.about == now {
		return false
	}
	a.job.Drop()
	*a = advice[State, Found]{about: &now, job: a.job}
	return true
}

func (a *advice[State, Found]) take(found Found) {
	a.found = found
	a.ready = true
}

func (a *advice[State, Found]) hint()   { a.hinting = true }
func (a *advice[State, Found]) finish() { a.wanted = true }

// due reports, once, that it is time to finish.
func (a *advice[State, Found]) due() bool {
	if !a.wanted || !a.ready {
		return false
	}
	a.wanted = false
	return true
}
