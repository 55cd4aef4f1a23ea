package queensui

import (
	"context"
	"math/bits"
	"slices"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/player"
	"boardwalk/model/internal/runner"
	"boardwalk/model/internal/screen"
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

// playScreen places queens by hand.
type playScreen struct {
	screen.Scope
	game   *player.Game[position, queens.Square]
	input  *input
	setup  Setup
	advice screen.Advice[position, views.Outlook]
	cursor queens.Square
}

func newPlay(s screen.Scope, in *input) screen.Screen {
	setup := in.Setup
	var first position
	for _, queen := range setup.Problem.Fixed {
		first = first.toggle(queen)
	}
	return &playScreen{Scope: s, game: player.NewGame(s.Work, first, position.toggle), input: in, setup: setup}
}

// lookAhead finds one completion, then how many there are, and then where they pass.
func lookAhead(setup Setup) runner.Work[views.Outlook] {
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

func (q *playScreen) size() int               { return q.setup.Problem.Size }
func (q *playScreen) placed() []queens.Square { return q.game.Now().queens() }

func (q *playScreen) squareAt(index int) queens.Square {
	return queens.Square{Row: index / q.size(), Col: index % q.size()}
}

func (q *playScreen) Sync() {
	q.game.Sync()
	if q.advice.Outdated(q.game.Now()) {
		setup := q.setup
		setup.Problem.Fixed = q.placed()
		runner.Start(q.Work, &q.advice.Job, lookAhead(setup), q.advice.Take)
	}
	missing := q.missing()
	if q.advice.Due() {
		q.game.Finish(missing)
		if q.input.noCounts && q.advice.Found.Completion == nil { // the hint says why nothing moves
			q.advice.Hint()
		}
	}
	if q.advice.Hinting && len(missing) > 0 {
		q.cursor = missing[0]
	}
}

// missing lists the queens that would complete the position.
func (q *playScreen) missing() []queens.Square {
	placed := q.placed()
	isPlaced := func(s queens.Square) bool { return slices.Contains(placed, s) }
	return slices.DeleteFunc(q.advice.Found.Completion.Queens(), isPlaced)
}

func (q *playScreen) Busy() bool { return q.game.Finishing() || q.advice.Job.Running() }

func (q *playScreen) Stop() {
	q.game.Stop()
	q.advice.Job.Stop()
}

func (q *playScreen) Save(p *place.Place) {
	part := place.PartOf[Part](*p)
	part.Toggled = q.game.Moves()
	part.Cursor = q.cursor
	part.NoCounts = q.input.noCounts
	p.Part = part
	p.Game = place.Game{Hint: q.advice.Hinting, Helped: q.game.Helped}
}

func (q *playScreen) Restore(p place.Place) {
	part := place.PartOf[Part](p)
	q.game.Restore(part.Toggled, p.Game.Helped)
	q.Sync()
	q.input.noCounts = part.NoCounts
	q.cursor = part.Cursor
	q.advice.Hinting = p.Game.Hint
}

func (q *playScreen) steer(rows, cols int) {
	q.cursor.Row = (q.cursor.Row + rows + q.size()) % q.size()
	q.cursor.Col = (q.cursor.Col + cols + q.size()) % q.size()
	q.advice.Hinting = false
}

func (q *playScreen) toggle() { q.game.Make(q.cursor) }

func (q *playScreen) Click(spot views.Spot) {
	if spot.Kind == views.SpotCell {
		q.cursor = q.squareAt(int(spot.Index))
		q.toggle()
	}
}

func (q *playScreen) Actions() []action.Action {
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
	keys = append(keys, q.game.Keys(!solved, q.advice.Hint, q.advice.Finish)...)
	return append(keys, action.On("c", "carry on", "search on from this position", carry), counts)
}

func (q *playScreen) Scene() views.Scene {
	return views.QueensPlay{
		Size: q.size(), Queens: q.placed(), Cursor: q.cursor, Outlook: q.advice.Found,
		Working: q.advice.Job.Running(), Hinting: q.advice.Hinting, Helped: q.game.Helped, Motion: q.motion(),
		NoCounts: q.input.noCounts,
	}
}

func (q *playScreen) motion() *views.Motion[[]queens.Square] {
	m := q.game.Motion()
	if m == nil {
		return nil
	}
	return &views.Motion[[]queens.Square]{From: m.From.queens(), Progress: m.Progress, Backward: m.Backward}
}

func (q *playScreen) FigureIsFinal() bool { return q.input.noCounts && !q.advice.Hinting }
