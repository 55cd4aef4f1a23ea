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

func (s *session) solvePermute() error {
	items := s.place.Permute
	if s.at != nil {
		return s.jumpToPermutation(items)
	}
	wanted := s.selection()
	printLeaf := func(now permute.Snapshot) bool {
		s.print(plain.Permutation(big.NewInt(now.Leaves), now.Items, s.json))
		return now.Leaves < wanted.last
	}
	last, _ := permute.Swapping.Drive(s.ctx, items, search.Watch[permute.Snapshot]{Solution: printLeaf})
	whole := items.Count().Cmp(big.NewInt(last.Leaves)) == 0
	s.summarise(last.Leaves, whole, plain.Found(last.Leaves, "permutation"))
	return nil
}

func (s *session) jumpToPermutation(items permute.Items) error {
	count := items.Count()
	n := new(big.Int).Set(s.at)
	if n.Cmp(count) > 0 {
		return s.errPastEnd(text.BigNumber(count))
	}
	for left := max(1, s.limit); left > 0 && n.Cmp(count) <= 0 && s.ctx.Err() == nil; left-- {
		s.print(plain.Permutation(n, items.At(n), s.json))
		n.Add(n, big.NewInt(1))
	}
	return nil
}

func (s *session) countPermute() error {
	started := time.Now()
	count := s.place.Permute.Count()
	s.print(plain.PermuteCount(count, time.Since(started), s.json))
	return nil
}

func (s *session) solveCube() error {
	found := cube.Solve(s.ctx, s.place.Cube.Numbers)
	list := found.List(s.place.Cube.Unique)
	wanted := s.selection()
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
	return s.checkAt(int64(len(list)), "arrangement")
}

func (s *session) tracePermute() error { return trace(s, permute.Swapping, s.place.Permute) }

func (s *session) traceCube() error { return trace(s, cube.Swapping, s.place.Cube.Numbers) }
