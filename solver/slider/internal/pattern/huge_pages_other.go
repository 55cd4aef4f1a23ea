//go:build !linux

package pattern

func preferHugePages([]uint8) {}
