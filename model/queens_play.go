package model

import (
	"context"
	"math/bits"
	"slices"

	"boardwalk/solver/queens"
	"boardwalk/solver/queens/count"
	"boardwalk/views"
)

// position has a bit for each queen, row by row. Any of them may attack another.
type position [queens.MaxSize]uint32

func (p position) toggle(square queens.Square) position {
	p[square.Row] ^= 1 << square.Col
	return p
}

func (p position) queens() (squares []queens.Square) {
	for row, cols := range p {
		for ; cols != 0; cols &= cols - 1 {
			squares = append(squares, queens.Square{Row: row, Col: bits.TrailingZeros32(cols)})
		}
	}
	return squares
}

// queensPlay places queens by hand.
type queensPlay struct {
	scope
	game[position]
	setup  QueensSetup
	advice advice[position, views.Outlook]
	cursor queens.Square
}

func newQueensPlay(s scope, setup QueensSetup) *queensPlay {
	var first position
	for _, queen := range setup.Problem.Fixed {
		first = first.toggle(queen)
	}
	return &queensPlay{scope: s, game: newGame(s, first), setup: setup}
}

// lookAhead finds one completion, then how many there are, and then where they pass.
func lookAhead(setup QueensSetup) func(context.Context, func(views.Outlook)) views.Outlook {
	return func(ctx context.Context, report func(views.Outlook)) (o views.Outlook) {
		size, fixed := setup.Problem.Size, setup.Problem.Fixed
		if queens.CheckPeace(fixed, size) != nil {
			return views.Outlook{Totals: count.Totals{Done: true}}
		}
		if board, found := queens.First(ctx, setup.Problem); found {
			o.Completion = board
			report(o)
		}
		if size-len(fixed) > countedUpTo {
			o.Totals.Done = o.Completion == nil && ctx.Err() == nil // a dead end needs no count
			return o
		}
		o.Totals = count.Solutions(ctx, size, fixed, setup.Counting, func(now count.Totals) {
			o.Totals = now
			report(o)
		})
		o.Heat = count.Heat(ctx, size, fixed, setup.Counting, func(heat []int64) {
			o.Heat = heat
			report(o)
		})
		return o
	}
}

func (q *queensPlay) sync() {
	q.player.arrive()
	now := q.now()
	q.advice.follow(now, func() {
		setup := q.setup
		setup.Problem.Fixed = now.queens()
		start(q.scope, &q.advice.job, lookAhead(setup), q.advice.take)
	})
	if q.advice.due() {
		var rest []position
		for _, queen := range q.missing() {
			now = now.toggle(queen)
			rest = append(rest, now)
		}
		q.finish(rest)
	}
	if missing := q.missing(); q.advice.hinting && len(missing) > 0 {
		q.cursor = missing[0]
	}
}

// missing lists the queens that would complete the position.
func (q *queensPlay) missing() []queens.Square {
	placed := q.now().queens()
	return slices.DeleteFunc(q.advice.found.Completion.Queens(), func(s queens.Square) bool { return slices.Contains(placed, s) })
}

func (q *queensPlay) busy() bool { return q.game.busy() || q.advice.job.running }

func (q *queensPlay) stop() {
	q.game.stop()
	q.advice.job.stop()
}

func (q *queensPlay) steer(arrow int) {
	size, axis := q.setup.Problem.Size, []*int{&q.cursor.Row, &q.cursor.Col}[arrow/2]
	*axis, q.advice.hinting = (*axis+2*(arrow%2)-1+size)%size, false
}

func (q *queensPlay) toggle() { q.move(q.now().toggle(q.cursor)) }

func (q *queensPlay) click(spot views.Spot) {
	if size := q.setup.Problem.Size; spot.Kind == views.SpotCell {
		q.cursor = queens.Square{Row: int(spot.Index) / size, Col: int(spot.Index) % size}
		q.toggle()
	}
}

func (q *queensPlay) actions() []action {
	verb, placed := "place", q.now().queens()
	if slices.Contains(placed, q.cursor) {
		verb = "lift"
	}
	solved := len(placed) == q.setup.Problem.Size && queens.CheckPeace(placed, len(placed)) == nil
	return append([]action{
		onEach("up down left right", "move", "choose a square", q.steer),
		on("enter space", verb, "place or lift a queen", q.toggle).labelled("enter"),
	}, q.game.actions(!solved, q.advice.hint, q.advice.finish)...)
}

func (q *queensPlay) scene() views.Scene {
	return views.QueensPlay{
		Size: q.setup.Problem.Size, Queens: q.now().queens(), Cursor: q.cursor, Outlook: q.advice.found,
		Working: q.advice.job.running, Hinting: q.advice.hinting, Helped: q.helped,
	}
}
