package local

import (
	"slices"

	"boardwalk/solver/internal/ask"
	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
)

// The actions of genetic search alone.
const (
	mate = firstOwnAction + iota
	cross
	mutate
)

// Genetic breeds boards. It is the steady-state kind, which makes one child at a
// time, so that each can be watched. A board's score is its pairs of queens that do not attack each other.
var Genetic = traceable{
	Name:  "genetic",
	Title: "Genetic search",
	About: "local: breed a population of boards",
	Code: []string{
		"start with a population of boards",
		"while none of them is a solution:",
		"  pick two parents, by their scores",
		"  cross them at a cut; maybe mutate",
		"  the child replaces the least fit",
		"  after too many children: restart",
	},
	Steps: []step{
		search.Start: {Name: "start", Say: sayWillBreed},
		scatter:      {Name: "populate", Line: 1, Say: sayPopulated},
		mate:         {Name: "select", Line: 3, Say: sayMated},
		cross:        {Name: "cross", Line: 4, Say: sayCrossed},
		mutate:       {Name: "mutate", Line: 4, Say: sayMutated},
		repair:       {Name: "replace", Line: 5, Say: sayReplaced},
		restart:      {Name: "restart", Line: 6, Event: search.Restart, Say: sayRepopulated},
		repaired:     {Name: "solution", Line: 2, Event: search.Solution, Say: sayRepaired},
		giveUp:       {Name: "none", Line: 6, Say: sayUnsolvable, Stress: stressNoSolution},
		runOut:       {Name: "stuck", Line: 6, Say: sayRunOut, Stress: stressStuck},
	},
	Ask:    ask.Fixed(askBreeding),
	Askers: map[search.Kind]search.Asker[state.Snapshot]{search.AskNext: askBreeding},
	New:    func(p chess.Problem) search.Run[state.Snapshot] { return &breeder{assignment: newAssignment(p)} },
}

const (
	populationSize = 8
	mutationChance = 0.8
)

// breeder's own board is the fittest of its population.
type breeder struct {
	assignment
	state.Breeding
	births   int64
	replaced state.Individual
}

func (b *breeder) Search(probe *search.Probe) search.Outcome {
	maxChildren := 1000 * b.problem.Size * b.problem.Size

	b.populate() // start with a population of boards
	if !probe.Step(scatter) {
		return search.Stopped
	}
	for b.conflicts > 0 { // while none of them is a solution:
		b.selectParents() // pick two parents, by their scores
		if !probe.Step(mate) {
			return search.Stopped
		}
		b.crossOver() // cross them at a cut; maybe mutate
		if !probe.Step(cross) {
			return search.Stopped
		}
		if b.random.Chance(mutationChance) {
			b.mutate()
			if !probe.Step(mutate) {
				return search.Stopped
			}
		}
		b.replaceLeastFit() // the child replaces the least fit
		if !probe.Step(repair) {
			return search.Stopped
		}
		if b.conflicts > 0 && b.movesSinceStart == maxChildren { // after too many children: restart
			if outcome := b.restart(probe, b.populate); outcome != search.Running {
				return outcome
			}
		}
	}
	return b.report(probe)
}

func (b *breeder) populate() {
	b.Breeding = state.Breeding{}
	if b.problem.Start != nil && b.restarts == 0 {
		b.admit(b.newborn(b.problem.Start))
	}
	for len(b.Population) < populationSize {
		b.fill()
		b.admit(b.newborn(slices.Clone(b.board)))
	}
	b.load(b.Population[0].Board)
	b.noteBeginning()
}

func (b *breeder) newborn(board chess.Board) state.Individual {
	b.births++
	b.tried++
	return state.Individual{Board: board, Score: board.Score(), Born: b.births}
}

// admit puts a board ahead of all that are no fitter.
func (b *breeder) admit(newcomer state.Individual) {
	rank := 0
	for rank < len(b.Population) && b.Population[rank].Score > newcomer.Score {
		rank++
	}
	b.Population = slices.Insert(b.Population, rank, newcomer)
}

func (b *breeder) selectParents() {
	b.forgetMove()
	b.Breeding = state.Breeding{Population: b.Population}
	b.Parents[0] = b.pickByScore(state.Individual{})
	b.Parents[1] = b.pickByScore(b.Parents[0])
}

// pickByScore is roulette-wheel selection: any board but one, with a chance in proportion to its score.
func (b *breeder) pickByScore(except state.Individual) state.Individual {
	total := 0
	for _, candidate := range b.Population {
		if candidate.Born != except.Born {
			total += candidate.Score
		}
	}
	ticket := b.random.Below(total)
	var winner state.Individual // the last candidate, if no board scores at all
	for _, candidate := range b.Population {
		if candidate.Born == except.Born {
			continue
		}
		winner = candidate
		ticket -= candidate.Score
		if ticket < 0 {
			break
		}
	}
	return winner
}

func (b *breeder) crossOver() {
	b.Cut = 1 + b.random.Below(b.problem.Size-1)
	b.Child = b.newborn(crossed(b.Parents[0].Board, b.Parents[1].Board, b.Cut))
}

// crossed has the rows of one board above the cut, and those of another from there on.
func crossed(top, bottom chess.Board, cut int) chess.Board {
	return slices.Concat(top[:cut], bottom[cut:])
}

func (b *breeder) mutate() {
	b.from, b.at = b.randomMove(b.Child.Board)
	b.Child.Board = slices.Clone(b.Child.Board)
	b.Child.Board[b.at.Row] = b.at.Col
	b.Child.Score = b.Child.Board.Score()
}

func (b *breeder) replaceLeastFit() {
	last := len(b.Population) - 1
	b.replaced = b.Population[last]
	b.Population = b.Population[:last]
	b.admit(b.Child)
	b.load(b.Population[0].Board)
	b.noteMove()
}

func (b *breeder) Snapshot() state.Snapshot {
	s := b.assignment.Snapshot()
	breeding := b.Breeding
	breeding.Population = slices.Clone(b.Population)
	s.Breeding = &breeding
	state.NotesOf(&s).ReplacedScore = b.replaced.Score
	return s
}
