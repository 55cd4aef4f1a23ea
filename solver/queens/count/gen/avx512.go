package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// avx512 has sixteen lanes, mask registers and an instruction that packs.
type avx512 struct{ ones vector }

func (*avx512) lanes() int     { return 16 }
func (*avx512) vector() vector { return build.ZMM() }

func (*avx512) array(row, index reg.Register, n int) operand.Mem { return element(row, index, n, 4) }

func (a *avx512) clear(at operand.Mem) { build.VMOVDQU32(a.xor(a.ones, a.ones), at) }

func (a *avx512) begin() {
	word := build.GP32()
	a.ones = a.vector()
	build.MOVL(operand.U32(1<<32-1), word)
	build.VPBROADCASTD(word, a.ones)
}

func (a *avx512) load(from operand.Mem) vector {
	v := a.vector()
	build.VMOVDQU32(from, v)
	return v
}

func (a *avx512) apply(instruction func(...operand.Op), x, y operand.Op) vector {
	result := a.vector()
	instruction(x, y, result)
	return result
}

func (a *avx512) xor(x, y vector) vector { return a.apply(build.VPXORD, x, y) }
func (a *avx512) or(x, y vector) vector  { return a.apply(build.VPORD, x, y) }

func (a *avx512) spread(left, right vector, distance operand.Mem) (l, r vector) {
	return a.apply(build.VPSLLD, distance, left), a.apply(build.VPSRLD, distance, right)
}

func (a *avx512) lowest(bits vector) (bit, rest vector) {
	less := a.apply(build.VPADDD, a.ones, bits)
	return a.apply(build.VPANDND, bits, less), a.apply(build.VPANDD, bits, less)
}

func (a *avx512) open(free, left, right vector, barred operand.Mem) vector {
	const onlySecond = 0b0000_0100 // the truth table of !attacked && free && !barred
	attacked := a.or(left, right)
	build.VPTERNLOGD_BCST(operand.U8(onlySecond), barred, free, attacked)
	return attacked
}

func (*avx512) test(instruction func(...operand.Op), mask reg.Register, x, y vector) reg.Register {
	narrowed := build.K()
	if mask == nil {
		instruction(x, y, narrowed)
	} else {
		instruction(x, y, mask, narrowed)
	}
	return narrowed
}

func (a *avx512) nonZero(mask reg.Register, v vector) reg.Register {
	return a.test(build.VPTESTMD, mask, v, v)
}

func (a *avx512) equal(mask reg.Register, x, y vector) reg.Register {
	return a.test(build.VPCMPEQD, mask, x, y)
}

// pack compresses in a register and then stores, since compressing into memory is very slow on some processors.
func (a *avx512) pack(mask reg.Register, boards []vector, row, index reg.Register) {
	for n, v := range boards {
		packed := a.vector()
		build.VPCOMPRESSD_Z(v, mask, packed)
		build.VMOVDQU32(packed, a.array(row, index, n))
	}
	alive := build.GP64()
	build.KMOVW(mask, alive.As32())
	build.POPCNTL(alive.As32(), alive.As32())
	build.ADDQ(alive, index)
}
