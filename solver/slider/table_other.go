//go:build !linux

package slider

func preferHugePages([]uint8) {}
