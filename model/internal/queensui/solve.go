package queensui

import (
	"context"
	"slices"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/player"
	"boardwalk/model/internal/runner"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/views"
)

// solveScreen steps through the solutions while the search runs on.
type solveScreen struct {
	screen.Scope
	*player.Player
	input *input
	listProgress
	job      runner.Job
	demands  chan screen.ListPosition
	demanded screen.ListPosition

	totals   listTotals
	counting runner.Job
	indexed  *player.Reel[queens.Solution] // takes over from the catalog once there is an index
	locating runner.Job

	showClass bool
	replay    screen.Replay[queens.Symmetry]
}

func newSolve(s screen.Scope, in *input) screen.Screen {
	q := &solveScreen{Scope: s, Player: player.New(s.Work, "solution", 1), input: in}
	q.replay.Player = player.New(s.Work, "", 0)
	q.Listed = true
	q.Open = true
	q.Endless = in.Problem.Size > WholeUpTo && !in.Indexed()
	q.begin()
	return q
}

func (q *solveScreen) begin() {
	q.listProgress = listProgress{}
	q.demands = make(chan screen.ListPosition, 1)
	q.demanded = screen.ListPosition{}
	listing := &lister{setup: q.input.Setup, demands: q.demands}
	runner.Start(q.Work, &q.job, listing.run, func(p listProgress) { q.listProgress = p })
	if problem := q.input.Problem; problem.Size-len(problem.Fixed) <= countedUpTo && q.indexed == nil {
		q.countAll()
	}
}

func (q *solveScreen) countAll() {
	runner.Start(q.Work, &q.counting, countQueens(q.input.Setup), func(totals listTotals) {
		q.totals = totals
		if totals.index != nil {
			q.indexed = indexReel(q.Player, totals.index, q.input.Unique)
		}
	})
}

func (q *solveScreen) count() int64 {
	if q.indexed != nil {
		return q.totals.index.Len(q.input.Unique)
	}
	return q.catalog.Len(q.input.Unique)
}

func (q *solveScreen) solution(n int64) (queens.Solution, bool) {
	switch {
	case n >= 1 && n <= q.catalog.Len(q.input.Unique):
		return q.catalog.At(n, q.input.Unique), true
	case q.indexed != nil:
		return q.indexed.Window.At(n)
	}
	return queens.Solution{}, false
}

func (q *solveScreen) Sync() {
	q.Bound(q.count(), q.job.Running() && q.indexed == nil)
	switch {
	case q.indexed != nil:
		q.indexed.Sync()
	case !q.input.Indexed() || q.At <= q.Last:
		q.Arrive()
	}
	wanted := screen.ListPosition{At: q.At, Unique: q.input.Unique}
	q.replay.Sync(wanted)
	if wanted != q.demanded && !q.input.Indexed() {
		q.sendDemand(wanted)
	}
}

// sendDemand replaces any demand that the search has not yet taken.
func (q *solveScreen) sendDemand(wanted screen.ListPosition) {
	select {
	case <-q.demands:
	default:
	}
	q.demanded = wanted
	q.demands <- wanted
}

func (q *solveScreen) Busy() bool {
	searching := q.job.Running() && !q.status.Paused
	return searching || q.counting.Running() || q.replay.Playing() || q.Seeking()
}

func (q *solveScreen) Stop() {
	if !q.replay.Playing() {
		q.job.Stop()
		q.counting.Stop()
	}
	q.replay.End()
}

func (q *solveScreen) Save(p *place.Place)   { p.Class = q.showClass }
func (q *solveScreen) Restore(p place.Place) { q.showClass = p.Class }

func (q *solveScreen) Actions() []action.Action {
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
		q.replay.Begin(imagesUpTo(solution.Label), screen.ListPosition{At: q.At, Unique: q.input.Unique})
	}
	uncounted := !q.totals.Done && !q.counting.Running() && !stopped
	return slices.Concat([]action.Action{
		action.On("enter r", "run again", "run the search again", q.begin).Labelled("enter").When(stopped),
		action.On("m", "turn", "mirror and turn it into this one", replay).When(found),
		action.On("c", otherView, "the boards of this class", toggleClass).When(found || q.job.Running()),
	}, screen.FilterKeys("solutions", q.input.Unique, q.filter), []action.Action{
		q.input.sizeKey().FootOnly(),
		action.On("t", "totals", "count all the solutions", q.countAll).When(uncounted),
		q.input.algorithmKey(),
	})
}

// filter changes the list and stays on the same class.
func (q *solveScreen) filter(unique bool) {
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
func (q *solveScreen) sameClassIn(unique bool) int64 {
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
	runner.Compute(q.Work, &q.locating, locate, q.Jump)
	return q.At
}

func (q *solveScreen) Scene() views.Scene {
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
		Replay:     q.replay.Shown(),
		Motion:     player.Motion(q.Player, q.solution),
		Turning:    q.replay.Motion(),
	}
}

func (q *solveScreen) FigureIsFinal() bool {
	_, found := q.solution(q.At)
	return found && q.Shown == q.At
}

// Untouched is true of the first solution of the usual board.
func (q *solveScreen) Untouched() bool {
	return q.Shown <= 1 && q.input.Problem.Size == usualSize
}
