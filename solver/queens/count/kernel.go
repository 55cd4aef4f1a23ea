package count

import (
	"fmt"
	"slices"
)

//go:generate go run -C gen . -out ../kernel_amd64.s

// Kernel is the code that makes a pass. The zero value is the best that the processor has.
type Kernel uint8

// The kernels, the slowest first.
const (
	Portable Kernel = iota + 1
	AVX2
	AVX512
)

// Kernels is the table of them.
var Kernels = []Kernel{Portable, AVX2, AVX512}

func (k Kernel) String() string { return [...]string{"", "portable", "avx2", "avx512"}[k.orBest()] }

// passes is a kernel's code. In a vector kernel, entry n checks all n rows that follow; entry 0
// serves when more than lookAhead follow, and checks the next two.
type passes [lookAhead + 1]pass

// vectorKernel has passes with 32-bit lanes, and perhaps narrow ones too.
type vectorKernel struct{ wide, narrow *passes }

const narrowBits = 16

// vectorKernels has those that this processor can run.
var vectorKernels = findVectorKernels()

// Check returns an error if the processor cannot run the kernel.
func (k Kernel) Check() error {
	if k > Portable && vectorKernels[k].wide == nil {
		return fmt.Errorf("this processor cannot run the %s kernel; the best that it has is %s", k, Kernel(0))
	}
	return nil
}

func (k Kernel) orBest() Kernel {
	if k != 0 {
		return k
	}
	best := Portable
	for kernel := range vectorKernels {
		best = max(best, kernel)
	}
	return best
}

// passesFor picks the passes for a size. Narrow ones hold twice as many boards in a vector.
func (k Kernel) passesFor(size int) (table *passes, narrow bool) {
	vector := vectorKernels[k]
	switch {
	case vector.narrow != nil && size <= narrowBits:
		return vector.narrow, true
	case vector.wide != nil:
		return vector.wide, false
	}
	return &portablePasses, false
}

var portablePasses = passes(slices.Repeat([]pass{portablePass}, lookAhead+1))

// portablePass has no branch that depends on a board: it always stores, and then moves on by 0 or 1.
// The loads and stores are spelled out because helper methods, even inlined, make the compiler spill registers.
func portablePass(from, next *row, start, end, index int) (kept, added int) {
	const wrap = 2*batch - 1 // no index passes it, but the compiler needs telling
	distance := from.plan[0].distance & 31
	allowed := ^from.plan[0].barred
	kept, added = start, index
	for i := start; i < end; i++ {
		free := from.free[i&wrap]
		left := from.left[i&wrap]
		right := from.right[i&wrap]
		untried := from.untried[i&wrap]
		square := untried & -untried
		untried ^= square
		from.free[kept&wrap] = free
		from.left[kept&wrap] = left
		from.right[kept&wrap] = right
		from.untried[kept&wrap] = untried
		kept += int(-uint64(untried) >> 63) // 1 unless it is 0

		free ^= square
		left, right = (left|square)<<distance, (right|square)>>distance
		untried = free & allowed &^ (left | right)
		next.free[added&wrap] = free
		next.left[added&wrap] = left
		next.right[added&wrap] = right
		next.untried[added&wrap] = untried
		added += int(-uint64(untried) >> 63)
	}
	return kept, added
}
