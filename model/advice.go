package model

// advice is what background work has found out about a game's present state.
type advice[T comparable, A any] struct {
	about   T
	found   A
	ready   bool
	hinting bool // the hint is on show
	wanted  bool // finish was asked for before the advice was ready
	job     job
}

// follow starts the work anew if the state has changed.
func (a *advice[T, A]) follow(state T, begin func()) {
	if a.job.id == 0 || a.about != state {
		a.job.drop()
		*a = advice[T, A]{about: state, job: a.job}
		begin()
	}
}

func (a *advice[T, A]) take(found A) { a.found, a.ready = found, true }
func (a *advice[T, A]) hint()        { a.hinting = true }
func (a *advice[T, A]) finish()      { a.wanted = true }

// due reports, once, that it is time to finish.
func (a *advice[T, A]) due() bool {
	due := a.wanted && a.ready
	a.wanted = a.wanted && !due
	return due
}
