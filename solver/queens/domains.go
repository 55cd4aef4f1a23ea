package queens

import (
	"slices"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// attackedIn returns the columns that a queen attacks in another row.
func attackedIn(row int, queen Square) bitSet {
	col := bitSet(1) << queen.Col
	away := max(row-queen.Row, queen.Row-row)
	return col | col<<away | col>>away
}

// domains holds the columns that each row may still take.
type domains [MaxSize]bitSet

// crossOut makes d what a queen leaves of the rows' domains, and reports whether none of them is empty.
func (d *domains) crossOut(before *domains, rows bitSet, queen Square) bool {
	consistent := true
	for row := range rows.members {
		d[row] = before[row] &^ attackedIn(row, queen)
		if d[row] == 0 {
			consistent = false
		}
	}
	return consistent
}

// Domains is the squares that the free rows have left at one step.
type Domains struct{ left, lost []bitSet }

// Has reports whether a square is in a free row, and is not crossed out.
func (d Domains) Has(square Square) bool { return d.left[square.Row].has(square.Col) }

// JustLost reports whether the latest queen, or else the arc of this step, crossed a square out.
func (d Domains) JustLost(square Square) bool { return d.lost[square.Row].has(square.Col) }

// squaresLost counts what a step crossed out, in words.
func squaresLost(s Snapshot) string {
	lost := 0
	for _, columns := range s.Domains.lost {
		lost += columns.size()
	}
	return text.Count(lost, "square")
}

func sayFullDomains(Snapshot) string {
	return "The stack is empty. Each free row has the squares that no queen attacks."
}

// domainSearch is a partial assignment with a domain for each row that has no queen.
type domainSearch struct {
	stackSearch
	unassigned bitSet
	// There is a copy of the domains for each height of the stack, so a pop restores them at no cost.
	byHeight [MaxSize + 1]domains
}

func newDomainSearch(problem Problem) domainSearch {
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

func (d *domainSearch) domain(row int) bitSet { return d.domains()[row] }

// rowWithSmallestDomain returns the topmost of the unassigned rows that have the fewest squares.
func (d *domainSearch) rowWithSmallestDomain() int {
	current := d.domains()
	best := Empty
	fewest := MaxSize + 1
	for row := range d.unassigned.members {
		if size := current[row].size(); size < fewest {
			best = row
			fewest = size
		}
	}
	return best
}

// assign pushes a queen and crosses out what she attacks. It reports whether every domain still has a square.
func (d *domainSearch) assign(queen Square) bool {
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

func (d *domainSearch) Snapshot() Snapshot {
	s := d.stackSearch.Snapshot()
	s.Progress = d.progress()
	s.Choices = make([]int, len(s.Board))
	for row, col := range s.Board {
		if col == Empty {
			s.Choices[row] = d.domain(row).size()
		} else {
			s.Choices[row] = Empty
		}
	}
	s.Domains = &Domains{left: make([]bitSet, len(s.Board)), lost: make([]bitSet, len(s.Board))}
	pushed := slices.Contains(d.stack, d.at) // and not popped
	for row := range d.unassigned.members {
		s.Domains.left[row] = d.domain(row)
		if pushed {
			s.Domains.lost[row] = d.byHeight[len(d.stack)-1][row] &^ d.domain(row)
		}
	}
	return s
}

// progress reads each queen's rank within her domain as a digit.
func (d *domainSearch) progress() float64 {
	done := 0.0
	share := 1.0
	for height, queen := range d.stack {
		domain := d.byHeight[height][queen.Row]
		share /= float64(domain.size())
		done += share * float64(domain.below(queen.Col).size())
	}
	return done
}
