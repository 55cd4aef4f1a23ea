// Gen writes the vector kernels of package count. The pass is written once, in
// this file; what differs between the instruction sets is in the others.
// It is a module of its own, so that the product does not depend on avo.
package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The layout of count's row, in bytes.
const (
	lookAhead    = 6
	arrayBytes   = 4 * (2*256 + 16)
	planOffset   = 4 * arrayBytes
	planBytes    = 16
	barredOffset = 8
)

type vector = reg.VecVirtual

// board is a vector of partial boards: free, left, right and untried.
type board [4]vector

// isa is an instruction set. A mask says which lanes are alive, in the set's own way.
type isa interface {
	lanes() int
	array(row, index reg.Register, n int) operand.Mem
	begin()
	clear(at operand.Mem)
	load(from operand.Mem) vector
	xor(a, b vector) vector
	or(a, b vector) vector
	spread(left, right vector, distance operand.Mem) (l, r vector)
	// lowest splits off each lane's lowest bit.
	lowest(bits vector) (bit, rest vector)
	// open is free &^ (left | right | barred).
	open(free, left, right vector, barred operand.Mem) vector
	// nonZero and equal narrow a mask; nil stands for every lane.
	nonZero(mask reg.Register, v vector) reg.Register
	equal(mask reg.Register, a, b vector) reg.Register
	// pack stores the lanes that are alive side by side, and moves the index past them.
	pack(mask reg.Register, boards []vector, row, index reg.Register)
}

func main() {
	build.ConstraintExpr("!purego")
	for _, set := range []struct {
		name string
		isa
	}{{"avx2", newAVX2()}, {"narrow", newNarrow()}, {"avx512", &avx512{}}} {
		for following := range lookAhead + 1 {
			writePass(set.isa, fmt.Sprintf("%sPass%d", set.name, following), following)
		}
	}
	build.Generate()
}

func element(row, index reg.Register, n int, bytes uint8) operand.Mem {
	return operand.Mem{Base: row, Index: index, Scale: bytes, Disp: n * arrayBytes}
}

// writePass writes the pass for a row that so many free rows follow; 0 stands for many.
func writePass(v isa, name string, following int) {
	build.TEXT(name, build.NOSPLIT, "func(from, next *uint32, start, end, index int) (kept, added int)")
	from := build.Load(build.Param("from"), build.GP64())
	next := build.Load(build.Param("next"), build.GP64())
	at := build.Load(build.Param("start"), build.GP64())
	end := build.Load(build.Param("end"), build.GP64())
	kept := build.Load(build.Param("start"), build.GP64())
	added := build.Load(build.Param("index"), build.GP64())
	v.begin()
	build.Comment("The spare lanes of the last vector must hold dead boards.")
	v.clear(v.array(from, end, 0))
	v.clear(v.array(from, end, 3))

	build.Label("loop")
	var parent board
	for n := range parent {
		parent[n] = v.load(v.array(from, at, n))
	}
	build.Comment("Take each board's lowest untried square, and keep the boards that have more.")
	square, rest := v.lowest(parent[3])
	parent[3] = rest
	v.pack(v.nonZero(nil, rest), parent[:], from, kept)

	build.Comment("Keep the children that leave a square in each row ahead.")
	child, alive := children(v, from, parent, square, following)
	if following == 1 {
		v.pack(alive, nil, next, added) // solutions are only counted
	} else {
		v.pack(alive, child[:], next, added)
	}
	build.ADDQ(operand.U8(v.lanes()), at)
	build.CMPQ(at, end)
	build.JLT(operand.LabelRef("loop"))

	build.Store(kept, build.Return("kept"))
	build.Store(added, build.Return("added"))
	build.VZEROUPPER()
	build.RET()
}

func children(v isa, from reg.Register, parent board, square vector, following int) (child board, alive reg.Register) {
	free := v.xor(parent[0], square)
	left, right := v.or(parent[1], square), v.or(parent[2], square)
	rows := following
	if following == 0 {
		rows = 2
	}
	var reached vector
	for ahead := range rows {
		distance := operand.Mem{Base: from, Disp: planOffset + ahead*planBytes}
		l, r := v.spread(left, right, distance)
		if ahead == 0 {
			child[0], child[1], child[2] = free, l, r
		}
		open := v.open(free, l, r, distance.Offset(barredOffset))
		alive = v.nonZero(alive, open)
		if ahead == 0 {
			child[3] = open
			reached = open
		} else if following > 0 {
			reached = v.or(reached, open)
		}
	}
	if following > 1 {
		build.Comment("Every row was looked at, so every free column must be in reach of one.")
		alive = v.equal(alive, reached, free)
	}
	return child, alive
}
