package model

import (
	"context"
	"math/bits"
	"slices"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/player"
	"boardwalk/model/internal/runner"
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
	game   *player.Game[position, queens.Square]
	input  *queensInput
	setup  place.Queens
	advice advice[position, views.Outlook]
	cursor queens.Square
}

func newQueensPlay(s scope, input *queensInput) *queensPlay {
	setup := input.Queens
	var first position
	for _, queen := range setup.Problem.Fixed {
		first = first.toggle(queen)
	}
	return &queensPlay{scope: s, game: player.NewGame(s.work, first, position.toggle), input: input, setup: setup}
}

// lookAhead finds one completion, then how many there are, and then where they pass.
func lookAhead(setup place.Queens) runner.Work[views.Outlook] {
	size, fixed := setup.Problem.Size, setup.Problem.Fixed
	return func(ctx context.Context, report func(views.Outlook)) (o views.Outlook) {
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

func (q *queensPlay) size() int               { return q.setup.Problem.Size }
func (q *queensPlay) placed() []queens.Square { return q.game.Now().queens() }

func (q *queensPlay) squareAt(index int) queens.Square {
	return queens.Square{Row: index / q.size(), Col: index % q.size()}
}

func (q *queensPlay) sync() {
	q.game.Sync()
	if q.advice.outdated(q.game.Now()) {
		setup := q.setup
		setup.Problem.Fixed = q.placed()
		runner.Start(q.work, &q.advice.job, lookAhead(setup), q.advice.take)
	}
	missing := q.missing()
	if q.advice.due() {
		q.game.Finish(missing)
		if q.input.noCounts && q.advice.found.Completion == nil { // the hint says why nothing moves
			q.advice.hint()
		}
	}
	if q.advice.hinting && len(missing) > 0 {
		q.cursor = missing[0]
	}
}

// missing lists the queens that would complete the position.
func (q *queensPlay) missing() []queens.Square {
	placed := q.placed()
	isPlaced := func(s queens.Square) bool { return slices.Contains(placed, s) }
	return slices.DeleteFunc(q.advice.found.Completion.Queens(), isPlaced)
}

func (q *queensPlay) busy() bool { return q.game.Finishing() || q.advice.job.Running() }

func (q *queensPlay) stop() {
	q.game.Stop()
	q.advice.job.Stop()
}

func (q *queensPlay) save(p *place.Place) {
	cursor := q.cursor.Row*q.size() + q.cursor.Col
	p.Game = place.Game{Toggled: q.game.Moves(), Cursor: cursor, Hint: q.advice.hinting, Helped: q.game.Helped}
	p.Game.NoCounts = q.input.noCounts
}

func (q *queensPlay) restore(p place.Place) {
	q.game.Restore(p.Game.Toggled, p.Game.Helped)
	q.sync()
	q.input.noCounts = p.Game.NoCounts
	q.cursor = q.squareAt(p.Game.Cursor)
	q.advice.hinting = p.Game.Hint
}

func (q *queensPlay) steer(rows, cols int) {
	q.cursor.Row = (q.cursor.Row + rows + q.size()) % q.size()
	q.cursor.Col = (q.cursor.Col + cols + q.size()) % q.size()
	q.advice.hinting = false
}

func (q *queensPlay) toggle() { q.game.Make(q.cursor) }

func (q *queensPlay) Click(spot views.Spot) {
	if spot.Kind == views.SpotCell {
		q.cursor = q.squareAt(int(spot.Index))
		q.toggle()
	}
}

func (q *queensPlay) actions() []action.Action {
	placed := q.placed()
	verb := "place"
	if slices.Contains(placed, q.cursor) {
		verb = "lift"
	}
	solved := len(placed) == q.size() && queens.CheckPeace(placed, q.size()) == nil
	in := q.input
	counts := action.On("h", "hide counts", "hide the counts and dead ends", func() { in.noCounts = true })
	if in.noCounts {
		counts = action.On("h", "counts", "show the counts and dead ends", func() { in.noCounts = false })
	}
	carry := func() {
		q.game.Stop()
		in.offerToCarry(q.placed())
	}
	keys := []action.Action{
		action.OnArrows("move", "choose a square", q.steer),
		action.On("enter space", verb, "place or lift a queen", q.toggle).Labelled("enter"),
	}
	keys = append(keys, q.game.Keys(!solved, q.advice.hint, q.advice.finish)...)
	return append(keys, action.On("c", "carry on", "search on from this position", carry), counts)
}

func (q *queensPlay) scene() views.Scene {
	return views.QueensPlay{
		Size: q.size(), Queens: q.placed(), Cursor: q.cursor, Outlook: q.advice.found,
		Working: q.advice.job.Running(), Hinting: q.advice.hinting, Helped: q.game.Helped, Motion: q.motion(),
		NoCounts: q.input.noCounts,
	}
}

func (q *queensPlay) motion() *views.Motion[[]queens.Square] {
	m := q.game.Motion()
	if m == nil {
		return nil
	}
	return &views.Motion[[]queens.Square]{From: m.From.queens(), Progress: m.Progress, Backward: m.Backward}
}
