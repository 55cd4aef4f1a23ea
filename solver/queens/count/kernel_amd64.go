//go:build !purego

package count

import "golang.org/x/sys/cpu"

func findVectorKernels() map[Kernel]vectorKernel {
	kernels := map[Kernel]vectorKernel{}
	if cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT {
		kernels[AVX2] = vectorKernel{
			wide:   &passes{avx2Pass0, avx2Pass1, avx2Pass2, avx2Pass3, avx2Pass4, avx2Pass5, avx2Pass6},
			narrow: &passes{narrowPass0, narrowPass1, narrowPass2, narrowPass3, narrowPass4, narrowPass5, narrowPass6},
		}
	}
	if cpu.X86.HasAVX512F && cpu.X86.HasPOPCNT {
		kernels[AVX512] = vectorKernel{
			wide: &passes{avx512Pass0, avx512Pass1, avx512Pass2, avx512Pass3, avx512Pass4, avx512Pass5, avx512Pass6},
		}
	}
	return kernels
}

// These are in kernel_amd64.s, which gen writes.

func avx2Pass0(from, next *row, start, end, index int) (kept, added int)
func avx2Pass1(from, next *row, start, end, index int) (kept, added int)
func avx2Pass2(from, next *row, start, end, index int) (kept, added int)
func avx2Pass3(from, next *row, start, end, index int) (kept, added int)
func avx2Pass4(from, next *row, start, end, index int) (kept, added int)
func avx2Pass5(from, next *row, start, end, index int) (kept, added int)
func avx2Pass6(from, next *row, start, end, index int) (kept, added int)

func narrowPass0(from, next *row, start, end, index int) (kept, added int)
func narrowPass1(from, next *row, start, end, index int) (kept, added int)
func narrowPass2(from, next *row, start, end, index int) (kept, added int)
func narrowPass3(from, next *row, start, end, index int) (kept, added int)
func narrowPass4(from, next *row, start, end, index int) (kept, added int)
func narrowPass5(from, next *row, start, end, index int) (kept, added int)
func narrowPass6(from, next *row, start, end, index int) (kept, added int)

func avx512Pass0(from, next *row, start, end, index int) (kept, added int)
func avx512Pass1(from, next *row, start, end, index int) (kept, added int)
func avx512Pass2(from, next *row, start, end, index int) (kept, added int)
func avx512Pass3(from, next *row, start, end, index int) (kept, added int)
func avx512Pass4(from, next *row, start, end, index int) (kept, added int)
func avx512Pass5(from, next *row, start, end, index int) (kept, added int)
func avx512Pass6(from, next *row, start, end, index int) (kept, added int)
