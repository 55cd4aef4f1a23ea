package local

import (
	"fmt"
	"math"

	"boardwalk/solver/internal/ask"
	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
)

// The actions of annealing alone.
const (
	propose = firstOwnAction + iota
	goUphill
	decline
)

// Annealing is simulated annealing. It tries one random move at a time, and
// may take one that raises h, though less and less often as the temperature T falls.
var Annealing = traceable{
	Name:  "annealing",
	Title: "Simulated annealing",
	About: "local: random moves, fewer uphill as it cools",
	Code: []string{
		"start with a queen in each row",
		"while h, the attacking pairs, > 0:",
		"  lower T; pick a move at random",
		"  if h does not rise: make it",
		"  else make it with chance e^(-d/T)",
		"  after too many tries: restart",
	},
	Steps: []step{
		search.Start: {Name: "start", Say: sayPlan("try random moves as it cools")},
		scatter:      {Name: "scatter", Line: 1, Say: sayScattered},
		propose:      {Name: "pick", Line: 3, Say: sayProposed},
		repair:       {Name: "move", Line: 4, Say: sayAccepted},
		goUphill:     {Name: "uphill", Line: 5, Say: sayWentUphill},
		decline:      {Name: "stay", Line: 5, Say: sayDeclined},
		restart: {
			Name: "restart", Line: 6, Event: search.Restart, Say: sayRestarted("It has cooled without a solution"),
		},
		repaired: {Name: "solution", Line: 2, Event: search.Solution, Say: sayRepaired},
		giveUp:   {Name: "none", Line: 6, Say: sayUnsolvable, Stress: stressNoSolution},
		runOut:   {Name: "stuck", Line: 6, Say: sayRunOut, Stress: stressStuck},
	},
	Ask:    ask.Fixed(askChance),
	Askers: askers(askChance),
	New: func(p chess.Problem) search.Run[state.Snapshot] {
		return &annealer{assignment: newAssignment(p), Cooling: state.Cooling{Temperature: Hottest}}
	},
}

// Hottest is the temperature at which annealing starts.
const Hottest = 2.0

type annealer struct {
	assignment
	state.Cooling
	tries int // since the last start
}

func (a *annealer) Search(probe *search.Probe) search.Outcome {
	maxTries := 500 * a.problem.Size * a.problem.Size

	a.reheat() // start with a queen in each row
	if !probe.Step(scatter) {
		return search.Stopped
	}
	for a.conflicts > 0 { // while h, the attacking pairs, > 0:
		a.cool() // lower T; pick a move at random
		to := a.pickMove()
		if !probe.Step(propose) {
			return search.Stopped
		}

		action := decline
		switch {
		case a.Rise <= 0: // if h does not rise: make it
			action = repair
			a.move(to)
		case a.random.Chance(a.Chance(a.Rise)): // else make it with chance e^(-d/T)
			action = goUphill
			a.move(to)
		}
		if !probe.Step(action) {
			return search.Stopped
		}

		if a.conflicts > 0 && a.tries == maxTries { // after too many tries: restart
			if outcome := a.restart(probe, a.reheat); outcome != search.Running {
				return outcome
			}
		}
	}
	return a.report(probe)
}

// reheat sets up a board at the first temperature.
func (a *annealer) reheat() {
	a.tries = 0
	a.Cooling = state.Cooling{Temperature: Hottest}
	a.begin()
}

// cool follows the logarithmic schedule, which falls fast at first and then ever more slowly.
func (a *annealer) cool() {
	a.tries++
	a.Temperature = Hottest / math.Log(math.E+float64(a.tries))
}

func (a *annealer) pickMove() chess.Square {
	a.from, a.at = a.randomMove(a.board)
	a.Rise = a.conflictsAfter(a.at) - a.conflicts
	a.tried++
	return a.at
}

func (a *annealer) Snapshot() state.Snapshot {
	s := a.assignment.Snapshot()
	cooling := a.Cooling
	s.Cooling = &cooling
	return s
}

// Percent writes a chance, with the decimals that a small one needs.
func Percent(chance float64) string {
	switch percent := 100 * chance; {
	case percent < 0.01:
		return "<0.01%"
	case percent < 0.995:
		return fmt.Sprintf("%.2f%%", percent)
	case percent < 9.95:
		return fmt.Sprintf("%.1f%%", percent)
	default:
		return fmt.Sprintf("%.0f%%", percent)
	}
}

func sayProposed(s state.Snapshot) string {
	h := s.History[len(s.History)-1]
	return fmt.Sprintf("At T = %.2f, pick row %d's queen and column %d: h would go from %d to %d.",
		s.Cooling.Temperature, s.At.Row, s.At.Col, h, h+s.Cooling.Rise)
}

func sayAccepted(s state.Snapshot) string {
	before, after := lastChange(s)
	if before == after {
		return fmt.Sprintf("Row %d's queen takes column %d, since h stays at %d.", s.At.Row, s.At.Col, after)
	}
	return fmt.Sprintf("Row %d's queen takes column %d, since h falls from %d to %d.",
		s.At.Row, s.At.Col, before, after)
}

func sayWentUphill(s state.Snapshot) string {
	return fmt.Sprintf("The chance of going uphill by %d is %s, and it comes up: row %d's queen moves.",
		s.Cooling.Rise, Percent(s.Cooling.Chance(s.Cooling.Rise)), s.At.Row)
}

func sayDeclined(s state.Snapshot) string {
	return fmt.Sprintf("The chance of going uphill by %d is %s, and it fails: row %d's queen stays.",
		s.Cooling.Rise, Percent(s.Cooling.Chance(s.Cooling.Rise)), s.At.Row)
}
