package local

import (
	"math"
	"slices"

	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
)

// assignment is a complete assignment: a queen in every row, attacked or not.
// It counts the queens on each line, so a square's conflicts take constant time.
type assignment struct {
	localSearch
	columns, falling, rising []int

	movesSinceStart int
	history         []int // the conflicts after each step
	ties            []int // leastConflictedColumns reuses it
}

func newAssignment(problem chess.Problem) assignment {
	a := assignment{
		localSearch: newLocalSearch(problem),
		columns:     make([]int, problem.Size),
		falling:     make([]int, 2*problem.Size),
		rising:      make([]int, 2*problem.Size),
	}
	copy(a.board, problem.Start) // step 0 shows it
	a.conflicts = problem.Start.Conflicts()
	return a
}

// conflictsAt counts the queens on the three lines through a square.
func (a *assignment) conflictsAt(s chess.Square) int {
	return a.columns[s.Col] + a.falling[s.Col-s.Row+len(a.board)] + a.rising[s.Col+s.Row]
}

// attackers counts the queens that attack a row's queen.
func (a *assignment) attackers(row int) int {
	const herself = 3 // she stands on each of her lines
	return a.conflictsAt(chess.Square{Row: row, Col: a.board[row]}) - herself
}

// leastConflictedColumns lists the best squares of a row whose queen is lifted. The next call overwrites the list.
func (a *assignment) leastConflictedColumns(row int) []int {
	best := a.ties[:0]
	fewest := math.MaxInt
	for col := range a.board {
		conflicts := a.conflictsAt(chess.Square{Row: row, Col: col})
		if conflicts < fewest {
			fewest = conflicts
			best = best[:0]
		}
		if conflicts == fewest {
			best = append(best, col)
		}
	}
	a.tried += int64(len(a.board))
	a.ties = best
	return best
}

func (a *assignment) addToLines(s chess.Square, change int) {
	a.columns[s.Col] += change
	a.falling[s.Col-s.Row+len(a.board)] += change
	a.rising[s.Col+s.Row] += change
}

// put places a queen in a row that has none.
func (a *assignment) put(queen chess.Square) {
	a.board[queen.Row] = queen.Col
	a.conflicts += a.conflictsAt(queen)
	a.addToLines(queen, 1)
}

// lift takes a row's queen off the board.
func (a *assignment) lift(row int) {
	queen := chess.Square{Row: row, Col: a.board[row]}
	a.addToLines(queen, -1)
	a.conflicts -= a.conflictsAt(queen)
	a.board[row] = chess.Empty
}

// empty takes every queen off the board.
func (a *assignment) empty() {
	clear(a.columns)
	clear(a.falling)
	clear(a.rising)
	a.conflicts = 0
}

// load puts a whole board in place of this one.
func (a *assignment) load(board chess.Board) {
	a.empty()
	for row, col := range board {
		a.put(chess.Square{Row: row, Col: col})
	}
}

// fill gives each row that has no fixed queen a random column, or else a least attacked one.
func (a *assignment) fill() {
	a.empty()
	for _, queen := range a.problem.Fixed {
		a.put(queen)
	}
	for _, row := range a.rows {
		if a.problem.Greedy {
			a.put(chess.Square{Row: row, Col: pick(a.random, a.leastConflictedColumns(row))})
		} else {
			a.put(chess.Square{Row: row, Col: a.random.Below(len(a.board))})
		}
	}
}

func pick[T any](random *search.Random, items []T) T { return items[random.Below(len(items))] }

// begin sets up a board. The given start is used only once, or a restart would get stuck in the same place.
func (a *assignment) begin() {
	if a.problem.Start != nil && a.restarts == 0 {
		a.load(a.problem.Start)
	} else {
		a.fill()
	}
	a.noteBeginning()
}

// restart begins again and returns Running, or else it returns why the search ends.
func (a *assignment) restart(probe *search.Probe, begin func()) search.Outcome {
	a.forgetMove()
	if outcome := a.endIfHopeless(probe); outcome != search.Running {
		return outcome
	}
	a.restarts++
	begin()
	if !probe.Step(restart) {
		return search.Stopped
	}
	return search.Running
}

// conflictsAfter is h, the attacking pairs, if the queen of a square's row moved there from another square.
func (a *assignment) conflictsAfter(to chess.Square) int {
	return a.conflicts - a.attackers(to.Row) + a.conflictsAt(to)
}

// move takes the queen of a square's row there.
func (a *assignment) move(to chess.Square) {
	a.from = chess.Square{Row: to.Row, Col: a.board[to.Row]}
	a.at = to
	a.lift(to.Row)
	a.put(to)
	a.noteMove()
}

func (a *assignment) noteBeginning() {
	a.forgetMove()
	a.movesSinceStart = 0
	a.addToHistory()
}

func (a *assignment) noteMove() {
	a.moves++
	a.movesSinceStart++
	a.addToHistory()
}

func (a *assignment) forgetMove() {
	a.at = chess.Nowhere
	a.from = chess.Nowhere
}

// historyLength is how many values of h a snapshot has.
const historyLength = 200

func (a *assignment) addToHistory() {
	if len(a.history) == 2*historyLength {
		a.history = slices.Delete(a.history, 0, historyLength)
	}
	a.history = append(a.history, a.conflicts)
}

func (a *assignment) report(probe *search.Probe) search.Outcome {
	a.forgetMove()
	a.solutions = 1
	probe.Step(repaired)
	return search.Found
}

func (a *assignment) Snapshot() state.Snapshot {
	latest := a.history[max(0, len(a.history)-historyLength):]
	s := a.snapshotWithoutBoard()
	s.Board = slices.Clone(a.board)
	s.History = append([]int{}, latest...) // never nil, which would say that this is no local search
	*state.NotesOf(&s) = state.Notes{Given: a.problem.Start != nil, Greedy: a.problem.Greedy}
	return s
}
