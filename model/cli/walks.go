package cli

import (
	"fmt"
	"math/big"
	"time"

	"boardwalk/solver/cube"
	"boardwalk/solver/permute"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

func (s *session) permutePuzzle() puzzle {
	return puzzle{name: "permute", input: "TEXT", about: "The permutations of a text, without repeats", read: func(typed *string) (err error) {
		if typed != nil {
			s.setup.Permute, err = permute.Parse(*typed)
		}
		return err
	}}
}

func (s *session) cubePuzzle() puzzle {
	unique := flag{name: "unique", usage: "only one arrangement of each class", on: &s.setup.Cube.Unique}
	return puzzle{name: "cube", input: "NUMBERS", about: "Eight numbers on a cube, with equal opposite faces", flags: []flag{unique},
		read: func(typed *string) (err error) {
			if typed != nil {
				s.setup.Cube.Numbers, err = cube.Parse(*typed)
			}
			return err
		}}
}

func (s *session) solvePermute() error {
	items := s.setup.Permute
	if s.at != nil {
		return s.jumpToPermutation(items)
	}
	wanted := s.selection()
	last, _ := permute.Swapping.Drive(s.ctx, items, search.Watch[permute.Snapshot]{Solution: func(now permute.Snapshot) bool {
		s.print(plain.Permutation(big.NewInt(now.Leaves), now.Items, s.json))
		return now.Leaves < wanted.last
	}})
	s.summarise(last.Leaves, items.Count().Cmp(big.NewInt(last.Leaves)) == 0, plain.Found(last.Leaves, "permutation"))
	return nil
}

func (s *session) jumpToPermutation(items permute.Items) error {
	count, n := items.Count(), new(big.Int).Set(s.at)
	if n.Cmp(count) > 0 {
		return s.beyond(text.BigNumber(count))
	}
	for left := max(1, s.limit); left > 0 && n.Cmp(count) <= 0 && s.ctx.Err() == nil; left-- {
		s.print(plain.Permutation(n, items.At(n), s.json))
		n.Add(n, big.NewInt(1))
	}
	return nil
}

func (s *session) countPermute() error {
	started := time.Now()
	count := s.setup.Permute.Count()
	s.print(plain.PermuteCount(count, time.Since(started), s.json))
	return nil
}

func (s *session) solveCube() error {
	found := cube.Solve(s.ctx, s.setup.Cube.Numbers)
	list, wanted := found.List(s.setup.Cube.Unique), s.selection()
	for i, arrangement := range list {
		if wanted.has(int64(i + 1)) {
			s.print(plain.Arrangement(int64(i+1), arrangement, s.json))
		}
	}
	total := fmt.Sprintf("%s found, %d unique.\n", text.Count(len(found.All), "arrangement"), len(found.Unique))
	if len(list) == 0 {
		total = found.WhyNone() + "\n"
	}
	s.summarise(wanted.last, wanted.last >= int64(len(list)), total)
	return s.missed(int64(len(list)), "arrangement")
}

func (s *session) tracePermute() error { return trace(s, permute.Swapping, s.setup.Permute) }

func (s *session) traceCube() error { return trace(s, cube.Swapping, s.setup.Cube.Numbers) }
