package classes

import (
	"slices"
	"testing"
)

func TestFirstPositionInRunsOfAnyLength(t *testing.T) {
	for _, length := range []int{1, 7, 64, 65, 513, 5000} {
		keys := make([]uint64, length)
		for i := range keys {
			keys[i] = uint64(i / 3)
		}
		for _, key := range keys {
			if want, _ := slices.BinarySearch(keys, key); firstPosition(keys, key) != want {
				t.Fatalf("key %d of %d is at %d, want %d", key, length, firstPosition(keys, key), want)
			}
		}
	}
}
