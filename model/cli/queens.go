package cli

import (
	"fmt"
	"time"

	"boardwalk/solver/queens"
	"boardwalk/solver/queens/count"
	"boardwalk/solver/queens/index"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

// listQueens runs the chosen search, with progress. Visit returns false to stop it.
func (s *session) listQueens(visit func(queens.Streamed) bool) (queens.Snapshot, search.Outcome, error) {
	q := s.place.Queens
	progress := func(now queens.Snapshot) {
		found := text.Count(now.Solutions, "solution")
		s.progress(fmt.Sprintf("%s: %s, %s tried", q.Algorithm.Title, found, text.Number(now.Tried)))
	}
	last, outcome := q.Algorithm.Stream(s.ctx, q.Problem, queens.Receiver{Found: visit, Progress: progress})
	if outcome == search.Limit {
		return last, outcome, failure{fmt.Errorf("limit reached: the map of classes filled its %s after %s; "+
			"raise --memory, or use --algorithm forward-checking, which keeps no map",
			text.Bytes(search.Memory(q.Problem.Memory)), text.Count(last.Solutions, "solution"))}
	}
	return last, outcome, nil
}

func (s *session) printSolution(number int64, solution queens.Solution) {
	s.printAppended(func(out []byte) []byte {
		switch {
		case s.json:
			return plain.AppendQueensJSON(out, number, solution)
		case s.labels || len(solution.Board) > queens.MaxSize: // a drawing grows with the square of the size
			return append(plain.AppendLabel(out, solution), '\n')
		case s.at != nil && s.limit == 0:
			return plain.AppendBoard(out, solution.Board)
		default:
			return append(plain.AppendBoard(out, solution.Board), '\n')
		}
	})
}

func (s *session) solveQueens() error {
	wanted := s.selection()
	unique := s.place.Queens.Unique
	if s.jumpsByIndex() {
		return s.jumpToSolution(wanted)
	}
	var listed int64
	last, outcome, err := s.listQueens(func(found queens.Streamed) bool {
		if unique && !found.Unique {
			return true
		}
		listed++
		if wanted.has(listed) {
			s.printSolution(listed, found.Solution)
		}
		return listed < wanted.last
	})
	if err != nil || s.ctx.Err() != nil {
		return err
	}
	if outcome == search.Stuck {
		s.print(plain.QueensStuck(last, s.json))
		return nil
	}
	total := plain.SolutionsFound(last.Solutions)
	switch complete := s.place.Queens.Algorithm.Complete; {
	case !complete && last.Solutions == 0:
		total = "There is no solution. " + total
	case !complete:
		total = "1 solution found; a local search looks for no more.\n"
		outcome = search.Found
	case unique:
		total = plain.UniqueSolutions(listed) + total
	}
	s.summarise(listed, outcome != search.Stopped, total)
	return s.checkAt(listed, "solution")
}

// worthIndexing is about where building the index becomes quicker than listing.
const worthIndexing = 20_000

func (s *session) jumpsByIndex() bool {
	return s.place.Queens.Indexed() && s.selection().first > worthIndexing
}

func (s *session) jumpToSolution(wanted selection) error {
	q := s.place.Queens
	solutions := index.Build(s.ctx, q.Problem.Size, q.Counting.Threads, func(share float64) {
		s.progress(fmt.Sprintf("Indexing: %.0f%%", 100*share))
	})
	if solutions == nil {
		return nil
	}
	solutions.From(wanted.first, q.Unique, func(number int64, solution queens.Solution) bool {
		s.printSolution(number, solution)
		return number < wanted.last && s.ctx.Err() == nil
	})
	return s.checkAt(solutions.Len(q.Unique), "solution")
}

func (s *session) countQueens() error {
	q := s.place.Queens
	started := time.Now()
	totals := count.Solutions(s.ctx, q.Problem.Size, q.Problem.Fixed, q.Counting, func(now count.Totals) {
		percent := int(100 * now.Share)
		s.progress(fmt.Sprintf("Counting with %s: %d%%, %s", q.Counting.Kernel, percent, plain.TimeLeft(now)))
	})
	unique := &totals.Unique
	switch {
	case len(q.Problem.Fixed) == 0:
	case !q.Unique:
		unique = nil
	default: // fixed queens break the symmetry, so the classes can only be listed
		_, _, err := s.listQueens(func(found queens.Streamed) bool {
			if found.Unique {
				*unique++
			}
			return true
		})
		if err != nil {
			return err
		}
	}
	s.print(plain.QueensCount(q.Problem.Size, totals.All, unique, time.Since(started), s.json))
	return nil
}

func (s *session) traceQueens() error {
	return trace(s, s.place.Queens.Algorithm.Algorithm, s.place.Queens.Problem)
}
