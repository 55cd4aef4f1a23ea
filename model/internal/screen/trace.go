package screen

import (
	"context"
	"fmt"
	"slices"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/player"
	"boardwalk/model/internal/runner"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views"
)

// measuredSteps is the longest search whose total is worked out before it is asked for.
const measuredSteps = 1 << 20

// traceScreen is Trace mode, for any puzzle and any algorithm.
type traceScreen[P any, S search.State] struct {
	scope Scope
	player.Reel[search.Frame[S]]
	algorithm search.Algorithm[P, S]
	tape      *search.Tape[P, S]
	draw      func(views.Trace[S]) views.Scene
	own       []action.Action // the puzzle's keys for this mode
	measuring runner.Job
	quiz      Quiz
	tree      liveTree
}

// NewTrace opens Trace mode on one search. The tree that grows beside it may be nil, and own are the puzzle's keys.
func NewTrace[P any, S search.State](
	s Scope, algorithm search.Algorithm[P, S], problem P,
	draw func(views.Trace[S]) views.Scene, tree TreeBuilder, own ...action.Action,
) Screen {
	t := &traceScreen[P, S]{scope: s, algorithm: algorithm, draw: draw, own: own, tree: liveTree{build: tree}}
	t.tape = search.NewTape(s.Work.Context(), algorithm, problem)
	t.Reel = player.Reel[search.Frame[S]]{Player: player.New(s.Work, "step", 0), Load: t.load, Margin: search.Margin}
	t.Open = true
	t.Item.State = algorithm.New(problem).Snapshot()
	t.measure()
	return t
}

func (t *traceScreen[P, S]) load(
	ctx context.Context, step int64, passing func(int64, search.Frame[S]),
) search.Window[search.Frame[S]] {
	return t.tape.Load(ctx, step, byStep(passing))
}

func byStep[S search.State](passing func(int64, search.Frame[S])) func(search.Frame[S]) {
	return func(frame search.Frame[S]) { passing(frame.Step, frame) }
}

// measure finds the number of steps of a short search.
func (t *traceScreen[P, S]) measure() {
	type length struct {
		steps   int64
		outcome search.Outcome
	}
	run := func(ctx context.Context) (l length) {
		l.steps, l.outcome = t.tape.Measure(ctx, measuredSteps)
		return l
	}
	runner.Compute(t.scope.Work, &t.measuring, run, func(l length) {
		if l.outcome != search.Running {
			t.Bound(l.steps, false)
		}
	})
}

func (t *traceScreen[P, S]) Sync() {
	t.Reel.Sync()
	t.pose()
	t.tree.Sync(t.scope)
	t.Steered = t.quiz.on
}

func (t *traceScreen[P, S]) Busy() bool { return t.Reel.Busy() }
func (t *traceScreen[P, S]) Stop()      { t.StopFinding() }

func (t *traceScreen[P, S]) Actions() []action.Action {
	if t.quiz.on {
		return t.quizKeys()
	}
	next := t.skipKeys("n N", "solution", search.Solution)
	switch {
	case t.algorithm.Has(search.Deeper):
		next = t.skipKeys("n N", "depth", search.Deeper|search.Solution)
	case t.algorithm.Has(search.Expansion):
		next = t.skipKeys("n N", "node", search.Expansion|search.Solution)
	}
	actions := slices.Concat([]action.Action{t.predictKey()}, t.own, []action.Action{next})
	if t.algorithm.Has(search.CrossOut) {
		actions = slices.Insert(actions, 0, t.skipKeys("c C", "crossing", search.CrossOut))
	}
	switch {
	case t.algorithm.Has(search.Backtrack):
		actions = append(actions, t.skipKeys("b B", "backtrack", search.Backtrack))
	case t.algorithm.Has(search.Restart):
		actions = append(actions, t.skipKeys("b B", "restart", search.Restart))
	}
	return actions
}

// skipKeys binds two keys to the next event of a kind, and to the one before.
func (t *traceScreen[P, S]) skipKeys(keys, name string, event search.Event) action.Action {
	return action.OnEach(keys, name, "next, previous "+name, func(which int) { t.skip(event, name, which == 0) })
}

func (t *traceScreen[P, S]) skip(event search.Event, name string, forward bool) {
	t.Pause()
	from := t.Shown
	side := "earlier"
	if forward {
		side = "later"
	}
	type frames = search.Window[search.Frame[S]]
	find := func(ctx context.Context, passing func(int64, search.Frame[S])) (frames, int64, bool) {
		return t.tape.Find(ctx, from, event, forward, byStep(passing))
	}
	t.Find(find, func() { t.scope.Window.Notice = fmt.Sprintf("There is no %s %s.", side, name) })
}

func (t *traceScreen[P, S]) stateAt(step int64) (S, bool) {
	frame, ok := t.Window.At(step)
	return frame.State, ok
}

func (t *traceScreen[P, S]) say(step int64) (string, bool) {
	frame, ok := t.Window.At(step)
	if !ok {
		return "", false
	}
	return t.algorithm.Say(frame), true
}

func (t *traceScreen[P, S]) sentence() (string, search.Stress) {
	passed := text.Number(t.Passed)
	sentence := t.algorithm.Say(t.Item)
	switch {
	case t.State() == player.Finding && t.Passed > 0:
		return "Looking for it, now at step " + passed + ". Esc stops.", search.Stress{}
	case t.State() == player.Loading && t.Passed > 0 && t.Seeking():
		return "Going back replays the search from its start, now at step " + passed + ".", search.Stress{}
	case t.AtEnd() && t.Window.Outcome == search.Limit:
		news := search.Stress{Words: "Limit reached", Tone: search.Bad}
		return news.Words + ": the search has filled its memory, which says nothing about a solution.", news
	case t.AtEnd() && t.Window.Outcome == search.Exhausted && t.Shown > 1:
		sentence += " Nothing is left to try."
	}
	return sentence, t.algorithm.Steps[t.Item.Action].Stress
}

func (t *traceScreen[P, S]) Scene() views.Scene {
	if q := t.quiz; q.on && q.Over {
		return views.Score{Right: q.Right, Asked: q.Asked, Missed: q.missed}
	}
	trace := views.Trace[S]{
		Title: t.algorithm.Title, Code: t.algorithm.Code, Line: t.algorithm.Steps[t.Item.Action].Line,
		Step: t.Shown, State: t.Item.State, Say: t.say, Motion: player.Motion(t.Player, t.stateAt),
		Tree: t.tree.at(t.Shown),
	}
	trace.Sentence, trace.Stress = t.sentence()
	if t.quiz.on && t.quiz.Posed {
		trace.Quiz = new(t.quiz.Quiz)
		trace.Quiz.Progress = t.quiz.progress()
	}
	return t.draw(trace)
}
