package local

import (
	"fmt"
	"math"

	"boardwalk/solver/internal/ask"
	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// The actions of hill climbing alone.
const (
	sidestep = firstOwnAction + iota
	atMinimum
	onPlateau
)

// HillClimbing is steepest ascent: of all the moves of one queen within her row, it makes
// the one that leaves the least h, the pairs of queens that attack each other. Ties are broken at random.
var HillClimbing = traceable{
	Name:  "hill-climbing",
	Title: "Hill climbing",
	About: "local: make the best move on the whole board",
	Code: []string{
		"start with a queen in each row",
		"while h, the attacking pairs, > 0:",
		"  for the move with the least h:",
		"    if h falls: make it",
		"    if h stays: go sideways, up to k",
		"    else it is stuck: restart",
	},
	Steps: []step{
		search.Start: {Name: "start", Say: sayPlan("take the best moves")},
		scatter:      {Name: "scatter", Line: 1, Say: sayScattered},
		repair:       {Name: "move", Line: 4, Say: sayClimbed},
		sidestep:     {Name: "sideways", Line: 5, Say: saySidestepped},
		atMinimum:    {Name: "minimum", Line: 6, Say: sayMinimum, Stress: stressStuck},
		onPlateau:    {Name: "plateau", Line: 6, Say: sayPlateau, Stress: stressStuck},
		restart:      {Name: "restart", Line: 6, Event: search.Restart, Say: sayRestarted("No move helped")},
		repaired:     {Name: "solution", Line: 2, Event: search.Solution, Say: sayRepaired},
		giveUp:       {Name: "none", Line: 6, Say: sayUnsolvable, Stress: stressNoSolution},
		runOut:       {Name: "stuck", Line: 6, Say: sayRunOut, Stress: stressStuck},
	},
	Ask:    ask.Fixed(askClimb),
	Askers: askers(askClimb),
	New:    func(p chess.Problem) search.Run[state.Snapshot] { return &hillClimber{assignment: newAssignment(p)} },
}

type hillClimber struct {
	assignment
	best     []chess.Square // the moves with the least h
	least    int
	sideways int
}

func (c *hillClimber) Search(probe *search.Probe) search.Outcome {
	c.begin() // start with a queen in each row
	if !probe.Step(scatter) {
		return search.Stopped
	}
	for c.conflicts > 0 { // while h, the attacking pairs, > 0:
		c.findBestMoves() // for the move with the least h:

		var action search.Action
		switch {
		case c.least < c.conflicts: // if h falls: make it
			action = repair
			c.sideways = 0
			c.move(pick(c.random, c.best))
		case c.least == c.conflicts && c.sideways < c.problem.Sideways: // if h stays: go sideways, up to k
			action = sidestep
			c.sideways++
			c.move(pick(c.random, c.best))
		default: // else it is stuck: restart
			if outcome := c.restartFromStuck(probe); outcome != search.Running {
				return outcome
			}
			continue
		}
		if !probe.Step(action) {
			return search.Stopped
		}
	}
	return c.report(probe)
}

func (c *hillClimber) findBestMoves() {
	c.least = math.MaxInt
	for _, row := range c.rows {
		for col := range c.board {
			if col == c.board[row] {
				continue
			}
			to := chess.Square{Row: row, Col: col}
			h := c.conflictsAfter(to)
			if h < c.least {
				c.least = h
				c.best = c.best[:0]
			}
			if h == c.least {
				c.best = append(c.best, to)
			}
		}
	}
	c.tried += int64(len(c.rows) * (len(c.board) - 1))
}

// restartFromStuck first names the place where the climb ended.
func (c *hillClimber) restartFromStuck(probe *search.Probe) search.Outcome {
	where := atMinimum
	if c.least == c.conflicts {
		where = onPlateau
	}
	c.forgetMove()
	if !probe.Step(where) {
		return search.Stopped
	}
	return c.restart(probe, func() {
		c.sideways = 0
		c.begin()
	})
}

func (c *hillClimber) Snapshot() state.Snapshot {
	s := c.assignment.Snapshot()
	s.Climb = &state.Climb{Least: c.least, Sideways: c.sideways, MostSideways: c.problem.Sideways}
	state.NotesOf(&s).Ties = len(c.best)
	return s
}

func sayClimbed(s state.Snapshot) string {
	rank := "the best move"
	if ties := state.NotesOf(&s).Ties; ties > 1 {
		rank = fmt.Sprintf("one of the %d best moves", ties)
	}
	before, after := lastChange(s)
	return fmt.Sprintf("Row %d's queen takes column %d, %s: h falls from %d to %d.",
		s.At.Row, s.At.Col, rank, before, after)
}

func saySidestepped(s state.Snapshot) string {
	return fmt.Sprintf("No move lowers h from %d, so row %d's queen goes sideways to column %d (%s of %s).",
		s.Climb.Least, s.At.Row, s.At.Col, text.Number(s.Climb.Sideways), text.Number(s.Climb.MostSideways))
}

func sayMinimum(s state.Snapshot) string {
	return fmt.Sprintf("Stuck in a local minimum: h is %d, and every move raises it, to %d or more.",
		s.Board.Conflicts(), s.Climb.Least)
}

func sayPlateau(s state.Snapshot) string {
	return fmt.Sprintf("Stuck on a plateau: the best move leaves h at %d, and %s.", s.Climb.Least, noSideways(*s.Climb))
}

// noSideways says why there is no sideways move.
func noSideways(c state.Climb) string {
	if c.MostSideways == 0 {
		return "sideways moves are not allowed"
	}
	return "no sideways move is left"
}
