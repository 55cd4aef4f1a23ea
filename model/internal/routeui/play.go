package routeui

import (
	"cmp"
	"context"
	"slices"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/player"
	"boardwalk/model/internal/runner"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/route"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/views"
)

// turn is a game after some picks. Each is a value of its own, so that two games of one length differ.
type turn struct {
	before *turn
	pick   statespace.State
}

func afterPick(before *turn, pick statespace.State) *turn { return &turn{before, pick} }

// playScreen lets the user be the search, and pick each node to expand.
type playScreen struct {
	screen.Scope
	input  *input
	game   *player.Game[*turn, statespace.State]
	advice screen.Advice[*turn, statespace.Result]
	scene  views.RoutePlay // it keeps the last result until the next is ready

	early []func() // what keys asked for before that

	auditing, finishing runner.Job
}

// play runs the search with some picks, or by itself for nil.
func (s setup) play(ctx context.Context, picks *statespace.Dictation) statespace.Result {
	problem := s.ToSearch()
	problem.Dictated = picks
	return s.algorithm.WithFrontier().Solve(ctx, problem, nil)
}

func newPlay(s screen.Scope, in *input) screen.Screen {
	p := &playScreen{Scope: s, input: in}
	p.begin()
	p.scene.Cursor = in.Map.Start()
	problem := in.ToSearch()
	played := in.algorithm.WithFrontier()
	first := played.For(problem).New(problem).Snapshot()
	p.scene.Result = statespace.Result{Algorithm: played, Problem: problem, Snapshot: first}
	p.scene.Watching = in.Map.IsGrid()
	if !p.scene.Watching {
		p.take(statespace.Result{Algorithm: played, Problem: problem, Snapshot: first, Outcome: search.Stopped})
	}
	return p
}

// begin starts a game on the input as it is now.
func (p *playScreen) begin() {
	p.scene.Map = p.input.ready()
	p.scene.Audit = route.Audit{}
	p.early = nil
	p.game = player.NewGame(p.Work, &turn{}, afterPick)
	runner.Compute(p.Work, &p.auditing, p.input.Audit, func(audit route.Audit) { p.scene.Audit = audit })
}

// watching is true of a grid on which nothing is picked yet. It shows the app's own search.
func (p *playScreen) watching() bool { return p.input.Map.IsGrid() && len(p.game.Moves()) == 0 }

func (p *playScreen) Sync() {
	p.game.Sync()
	if p.advice.Outdated(p.game.Now()) {
		p.replay()
	}
	if len(p.early) > 0 && p.advice.Ready {
		next := p.early[0]
		p.early = p.early[1:]
		next()
		p.Sync()
	}
}

// whenReady keeps a quick typist's key until the search has caught up with the keys before it.
func (p *playScreen) whenReady(do func()) func() { return func() { p.early = append(p.early, do) } }

// replay runs the search again with the picks so far.
func (p *playScreen) replay() {
	p.finishing.Drop()
	var picks *statespace.Dictation
	if !p.watching() {
		picks = &statespace.Dictation{States: p.game.Moves()}
	}
	s := p.input.setup
	play := func(ctx context.Context) statespace.Result { return s.play(ctx, picks) }
	runner.Compute(p.Work, &p.advice.Job, play, p.take)
}

func (p *playScreen) take(r statespace.Result) {
	p.advice.Take(r)
	p.scene.Result = r
	p.scene.Watching = p.input.Map.IsGrid() && r.Problem.Dictated == nil
	p.scene.Choices = slices.SortedStableFunc(slices.Values(r.Frontier), func(a, b statespace.Node) int {
		return cmp.Or(r.Problem.Space.Compare(a.State, b.State), cmp.Compare(a.G, b.G))
	})
	if !p.input.Map.IsGrid() && !p.isWaiting(p.scene.Cursor) && len(p.scene.Choices) > 0 {
		p.scene.Cursor = p.scene.Choices[0].State
	}
}

// open reports whether there is still a node to pick, as far as is known.
func (p *playScreen) open() bool {
	return !p.watching() && (!p.advice.Ready || p.scene.Result.Outcome == search.Stopped)
}

