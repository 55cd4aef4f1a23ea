package model

import (
	"context"
	"slices"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/views"
)

// queensSolve steps through the solutions while the search runs on.
type queensSolve struct {
	*player
	input *queensInput
	queensProgress
	job      job
	demands  chan demand
	demanded demand

	totals   queensTotals
	counting job
	indexed  *reel[queens.Solution] // takes over from the catalog once there is an index
	locating job

	showClass bool
	replay    replay
}

func newQueensSolve(s scope, input *queensInput) *queensSolve {
	q := &queensSolve{player: newPlayer(s, "solution", 1), input: input, replay: replay{player: newPlayer(s, "", 0)}}
	q.listed, q.open, q.endless = true, true, input.Problem.Size > wholeUpTo && !input.Indexed()
	q.begin()
	return q
}

func (q *queensSolve) begin() {
	q.queensProgress, q.demands, q.demanded = queensProgress{}, make(chan demand, 1), demand{}
	start(q.scope, &q.job, listQueens(q.input.QueensSetup, q.demands), func(p queensProgress) { q.queensProgress = p })
	if problem := q.input.Problem; problem.Size-len(problem.Fixed) <= countedUpTo && q.indexed == nil {
		q.countAll()
	}
}

func (q *queensSolve) countAll() {
	start(q.scope, &q.counting, countQueens(q.input.QueensSetup), func(totals queensTotals) {
		if q.totals = totals; totals.index != nil {
			q.indexed = indexReel(q.player, totals.index, q.input.Unique)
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
		return q.indexed.window.At(n)
	}
	return queens.Solution{}, false
}

func (q *queensSolve) sync() {
	if q.bound(q.count(), q.job.running && q.indexed == nil); q.indexed != nil {
		q.indexed.sync()
	} else if !q.input.Indexed() || q.at <= q.last {
		q.arrive()
	}
	wanted := demand{q.at, q.input.Unique}
	if q.replay.sync(wanted); wanted != q.demanded && !q.input.Indexed() {
		select {
		case <-q.demands:
		default:
		}
		q.demanded = wanted
		q.demands <- wanted
	}
}

func (q *queensSolve) searching() bool { return q.job.running && !q.status.Paused }

func (q *queensSolve) busy() bool {
	return q.searching() || q.counting.running || q.replay.images != nil || q.seeking()
}

func (q *queensSolve) stop() {
	if q.replay.images == nil {
		q.job.stop()
		q.counting.stop()
	}
	q.replay.end()
}

func (q *queensSolve) actions() []action {
	solution, found := q.solution(q.shown)
	stopped := q.status.Outcome == search.Stopped
	return slices.Concat([]action{
		on("r", "search again", "search again", q.begin).when(stopped),
		on("s", "size", "", func() { q.ask(q.input.prompt()) }),
	}, filterKeys("solutions", q.input.Unique, q.filter), []action{
		on("c", map[bool]string{false: "class", true: "board"}[q.showClass], "the boards of this class",
			func() { q.showClass = !q.showClass }).when(found || q.job.running),
		on("m", "mirror", "replay the mirror and turns", func() {
			q.halt()
			q.showClass = false
			q.replay.begin(solution.Label, demand{q.at, q.input.Unique})
		}).when(found),
		on("t", "totals", "count all the solutions", q.countAll).when(!q.totals.Done && !q.counting.running && !stopped),
		q.input.algorithmKey(),
	})
}

// filter changes the list and stays on the same class.
func (q *queensSolve) filter(unique bool) {
	solution, found := q.solution(q.shown)
	at := q.at
	switch solutions := q.totals.index; {
	case !found:
	case unique && solution.Class > 0:
		at = solution.Class
	case unique:
		at = q.catalog.UniqueUpTo(q.shown)
	case q.shown <= q.catalog.Len(true):
		at = q.catalog.Position(q.shown)
	default:
		compute(q.scope, &q.locating, func(context.Context) int64 { return solutions.Number(solution.Board, false) }, q.jump)
	}
	if q.input.Unique = unique; unique {
		q.locating.drop()
	}
	if q.indexed != nil {
		q.indexed.job.drop()
		q.indexed = indexReel(q.player, q.totals.index, unique)
	}
	q.bound(q.count(), q.open)
	q.jump(at)
	q.arrive()
}

func (q *queensSolve) scene() views.Scene {
	return views.QueensSolve{
		Problem: q.input.Problem, Algorithm: q.input.Algorithm, UniqueOnly: q.input.Unique,
		Growing:   q.indexed == nil && q.status.Outcome != search.Exhausted && q.status.Outcome != search.Found,
		Solutions: views.Listing[queens.Solution]{Current: q.shown, Len: q.count(), Item: q.solution},
		Search:    q.search, Unique: q.catalog.Len(true), Status: q.status, ShowClass: q.showClass, Replay: q.replay.image(),
		Totals: q.totals.Totals, Counting: q.counting.running, Indexed: q.totals.indexing,
	}
}
