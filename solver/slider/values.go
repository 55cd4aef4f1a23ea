package slider

import (
	"context"
	"iter"
	"math"
	"slices"

	"boardwalk/solver/internal/graph"
)

// Values is a heuristic as a table: its guess for every board that can reach one small goal. It never changes.
type Values struct {
	census     Census
	name       Heuristic
	exact      []float64 // in the census's order
	whole      []uint16  // by rank: what the searches go by
	admissible bool
	consistent bool
}

const (
	// tolerance forgives the error in a fraction that was printed with six digits, as C++ prints it.
	tolerance = 2e-4
	// mostSearchH is the largest guess that a search takes as it is.
	mostSearchH = 999
)

// Boards yields every board with its distance from the goal, the nearest first.
func (c Census) Boards() iter.Seq2[Board, int] {
	return func(yield func(Board, int) bool) {
		for state, distance := range c.distances() {
			if !yield(c.boards.board(state), distance) {
				return
			}
		}
	}
}

func (c Census) distances() iter.Seq2[graph.State, int] {
	return func(yield func(graph.State, int) bool) {
		state := noBoard
		for distance, states := range c.States {
			for range states {
				state++
				if !yield(state, distance) {
					return
				}
			}
		}
	}
}

// Values makes a table of guesses, which must be one for each of the census's Boards, in their order.
//
// The searches count whole moves, so they round a guess down, and take 0 for a negative one.
// Neither makes an admissible h inadmissible, or a consistent one inconsistent.
func (c Census) Values(guesses []float64) *Values {
	v := &Values{census: c, name: Yours, exact: guesses, admissible: true, consistent: true}
	neighbours := c.neighbours()
	v.whole = make([]uint16, factorial(c.boards.cells))
	for state, distance := range c.distances() {
		h := v.at(state)
		v.whole[rank(c.boards.tiles(state))] = uint16(min(max(0, math.Floor(h+tolerance)), mostSearchH))
		v.admissible = v.admissible && !exceeds(h, float64(distance))
		fallsTooFar := func(edge graph.Edge) bool { return exceeds(h, 1+v.at(edge.To)) }
		v.consistent = v.consistent && !slices.ContainsFunc(neighbours(state), fallsTooFar)
	}
	return v
}

// Tabulate lists the problem's heuristic on every board. The goal must be Small.
func (p Problem) Tabulate() *Values {
	name := AStar.heuristicFor(p)
	if name == Yours {
		return p.Values
	}
	census := TakeCensus(context.Background(), p.Goal) // too brief to stop, and useless unless it is whole
	v := census.Values(census.guessesOf(name))
	v.name = name
	return v
}

func (c Census) guessesOf(h Heuristic) []float64 {
	heuristic := h.toward(c.goal())
	guesses := make([]float64, 0, c.boards.count)
	for state := range c.distances() {
		guesses = append(guesses, float64(heuristic.of(c.boards.tiles(state))))
	}
	return guesses
}

func (c Census) goal() Board { return c.boards.board(1) }

// Goal is the board that the guesses are about.
func (v *Values) Goal() Board { return v.census.goal() }

// All yields every board with its guess, the nearest to the goal first.
func (v *Values) All() iter.Seq2[Board, float64] {
	return func(yield func(Board, float64) bool) {
		for state := range v.census.distances() {
			if !yield(v.census.boards.board(state), v.at(state)) {
				return
			}
		}
	}
}

func (v *Values) at(state graph.State) float64 { return v.exact[state-1] }

func (v *Values) of(tiles []byte) int                 { return int(v.whole[rank(tiles)]) }
func (v *Values) after(tiles []byte, _, _, _ int) int { return v.of(tiles) }

func exceeds(a, b float64) bool { return a > b+tolerance }

// guessesAtGoal reports whether h is above 0 at the goal. IDA* may then pass the goal by for years.
func (p Problem) guessesAtGoal() bool {
	return p.Heuristic == Yours && p.Values.of([]byte(p.Goal.tiles)) > 0
}

// Of returns the guess for a board, or false if that cannot reach the goal.
func (v *Values) Of(board Board) (Guess, bool) {
	state := *v.census.boards.entry([]byte(board.tiles))
	if state == noBoard {
		return 0, false
	}
	return Guess(v.at(state)), true
}
