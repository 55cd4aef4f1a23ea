package graph

import (
	"slices"
	"testing"

	"boardwalk/solver/search"
)

func TestBucketsKeepTheOrderOfAHeap(t *testing.T) {
	random := search.NewRandom(3)
	tuned, plain := &buckets{}, &heap{}
	for id := range nodeID(3000) {
		g, h := Cost(random.Below(12)), Cost(random.Below(12))
		tuned.push(id, 2*g+3*h, h)
		plain.push(id, 2*g+3*h, h)
		if !slices.Equal(tuned.next(5), plain.next(5)) || len(tuned.all()) != len(plain.all()) {
			t.Fatalf("next come %v, want %v", tuned.next(5), plain.next(5))
		}
		if random.Below(2) == 0 && tuned.pop() != plain.pop() {
			t.Fatalf("another node leaves after %d", id)
		}
	}
}
