//go:build !amd64 || purego

package count

func findVectorKernels() map[Kernel]vectorKernel { return nil }
