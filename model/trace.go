package model

import (
	"context"
	"fmt"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views"
)

// measuredSteps is the longest search whose total is worked out before it is asked for.
const measuredSteps = 1 << 20

// traceScreen is Trace mode, for any puzzle and any algorithm.
type traceScreen[P any, S search.State] struct {
	reel[search.Frame[S]]
	algorithm search.Algorithm[P, S]
	tape      *search.Tape[P, S]
	draw      func(views.Trace[S]) views.Scene
	own       []action // the puzzle's keys for this mode
	measuring job
	quiz      quiz
}

func newTrace[P any, S search.State](s scope, algorithm search.Algorithm[P, S], problem P, draw func(views.Trace[S]) views.Scene) *traceScreen[P, S] {
	t := &traceScreen[P, S]{algorithm: algorithm, tape: search.NewTape(s.ctx, algorithm, problem), draw: draw}
	t.player, t.item.State = newPlayer(s, "step", 0), algorithm.New(problem).Snapshot()
	t.open, t.margin = true, search.Margin
	t.load = func(ctx context.Context, step int64, passing func(int64, search.Frame[S])) search.Window[search.Frame[S]] {
		return t.tape.Load(ctx, step, byStep(passing))
	}
	compute(s, &t.measuring, func(ctx context.Context) (total search.Window[S]) {
		total.Last, total.Outcome = t.tape.Measure(ctx, measuredSteps)
		return total
	}, func(total search.Window[S]) {
		if total.Outcome != search.Running {
			t.bound(total.Last, false)
		}
	})
	return t
}

func byStep[S search.State](passing func(int64, search.Frame[S])) func(search.Frame[S]) {
	return func(frame search.Frame[S]) { passing(frame.Step, frame) }
}

func (t *traceScreen[P, S]) sync() {
	t.reel.sync()
	t.pose()
	t.steered = t.quiz.on
}

func (t *traceScreen[P, S]) actions() []action {
	if t.quiz.on {
		return t.quizKeys()
	}
	skip := func(keys, name string, event search.Event) action {
		return onPair(keys, name, "next, previous "+name, func(direction int) { t.find(event, name, direction < 0) })
	}
	next := skip("n N", "solution", search.Solution)
	if t.algorithm.Has(search.Deeper) {
		next = skip("n N", "depth", search.Deeper|search.Solution)
	}
	actions := []action{next, t.predictKey()}
	switch {
	case t.algorithm.Has(search.Backtrack):
		actions = append(actions, skip("b B", "backtrack", search.Backtrack))
	case t.algorithm.Has(search.Restart):
		actions = append(actions, skip("b B", "restart", search.Restart))
	}
	return append(actions, t.own...)
}

// find skips to the nearest event.
func (t *traceScreen[P, S]) find(event search.Event, name string, forward bool) {
	t.pause()
	from, side := t.shown, "earlier"
	if forward {
		side = "later"
	}
	t.hunt(func(ctx context.Context, passing func(int64, search.Frame[S])) (search.Window[search.Frame[S]], int64, bool) {
		return t.tape.Find(ctx, from, event, forward, byStep(passing))
	}, fmt.Sprintf("There is no %s %s.", side, name))
}

func (t *traceScreen[P, S]) say(step int64) (string, bool) {
	frame, ok := t.window.At(step)
	if !ok {
		return "", false
	}
	return t.algorithm.Say(frame), true
}

func (t *traceScreen[P, S]) sentence() string {
	sentence := t.algorithm.Say(t.item)
	switch {
	case t.hunting && t.passed > 0:
		return fmt.Sprintf("Looking for it, now at step %s. Esc stops.", text.Number(t.passed))
	case t.seeking() && !t.live && t.passed > 0:
		return fmt.Sprintf("Going back replays the search from its start, now at step %s.", text.Number(t.passed))
	case t.atEnd() && t.window.Outcome == search.Limit:
		return "Limit reached: the search has filled its memory, which says nothing about a solution."
	case t.atEnd() && t.window.Outcome == search.Exhausted && t.shown > 1:
		return sentence + " Nothing is left to try."
	}
	return sentence
}

func (t *traceScreen[P, S]) scene() views.Scene {
	trace := views.Trace[S]{
		Title: t.algorithm.Title, Code: t.algorithm.Code, Line: t.algorithm.Steps[t.item.Action].Line,
		Step: t.shown, State: t.item.State, Sentence: t.sentence(), Say: t.say,
		Stress: t.algorithm.Steps[t.item.Action].Stress,
	}
	if t.quiz.on && t.quiz.posed {
		trace.Quiz = &t.quiz.Quiz
	}
	return t.draw(trace)
}