func (p *playScreen) isWaiting(state statespace.State) bool {
	return slices.Contains(p.scene.Result.AllWaiting, state)
}

func (p *playScreen) expand() {
	switch {
	case p.watching():
		p.game.Make(p.input.Map.Start())
	case !p.open():
	case p.isWaiting(p.scene.Cursor):
		p.game.Make(p.scene.Cursor)
	default:
		p.Window.Notice = "Only a waiting square can be expanded. Press n to go to one."
	}
}

// nextChoice moves the cursor through the waiting nodes.
func (p *playScreen) nextChoice(direction int) {
	var states []statespace.State
	for _, node := range p.scene.Choices {
		states = append(states, node.State)
	}
	if states = slices.Compact(states); len(states) > 0 {
		at := slices.Index(states, p.scene.Cursor)
		p.scene.Cursor = states[(at+direction+2*len(states))%len(states)]
	}
}

func (p *playScreen) finish() {
	s := p.input.setup
	picks := &statespace.Dictation{States: p.game.Moves(), GoesOn: true}
	play := func(ctx context.Context) statespace.Result { return s.play(ctx, picks) }
	runner.Compute(p.Work, &p.finishing, play, func(r statespace.Result) {
		var rest []statespace.State
		for _, verdict := range r.Verdicts[min(len(picks.States), len(r.Verdicts)):] {
			rest = append(rest, verdict.Taken.State)
		}
		p.game.Finish(rest)
	})
}

func (p *playScreen) Busy() bool {
	return p.game.Finishing() || p.finishing.Running() || p.watching() && p.advice.Job.Running()
}

func (p *playScreen) Stop() {
	p.game.Stop()
	p.finishing.Drop()
	p.early = nil
	if p.watching() {
		p.advice.Job.Stop()
	}
}

func (p *playScreen) Save(to *place.Place) {
	saved := place.PartOf[part](*to)
	saved.picks = p.game.Moves()
	if p.scene.Cursor != p.input.Map.Start() {
		saved.cursor = new(p.scene.Cursor)
	}
	to.Part = saved
	to.Game = place.Game{Hint: p.advice.Hinting, Helped: p.game.Helped}
}

func (p *playScreen) Restore(from place.Place) {
	saved := place.PartOf[part](from)
	p.game.Restore(saved.picks, from.Game.Helped)
	if saved.cursor != nil {
		p.scene.Cursor = *saved.cursor
	}
	p.Sync()
	p.advice.Hinting = from.Game.Hint
}

func (p *playScreen) Click(spot views.Spot) {
	switch state := statespace.State(spot.Index); {
	case spot.Kind == views.SpotRow && int(spot.Index) < len(p.scene.Choices):
		p.scene.Cursor = p.scene.Choices[spot.Index].State
		p.expand()
	case spot.Kind == views.SpotCell && p.watching():
		p.scene.Cursor = state
		p.toggleWall()
	case spot.Kind == views.SpotCell && p.isWaiting(state):
		p.scene.Cursor = state
		p.expand()
	}
}

func (p *playScreen) Actions() []action.Action {
	onEnter := p.whenReady(p.expand)
	if p.watching() { // the first pick is always the start, so it need not wait
		onEnter = p.expand
	}
	expand := action.On("enter space", "expand", "expand the node under the cursor", onEnter).Labelled("enter")
	pick := func(rows, cols int) { p.whenReady(func() { p.nextChoice(rows + cols) })() }
	keys := []action.Action{
		action.OnArrows("pick", "pick a waiting node", pick).When(p.open()),
		expand.When(p.open()),
	}
	if p.input.Map.IsGrid() {
		keys = p.gridKeys(expand)
	}
	return slices.Concat(keys, p.game.Keys(p.open(), p.advice.Hint, p.finish), p.input.algorithmKeys())
}

func (p *playScreen) Scene() views.Scene {
	scene := p.scene
	scene.Hinting = p.advice.Hinting
	scene.Helped = p.game.Helped
	return scene
}
