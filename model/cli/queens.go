package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"boardwalk/solver/queens"
	"boardwalk/solver/queens/count"
	"boardwalk/solver/queens/index"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

func (s *session) queensPuzzle() puzzle {
	q := &s.setup.Queens
	return puzzle{name: "queens", input: "SIZE", about: "N-Queens, with its symmetry labels", read: s.readQueens, flags: []flag{
		listFlag(s, "algorithm", "the search", queens.Algorithms, func(named []queens.Algorithm) { q.Algorithm, q.Racers = named[0], named }),
		{name: "fixed", value: "SQUARES", usage: `queens that stay where they are: "b4 d5", or "4,1 3,3" as row,column`, set: func(typed string) error {
			s.fixed = append(s.fixed, typed)
			return nil
		}},
		threadsFlag("how many threads count or index", &q.Counting.Threads),
		tableFlag("kernel", "the code that counts", count.Kernels, func(k count.Kernel) { q.Counting.Kernel = k }),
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
		size := *typed
		if first, rest, more := strings.Cut(size, " "); more && s.fixed != nil { // --fixed b4 d5, without quotes
			size, s.fixed = first, append(s.fixed, rest)
		}
		most := slices.MinFunc(q.Racers, func(a, b queens.Algorithm) int { return a.MaxSize - b.MaxSize }).MaxSize
		if q.Problem.Size, err = queens.ParseSize(size, most); err != nil {
			return err
		}
	}
	if s.fixed != nil {
		if q.Problem.Fixed, err = queens.ParseFixed(strings.Join(s.fixed, " "), q.Problem.Size); err != nil {
			return fmt.Errorf("--fixed: %w", err)
		}
	}
	return q.Counting.Kernel.Check()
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

func (s *session) printSolution(number int64, solution queens.Solution) {
	switch {
	case s.json:
		s.print(plain.QueensJSON(number, solution))
	case s.labels || len(solution.Board) > queens.MaxSize: // a drawing grows with the square of the size
		s.print(plain.Label(solution) + "\n")
	case s.at != nil && s.limit == 0:
		s.print(plain.Board(solution.Board))
	default:
		s.print(plain.Board(solution.Board) + "\n")
	}
}

func (s *session) solveQueens() error {
	wanted, unique := s.selection(), s.setup.Queens.Unique
	if s.setup.Queens.Indexed() && wanted.first > worthIndexing {
		return s.jumpToSolution(wanted)
	}
	var listed int64
	last, outcome, err := s.listQueens(func(found queens.Find) bool {
		if unique && !found.Unique {
			return true
		}
		if listed++; wanted.has(listed) {
			s.printSolution(listed, found.Solution)
		}
		return listed < wanted.last
	})
	if err != nil || s.ctx.Err() != nil {
		return err
	}
	total := plain.SolutionsFound(last.Solutions)
	switch complete := s.setup.Queens.Algorithm.Complete; {
	case !complete && last.Solutions == 0:
		total = "There is no solution. " + total
	case !complete:
		total, outcome = "1 solution found; a local search looks for no more.\n", search.Found
	case unique:
		total = plain.UniqueSolutions(listed) + total
	}
	s.summarise(listed, outcome != search.Stopped, total)
	return s.missed(listed, "solution")
}

// worthIndexing is about where building the index becomes quicker than listing.
const worthIndexing = 20_000

func (s *session) jumpToSolution(wanted selection) error {
	q := s.setup.Queens
	solutions := index.Build(s.ctx, q.Problem.Size, q.Counting.Threads, func(share float64) { s.progress(fmt.Sprintf("Indexing: %.0f%%", 100*share)) })
	if solutions == nil {
		return nil
	}
	solutions.From(wanted.first, q.Unique, func(number int64, solution queens.Solution) bool {
		s.printSolution(number, solution)
		return number < wanted.last && s.ctx.Err() == nil
	})
	return s.missed(solutions.Len(q.Unique), "solution")
}

func (s *session) countQueens() error {
	q, started := &s.setup.Queens, time.Now()
	totals := count.Solutions(s.ctx, q.Problem.Size, q.Problem.Fixed, q.Counting, func(now count.Totals) {
		s.progress(fmt.Sprintf("Counting with %s: %d%%, %s", q.Counting.Kernel, int(100*now.Share), plain.TimeLeft(now)))
	})
	unique := &totals.Unique
	switch {
	case len(q.Problem.Fixed) == 0:
	case !q.Unique:
		unique = nil
	default: // fixed queens break the symmetry, so the classes can only be listed
		if _, _, err := s.listQueens(func(found queens.Find) bool {
			if found.Unique {
				*unique++
			}
			return true
		}); err != nil {
			return err
		}
	}
	s.print(plain.QueensCount(q.Problem.Size, totals.All, unique, time.Since(started), s.json))
	return nil
}

func (s *session) traceQueens() error {
	return trace(s, s.setup.Queens.Algorithm.Algorithm, s.setup.Queens.Problem)
}
