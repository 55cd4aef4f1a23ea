package pattern

import (
	"bytes"
	"slices"
	"testing"
)

// checkAutomaton goes breadth first from a cell. The first walk to each board must be allowed,
// and no other that is short enough for the automaton to know. It returns the number of boards at each depth.
func checkAutomaton(t *testing.T, a automaton, known, depth int, start uint8, neighbours *[16][]uint8) (counts []int) {
	t.Helper()
	type reached struct {
		tiles []byte
		state uint32
	}
	first := moved([]byte{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}, start)
	seen := map[string]bool{string(first): true}
	layer := []reached{{first, uint32(start)}}
	for moves := 1; moves <= depth; moves++ {
		var next []reached
		for _, from := range layer {
			for _, to := range neighbours[bytes.IndexByte(from.tiles, gapTile)] {
				goesThere := func(move transition) bool { return move != noTransition && move.cell() == to }
				place := slices.IndexFunc(a[from.state][:], goesThere)
				tiles := moved(from.tiles, to)
				isNew := !seen[string(tiles)]
				if allowed := place >= 0; allowed != isNew && (isNew || moves <= known) {
					t.Fatalf("by %v, move %d from cell %d gives %v: allowed is %v",
						neighbours[5], moves, start, tiles, allowed)
				}
				if isNew {
					seen[string(tiles)] = true
					next = append(next, reached{tiles, a[from.state][place].state()})
				}
			}
		}
		layer = next
		counts = append(counts, len(layer))
	}
	return counts
}

func TestTheAutomatonRefusesDuplicatesAndNothingElse(t *testing.T) {
	const known = 8
	for _, neighbours := range everyOrder() {
		a := newAutomaton(known, &neighbours)
		for start := range uint8(16) {
			checkAutomaton(t, a, known, known+1, start, &neighbours)
		}
	}
}

func TestTheLargestAutomatonAllowsThePublishedNumbersOfBoards(t *testing.T) {
	want := []int{2, 4, 10, 24, 54, 107, 212, 446, 946, 1948, 3938, 7808, 15544, 30821, 60842, 119000} // OEIS A089473
	neighbours := everyOrder()[9]
	a := newAutomaton(longDuplicates, &neighbours)
	if got := checkAutomaton(t, a, longDuplicates, len(want), 15, &neighbours); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
