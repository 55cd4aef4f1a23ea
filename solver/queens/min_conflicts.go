package queens

import (
	"fmt"
	"slices"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// MinConflicts starts with a queen in every row, and keeps moving an attacked
// one to the square of her row with the fewest attackers.
var MinConflicts = Algorithm{MaxSize: 10_000, Algorithm: script{
	Name:  "min-conflicts",
	Title: "Min-conflicts",
	About: "local search: move an attacked queen to her best square",
	Code: []string{
		"put a queen anywhere in each row",
		"while some queen is attacked:",
		"  pick one of those at random",
		"  move her to the fewest conflicts",
		"  after too many moves: restart",
		"report the board",
	},
	Steps: []step{
		search.Start: {Name: "start", Say: func(Snapshot) string { return "The search will fill every row at random, and then repair the board." }},
		scatter:      {Name: "scatter", Line: 1, Say: sayScattered},
		restart:      {Name: "restart", Line: 5, Event: search.Restart, Say: sayScattered},
		repair:       {Name: "move", Line: 4, Say: sayMoved},
		repaired:     {Name: "solution", Line: 6, Event: search.Solution, Say: sayRepaired},
		giveUp:       {Name: "none", Line: 5, Say: sayHopeless},
	},
	New: func(p Problem) search.Run[Snapshot] { return &conflictSearch{localSearch: newLocalSearch(p)} },
}}

type conflictSearch struct {
	localSearch
	columns, falling, rising []int // the queens on each line
	history, ties            []int
}

func (c *conflictSearch) Search(probe *search.Probe) search.Outcome {
	c.rows = freeRows(c.problem)
	for beginning := scatter; ; beginning, c.restarts = restart, c.restarts+1 {
		if c.scatter(); !probe.Step(beginning) {
			return search.Stopped
		}
		for left := 4*c.problem.Size + 20; c.pairs > 0 && left > 0; left-- {
			if c.moveToBest(c.pickAttacked()); !probe.Step(repair) {
				return search.Stopped
			}
		}
		if c.pairs == 0 {
			c.solution, c.at = 1, Nowhere
			probe.Step(repaired)
			return search.Found
		}
		if c.hopeless() {
			probe.Step(giveUp)
			return search.Exhausted
		}
	}
}

// conflicts counts the queens on the three lines through a square.
func (c *conflictSearch) conflicts(row, col int) int {
	return c.columns[col] + c.falling[col-row+len(c.board)] + c.rising[col+row]
}

func (c *conflictSearch) count(row, change int) {
	col := c.board[row]
	c.columns[col] += change
	c.falling[col-row+len(c.board)] += change
	c.rising[col+row] += change
}

func (c *conflictSearch) put(row, col int) {
	c.board[row], c.pairs = col, c.pairs+c.conflicts(row, col)
	c.count(row, 1)
}

func (c *conflictSearch) scatter() {
	size := len(c.board)
	c.columns, c.falling, c.rising, c.pairs, c.at = make([]int, size), make([]int, 2*size), make([]int, 2*size), 0, Nowhere
	for _, queen := range c.problem.Fixed {
		c.put(queen.Row, queen.Col)
	}
	for _, row := range c.rows {
		c.put(row, c.random.Below(size))
	}
	c.history = append(c.history, c.pairs)
}

func (c *conflictSearch) pickAttacked() int {
	const herself = 3
	for {
		if row := c.rows[c.random.Below(len(c.rows))]; c.conflicts(row, c.board[row]) > herself {
			return row
		}
	}
}

func (c *conflictSearch) moveToBest(row int) {
	c.count(row, -1)
	fewest := c.conflicts(row, c.board[row])
	c.pairs, c.ties = c.pairs-fewest, c.ties[:0]
	for col := range c.board {
		if conflicts := c.conflicts(row, col); conflicts < fewest {
			fewest, c.ties = conflicts, append(c.ties[:0], col)
		} else if conflicts == fewest {
			c.ties = append(c.ties, col)
		}
	}
	c.at = Square{row, c.ties[c.random.Below(len(c.ties))]}
	c.put(row, c.at.Col)
	c.tried, c.moves, c.history = c.tried+int64(len(c.board)), c.moves+1, append(c.history, c.pairs)
}

func (c *conflictSearch) Snapshot() Snapshot {
	const remembered = 200
	s := c.counters()
	s.Board, s.History = slices.Clone(c.board), append([]int{}, c.history[max(0, len(c.history)-remembered):]...)
	return s
}

func pairsLeft(s Snapshot) string { return text.Count(s.History[len(s.History)-1], "conflict") }

func sayScattered(s Snapshot) string {
	if len(s.History) > 1 {
		return fmt.Sprintf("Too many moves without a solution, so restart at random, with %s.", pairsLeft(s))
	}
	return fmt.Sprintf("Each row has a queen on a random square, which makes %s.", pairsLeft(s))
}

func sayMoved(s Snapshot) string {
	return fmt.Sprintf("Row %d's queen takes column %d, where she has the fewest: %s left.", s.At.Row, s.At.Col, pairsLeft(s))
}

func sayRepaired(s Snapshot) string {
	return fmt.Sprintf("No queen is attacked, so this is a solution: %s.", text.Shorten(s.Board[:min(len(s.Board), MaxSize)].Key()))
}
