package cli

import (
	"cmp"
	"fmt"
	"time"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

func (s *session) queensPuzzle() puzzle {
	q := &s.setup.Queens
	return puzzle{name: "queens", input: "SIZE", about: "N-Queens, with its symmetry labels", read: s.readQueens, flags: []flag{
		tableFlag("algorithm", "the search", queens.Algorithms, func(a queens.Algorithm) { q.Algorithm = a }),
		{name: "unique", usage: "only one solution of each class", on: &q.Unique},
		memoryFlag(&q.Problem.Memory),
	}}
}

func (s *session) labelsFlag() flag {
	return flag{name: "labels", usage: "print the m[...] lines in place of the boards", on: &s.labels}
}

func (s *session) readQueens(typed *string) (err error) {
	q := &s.setup.Queens
	if q.Problem.Seed = s.seedInUse(); typed != nil {
		q.Problem.Size, err = queens.ParseSize(*typed, q.Algorithm.MaxSize)
	}
	return err
}

// listQueens runs the chosen search, with progress. Visit returns false to stop it.
func (s *session) listQueens(visit func(queens.Find) bool) (queens.Snapshot, search.Outcome, error) {
	q := s.setup.Queens
	last, outcome := q.Algorithm.List(s.ctx, q.Problem, queens.Listener{Found: visit, Progress: func(now queens.Snapshot) {
		s.progress(fmt.Sprintf("%s: %s, %s tried", q.Algorithm.Title, text.Count(now.Solutions, "solution"), text.Number(now.Tried)))
	}})
	if outcome == search.Limit {
		return last, outcome, failure{fmt.Errorf("limit reached: the map of classes filled its %s after %s; "+
			"raise --memory, or use --algorithm forward-checking, which keeps no map",
			text.Bytes(cmp.Or(q.Problem.Memory, search.DefaultMemory)), text.Count(last.Solutions, "solution"))}
	}
	return last, outcome, nil
}

func (s *session) printSolution(index int64, solution queens.Solution) {
	switch {
	case s.json:
		s.print(plain.QueensJSON(index, solution))
	case s.labels:
		s.print(plain.Label(solution) + "\n")
	case s.at != nil && s.limit == 0:
		s.print(plain.Board(solution.Board))
	default:
		s.print(plain.Board(solution.Board) + "\n")
	}
}

func (s *session) solveQueens() error {
	wanted, unique := s.selection(), s.setup.Queens.Unique
	var index int64
	last, outcome, err := s.listQueens(func(found queens.Find) bool {
		if unique && !found.Unique {
			return true
		}
		if index++; wanted.has(index) {
			s.printSolution(index, found.Solution)
		}
		return index < wanted.last
	})
	if err != nil || s.ctx.Err() != nil {
		return err
	}
	total := plain.SolutionsFound(last.Solutions)
	if unique {
		total = plain.UniqueSolutions(index) + total
	}
	s.summarise(index, outcome != search.Stopped, total)
	return s.missed(index, "solution")
}

func (s *session) countQueens() error {
	started, unique := time.Now(), int64(0)
	last, _, err := s.listQueens(func(found queens.Find) bool {
		if found.Unique {
			unique++
		}
		return true
	})
	if err == nil {
		s.print(plain.QueensCount(s.setup.Queens.Problem.Size, last.Solutions, unique, time.Since(started), s.json))
	}
	return err
}

func (s *session) traceQueens() error {
	return trace(s, s.setup.Queens.Algorithm.Algorithm, s.setup.Queens.Problem)
}
