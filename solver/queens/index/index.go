// Package index reaches any N-Queens solution by its number, without storing
// the solutions. It keeps only how many of them, and how many unique ones, begin
// with each prefix of five rows. A jump searches under one prefix.
package index

import (
	"context"
	"slices"
	"sort"
	"sync/atomic"

	"boardwalk/solver/queens"
	"boardwalk/solver/queens/count"
	"boardwalk/solver/search"
)

// Largest is the size whose solution fills one word. The smallest must exceed the prefix.
const Largest = 16

const (
	prefixRows = 5
	prefixes   = 1 << (4 * prefixRows)
)

// Index numbers the solutions of one size in lexicographic order.
type Index struct {
	size int
	// By prefix, the solutions that come before it; the last entry is the total.
	all, unique []int32
}

// Build searches for one member of each class, and credits its images to their
// prefixes. It returns nil if ctx ends first.
func Build(ctx context.Context, size, threads int, progress func(share float64)) *Index {
	x := &Index{size, make([]int32, prefixes+1), make([]int32, prefixes+1)}
	var taken atomic.Int64
	seeds := count.Seeds(size)
	pace := search.NewPace()
	search.Parallel(ctx, search.Threads(threads), func(ctx context.Context, worker int) {
		for {
			at := int(taken.Add(1) - 1)
			if at >= len(seeds) || !search.Proceed(ctx) {
				return
			}
			x.countSeed(seeds[at])
			if worker == 0 && pace.Due() {
				progress(float64(at) / float64(len(seeds)))
			}
		}
	})
	for prefix := range prefixes {
		x.all[prefix+1] += x.all[prefix]
		x.unique[prefix+1] += x.unique[prefix]
	}
	if ctx.Err() != nil {
		return nil
	}
	return x
}

// countSeed credits every solution that keeps some queens.
func (x *Index) countSeed(seed []queens.Square) {
	var seedRows packed // all the bits of their rows
	for _, queen := range seed {
		seedRows |= place(queen.Row, Largest-1)
	}
	complete(x.size, seed, [Largest]uint32{}, func(solution packed) { x.credit(solution, seedRows) })
}

// credit counts a solution's class, unless a lesser member keeps the same seed, which lies in the given rows.
func (x *Index) credit(solution, seedRows packed) {
	images := solution.images(x.size)
	lesserWithSeed := func(image packed) bool { return image < solution && (image^solution)&seedRows == 0 }
	if slices.ContainsFunc(images[:], lesserWithSeed) {
		return
	}
	atomic.AddInt32(&x.unique[slices.Min(images[:]).prefix()+1], 1)
	for i, image := range images {
		if !slices.Contains(images[:i], image) {
			atomic.AddInt32(&x.all[image.prefix()+1], 1)
		}
	}
}

func (x *Index) before(unique bool) []int32 {
	if unique {
		return x.unique
	}
	return x.all
}

// Len is the number of solutions, or of unique ones.
func (x *Index) Len(unique bool) int64 { return int64(x.before(unique)[prefixes]) }

// under lists the solutions with one prefix.
func (x *Index) under(prefix int, unique bool) (solutions []packed) {
	begin := (packed(prefix) << (64 - 4*prefixRows)).board(prefixRows)
	var barred [Largest]uint32
	if unique {
		barred = barredFromLeast(x.size, begin[0])
	}
	complete(x.size, begin.Queens(), barred, func(solution packed) {
		if !unique || solution.least(x.size) == solution {
			solutions = append(solutions, solution)
		}
	})
	return solutions
}

// Number returns a solution's number among all, or a unique solution's among the unique ones.
func (x *Index) Number(board queens.Board, unique bool) int64 { return x.number(pack(board), unique) }

func (x *Index) number(solution packed, unique bool) int64 {
	prefix := solution.prefix()
	rank := slices.Index(x.under(prefix, unique), solution)
	return int64(x.before(unique)[prefix]) + int64(rank) + 1
}

// From visits the solutions, or the unique ones, from a number on, until visit returns false.
func (x *Index) From(number int64, unique bool, visit func(number int64, solution queens.Solution) bool) {
	before := x.before(unique)
	for number <= x.Len(unique) {
		prefix := sort.Search(prefixes, func(prefix int) bool { return int64(before[prefix+1]) >= number })
		earlier := number - int64(before[prefix]) - 1 // with the same prefix
		for _, found := range x.under(prefix, unique)[earlier:] {
			solution := queens.Solution{Board: found.board(x.size), Class: number}
			if !unique {
				solution.Class = x.number(found.least(x.size), true)
				solution.Label = solution.Board.Label()
			}
			if !visit(number, solution) {
				return
			}
			number++
		}
	}
}
