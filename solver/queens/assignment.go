package queens

import (
	"math"
	"slices"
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

func newAssignment(problem Problem) assignment {
	return assignment{
		localSearch: newLocalSearch(problem),
		columns:     make([]int, problem.Size),
		falling:     make([]int, 2*problem.Size),
		rising:      make([]int, 2*problem.Size),
	}
}

// conflictsAt counts the queens on the three lines through a square.
func (a *assignment) conflictsAt(s Square) int {
	return a.columns[s.Col] + a.falling[s.Col-s.Row+len(a.board)] + a.rising[s.Col+s.Row]
}

// conflicted reports whether a row's queen is attacked.
func (a *assignment) conflicted(row int) bool {
	const herself = 3 // she stands on each of her lines
	return a.conflictsAt(Square{row, a.board[row]}) > herself
}

// leastConflictedColumns lists the best squares of a row whose queen is lifted. The next call overwrites the list.
func (a *assignment) leastConflictedColumns(row int) []int {
	best := a.ties[:0]
	fewest := math.MaxInt
	for col := range a.board {
		conflicts := a.conflictsAt(Square{row, col})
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

func (a *assignment) addToLines(s Square, change int) {
	a.columns[s.Col] += change
	a.falling[s.Col-s.Row+len(a.board)] += change
	a.rising[s.Col+s.Row] += change
}

// put places a queen in a row that has none.
func (a *assignment) put(queen Square) {
	a.board[queen.Row] = queen.Col
	a.conflicts += a.conflictsAt(queen)
	a.addToLines(queen, 1)
}

// lift takes a row's queen off the board.
func (a *assignment) lift(row int) {
	queen := Square{row, a.board[row]}
	a.addToLines(queen, -1)
	a.conflicts -= a.conflictsAt(queen)
	a.board[row] = Empty
}

// randomize gives each row that has no fixed queen a random column.
func (a *assignment) randomize() {
	clear(a.columns)
	clear(a.falling)
	clear(a.rising)
	a.conflicts = 0
	for _, queen := range a.problem.Fixed {
		a.put(queen)
	}
	for _, row := range a.rows {
		a.put(Square{row, a.random.Below(len(a.board))})
	}
	a.at = Nowhere
	a.movesSinceStart = 0
	a.history = append(a.history, a.conflicts)
}

func (a *assignment) restart() {
	a.restarts++
	a.randomize()
}

func (a *assignment) noteMove(queen Square) {
	a.at = queen
	a.moves++
	a.movesSinceStart++
	a.history = append(a.history, a.conflicts)
}

func (a *assignment) noteSolved() {
	a.at = Nowhere
	a.solutions = 1
}

func (a *assignment) Snapshot() Snapshot {
	const remembered = 200
	latest := a.history[max(0, len(a.history)-remembered):]
	s := a.counters()
	s.Board = slices.Clone(a.board)
	s.History = append([]int{}, latest...) // never nil, which would say that this is no local search
	return s
}
