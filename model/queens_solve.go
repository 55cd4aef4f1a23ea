package model

import (
	"context"
	"slices"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/player"
	"boardwalk/model/internal/runner"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/views"
)

// queensSolve steps through the solutions while the search runs on.
type queensSolve struct {
	scope
	*player.Player
	input *queensInput
	queensProgress
	job      runner.Job
	demands  chan listPosition
	demanded listPosition

	totals   queensTotals
	counting runner.Job
	indexed  *player.Reel[queens.Solution] // takes over from the catalog once there is an index
	locating runner.Job

	showClass bool
	replay    replay[queens.Symmetry]
}

func newQueensSolve(s scope, input *queensInput) *queensSolve {
	q := &queensSolve{scope: s, Player: player.New(s.work, "solution", 1), input: input}
	q.replay.player = player.New(s.work, "", 0)
	q.Listed = true
	q.Open = true
	q.Endless = input.Problem.Size > place.WholeUpTo && !input.Indexed()
	q.begin()
	return q
}

func (q *queensSolve) begin() {
	q.queensProgress = queensProgress{}
	q.demands = make(chan listPosition, 1)
	q.demanded = listPosition{}
	listing := &queensListing{setup: q.input.Queens, demands: q.demands}
	runner.Start(q.work, &q.job, listing.run, func(p queensProgress) { q.queensProgress = p })
	if problem := q.input.Problem; problem.Size-len(problem.Fixed) <= countedUpTo && q.indexed == nil {
		q.countAll()
	}
}

func (q *queensSolve) countAll() {
	runner.Start(q.work, &q.counting, countQueens(q.input.Queens), func(totals queensTotals) {
		q.totals = totals
		if totals.index != nil {
			q.indexed = indexReel(q.Player, totals.index, q.input.Unique)
		}
	})
}

func (q *queensSolve) count() int64 {
	if q.indexed != nil {
		return q.totals.index.Len(q.input.Unique)
	}
	return q.catalog.Len(q.input.Unique)
}

func (q *queensSolve) solution(n int64) (queens.Solution, bool) {
	switch {
	case n >= 1 && n <= q.catalog.Len(q.input.Unique):
		return q.catalog.At(n, q.input.Unique), true
	case q.indexed != nil:
		return q.indexed.Window.At(n)
	}
	return queens.Solution{}, false
}

func (q *queensSolve) sync() {
	q.Bound(q.count(), q.job.Running() && q.indexed == nil)
	switch {
	case q.indexed != nil:
		q.indexed.Sync()
	case !q.input.Indexed() || q.At <= q.Last:
		q.Arrive()
	}
	wanted := listPosition{q.At, q.input.Unique}
	q.replay.sync(wanted)
	if wanted != q.demanded && !q.input.Indexed() {
		q.sendDemand(wanted)
	}
}

// sendDemand replaces any demand that the search has not yet taken.
func (q *queensSolve) sendDemand(wanted listPosition) {
	select {
	case <-q.demands:
	default:
	}
	q.demanded = wanted
	q.demands <- wanted
}

func (q *queensSolve) busy() bool {
	searching := q.job.Running() && !q.status.Paused
	return searching || q.counting.Running() || q.replay.playing() || q.Seeking()
}

func (q *queensSolve) stop() {
	if !q.replay.playing() {
		q.job.Stop()
		q.counting.Stop()
	}
	q.replay.end()
}

func (q *queensSolve) save(p *place.Place)   { p.Class = q.showClass }
func (q *queensSolve) restore(p place.Place) { q.showClass = p.Class }

func (q *queensSolve) actions() []action.Action {
	solution, found := q.solution(q.Shown)
	stopped := q.status.Outcome == search.Stopped
	otherView := "class"
	if q.showClass {
		otherView = "board"
	}
	toggleClass := func() { q.showClass = !q.showClass }
	replay := func() {
		q.Halt()
		q.showClass = false
		q.replay.begin(imagesUpTo(solution.Label), listPosition{q.At, q.input.Unique})
	}
	uncounted := !q.totals.Done && !q.counting.Running() && !stopped
	return slices.Concat([]action.Action{
		action.On("enter r", "run again", "run the search again", q.begin).Labelled("enter").When(stopped),
		q.input.sizeKey(""), // the input has it too, but too late for the foot line
	}, filterKeys("solutions", q.input.Unique, q.filter), []action.Action{
		action.On("c", otherView, "the boards of this class", toggleClass).When(found || q.job.Running()),
		action.On("m", "turn", "mirror and turn it into this one", replay).When(found),
		action.On("t", "totals", "count all the solutions", q.countAll).When(uncounted),
		q.input.algorithmKey(),
	})
}

// filter changes the list and stays on the same class.
func (q *queensSolve) filter(unique bool) {
	q.locating.Drop()
	at := q.sameClassIn(unique)
	q.input.Unique = unique
	if q.indexed != nil {
		q.indexed.Drop()
		q.indexed = indexReel(q.Player, q.totals.index, unique)
	}
	q.Bound(q.count(), q.Open)
	q.Jump(at)
	q.Arrive()
}

// sameClassIn returns where the other list has the class on show. Where only the
// index can tell, the position stays for now and the answer comes later.
func (q *queensSolve) sameClassIn(unique bool) int64 {
	solution, found := q.solution(q.Shown)
	switch {
	case !found:
		return q.At
	case unique && solution.Class > 0:
		return solution.Class
	case unique:
		return q.catalog.UniqueUpTo(q.Shown)
	case q.Shown <= q.catalog.Len(true):
		return q.catalog.Position(q.Shown)
	}
	solutions := q.totals.index
	locate := func(context.Context) int64 { return solutions.Number(solution.Board, false) }
	runner.Compute(q.work, &q.locating, locate, q.Jump)
	return q.At
}

func (q *queensSolve) scene() views.Scene {
	ended := slices.Contains([]search.Outcome{search.Exhausted, search.Found, search.Stuck}, q.status.Outcome)
	return views.QueensSolve{
		Problem:    q.input.Problem,
		Algorithm:  q.input.Algorithm,
		Solutions:  views.Listing[queens.Solution]{Current: q.Shown, Len: q.count(), Item: q.solution},
		Growing:    q.indexed == nil && !ended,
		UniqueOnly: q.input.Unique,
		Search:     q.search,
		Unique:     q.catalog.Len(true),
		Status:     q.status,
		Totals:     q.totals.Totals,
		Counting:   q.counting.Running(),
		Indexed:    q.totals.indexing,
		ShowClass:  q.showClass,
		Replay:     q.replay.shown(),
		Motion:     player.Motion(q.Player, q.solution),
		Turning:    q.replay.motion(),
	}
}
