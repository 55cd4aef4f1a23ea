package screen

import "boardwalk/model/internal/runner"

// Advice is what background work has found out about a game's present state.
type Advice[State comparable, Found any] struct {
	About   *State // nil before the first state
	Found   Found
	Ready   bool
	Hinting bool // the hint is on show
	Wanted  bool // finish was asked for before the advice was ready
	Job     runner.Job
}

// Outdated forgets the advice if it is about another state, and reports whether it was.
func (a *Advice[State, Found]) Outdated(now State) bool {
	if a.About != nil && *a.About == now {
		return false
	}
	a.Job.Drop()
	*a = Advice[State, Found]{About: &now, Job: a.Job}
	return true
}

// Take stores what the work has found.
func (a *Advice[State, Found]) Take(found Found) {
	a.Found = found
	a.Ready = true
}

// Hint puts the hint on show.
func (a *Advice[State, Found]) Hint() { a.Hinting = true }

// Finish asks for the game to be played to its end, once the advice is ready.
func (a *Advice[State, Found]) Finish() { a.Wanted = true }

// Due reports, once, that it is time to finish.
func (a *Advice[State, Found]) Due() bool {
	if !a.Wanted || !a.Ready {
		return false
	}
	a.Wanted = false
	return true
}
