package model

import (
	"context"
	"errors"
	"slices"
	"sync"

	"boardwalk/model/internal/runner"
)

// writes holds, in order, the writes of files whose outcome the user has yet to be told. Quitting drops none of them.
type writes struct{ waiting []*write }

// write does its work the first time that it is called, and from then on returns the same error.
type write func() error

// start makes a write in the background, after the earlier ones, and then calls tell inside Update.
func (w *writes) start(work runner.Scope, save func() error, tell func(error)) {
	earlier := slices.Clone(w.waiting)
	once := write(sync.OnceValue(func() error {
		for _, each := range earlier {
			_ = (*each)() // its error is told by its own job
		}
		return save()
	}))
	w.waiting = append(w.waiting, &once)
	// Each write has a job of its own, since a later one must not replace it.
	runner.Compute(work, new(runner.Job), func(context.Context) error { return once() }, func(err error) {
		w.waiting = slices.DeleteFunc(w.waiting, func(each *write) bool { return each == &once })
		tell(err)
	})
}

// finish makes the writes that quitting has overtaken, and returns the errors that nobody has seen.
func (w *writes) finish() (err error) {
	for _, each := range w.waiting {
		err = errors.Join(err, (*each)())
	}
	return err
}
