package complete

import (
	"slices"

	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// attackedIn returns the columns that a queen attacks in another row.
func attackedIn(row int, queen chess.Square) chess.BitSet {
	col := chess.BitSet(1) << queen.Col
	away := max(row-queen.Row, queen.Row-row)
	return col | col<<away | col>>away
}

// domains holds the columns that each row may still take.
type domains [chess.MaxSize]chess.BitSet

// crossOut makes d what a queen leaves of the rows' domains, and reports whether none of them is empty.
func (d *domains) crossOut(before *domains, rows chess.BitSet, queen chess.Square) bool {
	consistent := true
	for row := range rows.Members {
		d[row] = before[row] &^ attackedIn(row, queen)
		if d[row] == 0 {
			consistent = false
		}
	}
	return consistent
}

// squaresLost counts what a step crossed out, in words.
func squaresLost(s state.Snapshot) string {
	lost := 0
	for row := range s.Board {
		lost += state.ColumnsLost(s.Domains, row).Size()
	}
	return text.Count(lost, "square")
}

func sayFullDomains(state.Snapshot) string {
	return "The stack is empty. Each free row has the squares that no queen attacks."
}

// domainSearch is a partial assignment with a domain for each row that has no queen.
type domainSearch struct {
	stackSearch
	unassigned chess.BitSet
	// There is a copy of the domains for each height of the stack, so a pop restores them at no cost.
	byHeight [chess.MaxSize + 1]domains
}

func newDomainSearch(problem chess.Problem) domainSearch {
	d := domainSearch{stackSearch: newStackSearch(problem)}
	first := d.domains()
	for _, row := range d.rows {
		d.unassigned |= 1 << row
		first[row] = 1<<problem.Size - 1
	}
	for _, queen := range problem.Fixed {
		first.crossOut(first, d.unassigned, queen)
	}
	return d
}

// searchBy runs a search's recursive function, which returns false if it is told to stop.
func (d *domainSearch) searchBy(fill func(*search.Probe) bool, probe *search.Probe) search.Outcome {
	if d.full() {
		return d.reportFixed(probe)
	}
	if !fill(probe) {
		return search.Stopped
	}
	return search.Exhausted
}

func (d *domainSearch) domains() *domains { return &d.byHeight[len(d.stack)] }

func (d *domainSearch) domain(row int) chess.BitSet { return d.domains()[row] }

// rowWithSmallestDomain returns the topmost of the unassigned rows that have the fewest squares.
func (d *domainSearch) rowWithSmallestDomain() int {
	current := d.domains()
	best := chess.Empty
	fewest := chess.MaxSize + 1
	for row := range d.unassigned.Members {
		if size := current[row].Size(); size < fewest {
			best = row
			fewest = size
		}
	}
	return best
}

// assign pushes a queen and crosses out what she attacks. It reports whether every domain still has a square.
func (d *domainSearch) assign(queen chess.Square) bool {
	before := d.domains()
	d.push(queen)
	d.unassigned &^= 1 << queen.Row
	return d.domains().crossOut(before, d.unassigned, queen)
}

// unassign undoes the latest assign.
func (d *domainSearch) unassign() {
	queen := d.pop()
	d.unassigned |= 1 << queen.Row
}

func (d *domainSearch) Snapshot() state.Snapshot {
	s := d.stackSearch.Snapshot()
	s.Progress = d.progress()
	s.Choices = make([]int, len(s.Board))
	for row, col := range s.Board {
		if col == chess.Empty {
			s.Choices[row] = d.domain(row).Size()
		} else {
			s.Choices[row] = chess.Empty
		}
	}
	s.Domains = state.NewDomains(d.left(), d.lostToLatestQueen())
	return s
}

// left lists the domains by row. A row that has a queen has none.
func (d *domainSearch) left() []chess.BitSet {
	left := make([]chess.BitSet, d.problem.Size)
	for row := range d.unassigned.Members {
		left[row] = d.domain(row)
	}
	return left
}

// lostToLatestQueen lists by row what the queen of this step crossed out, which is nothing if she was popped.
func (d *domainSearch) lostToLatestQueen() []chess.BitSet {
	lost := make([]chess.BitSet, d.problem.Size)
	if slices.Contains(d.stack, d.at) {
		for row := range d.unassigned.Members {
			lost[row] = d.byHeight[len(d.stack)-1][row] &^ d.domain(row)
		}
	}
	return lost
}

// progress reads each queen's rank within her domain as a digit.
func (d *domainSearch) progress() float64 {
	done := 0.0
	share := 1.0
	for height, queen := range d.stack {
		domain := d.byHeight[height][queen.Row]
		share /= float64(domain.Size())
		done += share * float64(domain.Below(queen.Col).Size())
	}
	return done
}
