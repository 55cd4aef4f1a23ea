package model

import (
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
	job       job
	demands   chan demand
	demanded  demand
	showClass bool

	replay   *player // through images, while the solution it began at is on show
	images   []queens.Symmetry
	replayed demand
}

func newQueensSolve(s scope, input *queensInput) *queensSolve {
	q := &queensSolve{player: newPlayer(s, "solution", 1), input: input, replay: newPlayer(s, "", 0)}
	q.listed, q.open, q.endless = true, true, input.Problem.Size > wholeUpTo
	q.replay.speed = 1
	q.begin()
	return q
}

func (q *queensSolve) begin() {
	q.queensProgress, q.demands, q.demanded = queensProgress{}, make(chan demand, 1), demand{}
	start(q.scope, &q.job, listQueens(q.input.QueensSetup, q.demands), func(p queensProgress) { q.queensProgress = p })
}

func (q *queensSolve) count() int64 { return q.catalog.Len(q.input.Unique) }

func (q *queensSolve) solution(n int64) (queens.Solution, bool) {
	if n < 1 || n > q.count() {
		return queens.Solution{}, false
	}
	return q.catalog.At(n, q.input.Unique), true
}

func (q *queensSolve) sync() {
	q.bound(q.count(), q.job.running)
	q.arrive()
	if wanted := (demand{q.at, q.input.Unique}); wanted != q.demanded {
		select {
		case <-q.demands:
		default:
		}
		q.demanded = wanted
		q.demands <- wanted
	}
	if q.replay.arrive(); q.replayed != q.demanded || !q.replay.playing && q.replay.shown == q.replay.last {
		q.endReplay()
	}
}

func (q *queensSolve) busy() bool { return q.job.running || q.images != nil }

func (q *queensSolve) stop() {
	if q.images == nil {
		q.job.stop()
	}
	q.endReplay()
}

func (q *queensSolve) actions() []action {
	_, found := q.solution(q.shown)
	return slices.Concat([]action{
		on("r", "search again", "search again", q.begin).when(q.status.Outcome == search.Stopped),
		on("s", "size", "", func() { q.ask(q.input.prompt()) }),
	}, filterKeys("solutions", q.input.Unique, q.filter), []action{
		on("c", map[bool]string{false: "class", true: "board"}[q.showClass], "the boards of this class",
			func() { q.showClass = !q.showClass }).when(found),
		on("m", "mirror", "replay the mirror and turns", q.beginReplay).when(found),
	})
}

// filter changes the list and stays on the same class.
func (q *queensSolve) filter(unique bool) {
	solution, found := q.solution(q.shown)
	at := q.at
	switch {
	case !found:
	case !unique:
		at = q.catalog.Position(q.shown)
	case solution.Class > 0:
		at = solution.Class
	default:
		at = q.catalog.UniqueUpTo(q.shown)
	}
	q.input.Unique = unique
	q.bound(q.count(), q.job.running)
	q.jump(at)
}

// beginReplay makes the solution from its class's unique one. The unique
// solution itself goes through all eight symmetries.
func (q *queensSolve) beginReplay() {
	q.halt()
	solution, _ := q.solution(q.shown)
	q.images = []queens.Symmetry{queens.Identity}
	for s := queens.Identity + 1; s < queens.Symmetries; s++ {
		if solution.Label == queens.Identity || s <= solution.Label && s.Mirrored() == solution.Label.Mirrored() {
			q.images = append(q.images, s)
		}
	}
	q.showClass, q.replayed = false, demand{q.at, q.input.Unique}
	q.replay.at, q.replay.shown = 0, 0
	q.replay.bound(int64(len(q.images)), false) // one beyond the last image, which then has its turn on show
	q.replay.play()
}

func (q *queensSolve) endReplay() {
	q.images = nil
	q.replay.pause()
}

func (q *queensSolve) scene() views.Scene {
	scene := views.QueensSolve{
		Problem: q.input.Problem, Algorithm: q.input.Algorithm, UniqueOnly: q.input.Unique, Growing: q.status.Outcome != search.Exhausted && q.status.Outcome != search.Found,
		Solutions: views.Listing[queens.Solution]{Current: q.shown, Len: q.count(), Item: q.solution},
		Search:    q.search, Unique: q.catalog.Len(true), Status: q.status, ShowClass: q.showClass,
	}
	if q.images != nil {
		scene.Replay = &q.images[q.replay.shown]
	}
	return scene
}
