package main

import (
	"encoding/binary"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// narrow is AVX2 with sixteen 16-bit lanes, for boards up to size 16. It packs
// each half of a vector by a table of byte shuffles.
type narrow struct{ avx2 }

func newNarrow() *narrow {
	table := build.GLOBL("shuffles", build.RODATA|build.NOPTR)
	for dead := range 256 {
		order := make([]byte, 0, 16)
		for lane := range byte(8) {
			if dead&(1<<lane) == 0 {
				order = append(order, 2*lane, 2*lane+1)
			}
		}
		build.DATA(16*dead, operand.U64(binary.LittleEndian.Uint64(order[:8])))
		build.DATA(16*dead+8, operand.U64(binary.LittleEndian.Uint64(order[8:16])))
	}
	lane := laneKind{2, build.VPADDW, build.VPMINUW, build.VPCMPEQW, build.VPSLLW, build.VPSRLW}
	return &narrow{avx2{lane: lane, permutations: table}}
}

func (a *narrow) pack(mask reg.Register, boards []vector, row, index reg.Register) {
	isDead := a.vector()
	low, high := build.GP64(), build.GP64()
	middle := build.GP64()
	order := a.vector()
	build.VPCMPEQW(a.zero, mask, isDead)
	build.VPACKSSWB(a.zero, isDead, isDead)
	build.VPMOVMSKB(isDead, high.As32())
	build.MOVBLZX(high.As8(), low.As32())
	build.SHRL(operand.U8(16), high.As32())
	// Doubled, each mask is an index into the table's 16-byte entries.
	build.ADDL(low.As32(), low.As32())
	build.ADDL(high.As32(), high.As32())
	if boards != nil {
		build.VMOVDQU(operand.Mem{Base: a.table, Index: low, Scale: 8}, order.AsX())
		build.VINSERTI128(operand.U8(1), operand.Mem{Base: a.table, Index: high, Scale: 8}, order, order)
	}
	build.POPCNTL(low.As32(), low.As32())
	build.POPCNTL(high.As32(), high.As32())
	build.LEAQ(operand.Mem{Base: index, Disp: 8}, middle)
	build.SUBQ(low, middle)
	for n, v := range boards {
		packed := a.vector()
		build.VPSHUFB(order, v, packed)
		build.VMOVDQU(packed.AsX(), a.array(row, index, n))
		build.VEXTRACTI128(operand.U8(1), packed, a.array(row, middle, n))
	}
	build.LEAQ(operand.Mem{Base: middle, Disp: 8}, index)
	build.SUBQ(high, index)
}
