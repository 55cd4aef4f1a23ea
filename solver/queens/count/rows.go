package count

import (
	"sync"

	"boardwalk/solver/queens"
)

// The search goes breadth first within a buffer and depth first between
// buffers. Each free row has a buffer of partial boards. A pass takes a batch
// from its top, and gives each board its lowest untried square. Live children
// are packed onto the next row, and parents with squares left back in place.

// The generator in gen/ mirrors these sizes and the layout of row and plan.
const (
	batch     = 256
	lanes     = 16 // of the widest vector
	capacity  = 2*batch + lanes
	lookAhead = 6
)

// row is one free row's partial boards, each spread over four arrays. A narrow
// kernel keeps 16-bit boards in the same arrays.
type row struct {
	free        [capacity]uint32 // columns
	left, right [capacity]uint32 // the squares of this row that diagonals attack
	untried     [capacity]uint32
	plan        plan
	boards      int
	pass        pass
}

// plan describes the free rows that follow one.
type plan [lookAhead]struct {
	distance uint64 // from this row, in the form that a vector shift takes
	barred   uint32 // by the job's own queens, or by the board's edge
	_        uint32
}

// pass works on the boards of a row from start up to end, and appends children
// to next at its index. It returns the new ends of both.
type pass func(from, next *row, start, end, index int) (kept, added int)

// counter is one thread's buffers.
type counter struct {
	rows    [queens.MaxSize]row
	last    int // the last free row, whose boards are only counted
	found   int64
	kernel  Kernel
	goOn    func() bool
	passes  int
	stopped bool
}

var spareCounters = sync.Pool{New: func() any { return new(counter) }}

func newCounter(kernel Kernel, goOn func() bool) *counter {
	c := spareCounters.Get().(*counter)
	c.kernel = kernel.orBest()
	c.goOn = goOn
	c.stopped = false
	return c
}

func (c *counter) release() { spareCounters.Put(c) }

// count returns the number of ways to complete some queens.
func (c *counter) count(size int, placed []queens.Square) int64 {
	var taken uint32            // rows
	free := uint32(1)<<size - 1 // columns
	for _, queen := range placed {
		taken |= 1 << queen.Row
		free &^= 1 << queen.Col
	}
	numbers := make([]int, 0, queens.MaxSize) // of the free rows
	allowed := make([]uint32, 0, queens.MaxSize)
	for number := range size {
		if taken&(1<<number) != 0 {
			continue
		}
		squares := free &^ queens.Diagonals(placed, number)
		if squares == 0 {
			return 0
		}
		numbers = append(numbers, number)
		allowed = append(allowed, squares)
	}
	if len(numbers) < 2 {
		return 1
	}
	c.prepare(size, numbers, allowed)
	first := &c.rows[0]
	first.free[0] = free
	first.left[0] = 0
	first.right[0] = 0
	first.untried[0] = allowed[0]
	first.boards = 1
	for depth := range c.last {
		c.work(depth, 1)
	}
	return c.found
}

func (c *counter) prepare(size int, numbers []int, allowed []uint32) {
	c.last = len(numbers) - 1
	c.found = 0
	passes, narrow := c.kernel.passesFor(size)
	for depth := range numbers {
		r := &c.rows[depth]
		following := c.last - depth
		r.boards = 0
		r.pass = passes[0]
		if following <= lookAhead {
			r.pass = passes[following]
		}
		for i := range min(following, lookAhead) {
			squares := allowed[depth+1+i]
			if narrow {
				squares |= squares << narrowBits
			}
			r.plan[i].distance = uint64(numbers[depth+1+i] - numbers[depth])
			r.plan[i].barred = ^squares
		}
	}
}

const pollEvery = 1 << 12 // passes

// work makes passes over a row while it has at least so many boards.
func (c *counter) work(depth, least int) {
	from, next := &c.rows[depth], &c.rows[depth+1]
	for from.boards >= least && !c.stopped {
		start := max(0, from.boards-batch)
		from.boards, next.boards = from.pass(from, next, start, from.boards, next.boards)
		if depth+1 == c.last {
			c.found += int64(next.boards)
			next.boards = 0
		} else if next.boards >= batch {
			c.work(depth+1, batch)
		}
		c.passes++
		if c.passes%pollEvery == 0 && !c.goOn() {
			c.stopped = true
		}
	}
}
