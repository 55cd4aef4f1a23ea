package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// laneKind is a width of lane, with the instructions that depend on it.
type laneKind struct {
	bytes                                    uint8
	add, least, equal, shiftLeft, shiftRight func(...operand.Op)
}

// avx2 has eight lanes. Its mask is a vector whose dead lanes are zero, and it
// packs by a table of permutations.
type avx2 struct {
	lane         laneKind
	permutations operand.Mem
	table        reg.Register
	zero, ones   vector
}

func newAVX2() *avx2 {
	table := build.GLOBL("packing", build.RODATA|build.NOPTR)
	for dead := range 256 {
		var order uint64 // a byte for each live lane
		for lane := 7; lane >= 0; lane-- {
			if dead&(1<<lane) == 0 {
				order = order<<8 | uint64(lane)
			}
		}
		build.DATA(8*dead, operand.U64(order))
	}
	lane := laneKind{4, build.VPADDD, build.VPMINUD, build.VPCMPEQD, build.VPSLLD, build.VPSRLD}
	return &avx2{lane: lane, permutations: table}
}

func (a *avx2) lanes() int   { return 32 / int(a.lane.bytes) }
func (*avx2) vector() vector { return build.YMM() }

func (a *avx2) array(row, index reg.Register, n int) operand.Mem {
	return element(row, index, n, a.lane.bytes)
}

func (a *avx2) clear(at operand.Mem) { build.VMOVDQU(a.zero, at) }

func (a *avx2) begin() {
	a.table = build.GP64()
	a.zero = build.YMM()
	a.ones = build.YMM()
	build.LEAQ(a.permutations, a.table)
	build.VPXOR(a.zero, a.zero, a.zero)
	build.VPCMPEQD(a.zero, a.zero, a.ones)
}

func (a *avx2) load(from operand.Mem) vector {
	v := a.vector()
	build.VMOVDQU(from, v)
	return v
}

func (a *avx2) apply(instruction func(x, y, result operand.Op), x, y operand.Op) vector {
	result := a.vector()
	instruction(x, y, result)
	return result
}

func (a *avx2) xor(x, y vector) vector { return a.apply(build.VPXOR, x, y) }
func (a *avx2) or(x, y vector) vector  { return a.apply(build.VPOR, x, y) }

func (a *avx2) spread(left, right vector, distance operand.Mem) (l, r vector) {
	l, r = a.vector(), a.vector()
	a.lane.shiftLeft(distance, left, l)
	a.lane.shiftRight(distance, right, r)
	return l, r
}

func (a *avx2) lowest(bits vector) (bit, rest vector) {
	less := a.vector()
	a.lane.add(a.ones, bits, less)
	return a.apply(build.VPANDN, bits, less), a.apply(build.VPAND, bits, less)
}

func (a *avx2) open(free, left, right vector, barred operand.Mem) vector {
	everywhere := a.vector()
	build.VPBROADCASTD(barred, everywhere)
	return a.apply(build.VPANDN, free, a.or(everywhere, a.or(left, right)))
}

func (a *avx2) nonZero(mask reg.Register, v vector) reg.Register {
	if mask == nil {
		return v
	}
	least := a.vector()
	a.lane.least(mask, v, least)
	return least
}

func (a *avx2) equal(mask reg.Register, x, y vector) reg.Register {
	same := a.vector()
	a.lane.equal(x, y, same)
	return a.apply(build.VPAND, mask, same)
}

func (a *avx2) pack(mask reg.Register, boards []vector, row, index reg.Register) {
	isDead := a.vector()
	dead := build.GP64()
	order := a.vector()
	build.VPCMPEQD(a.zero, mask, isDead)
	build.VMOVMSKPS(isDead, dead.As32())
	if boards != nil {
		build.VPMOVZXBD(operand.Mem{Base: a.table, Index: dead, Scale: 8}, order)
	}
	for n, v := range boards {
		packed := a.vector()
		build.VPERMD(v, order, packed)
		build.VMOVDQU(packed, a.array(row, index, n))
	}
	build.POPCNTL(dead.As32(), dead.As32())
	build.ADDQ(operand.U8(a.lanes()), index)
	build.SUBQ(dead, index)
}
