package pattern

import "syscall"

// preferHugePages spares a large table most of its misses in the address cache.
// It is only advice, so a refusal changes nothing.
func preferHugePages(table []uint8) {
	const hugePages = 14 // MADV_HUGEPAGE
	_ = syscall.Madvise(table, hugePages)
}
