package mark

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
)

// longOutputs repeat a unit, in which %d counts up and %s is a random order of the numbers 0 to 7.
var longOutputs = []struct{ name, task, start, unit string }{
	{"digits", "queens 8", "", "1"},
	{"lists on a line", "queens 8", "", "[1,3,0,2] "},
	{"one list", "queens 8", "Solution: ", "%d "},
	{"wrong lists", "queens 8", "", "%s\n"},
	{"totals", "queens 8", "", "%d00 solutions\nor\n"},
	{"wide board", "queens 4", "", "0 1 0 0 "},
	{"words", "permute abc", "", "word "},
	{"repeats", "permute 01234567", "", "%s\n%[1]s\n"},
	{"words", "cube 12345678", "", "word 1 "},
	{"wrong lists", "cube 01234567", "", "%s\n"},
	{"moves on a line", twoMoves, "", "R L "},
	{"moves", twoMoves, "", "R L\n"},
	{"words", twoMoves, "", "word "},
	{"boards on a line", twoMoves, "Path: R ", "123405786 "},
	{"tiles", twoMoves, "", "move 1 2 3 4 5 6 7 "},
	{"paths", twoMoves, "", "Path: R D\nPath: R L\n"},
}

func repeatedTo(size int, start, unit string) string {
	random := rand.New(rand.NewPCG(1, 2))
	var out strings.Builder
	out.WriteString(start)
	for i := 0; out.Len() < size; i++ {
		switch {
		case strings.Contains(unit, "%d"):
			fmt.Fprintf(&out, unit, i)
		case strings.Contains(unit, "%s"):
			fmt.Fprintf(&out, unit, fmt.Sprint(random.Perm(8)))
		default:
			out.WriteString(unit)
		}
	}
	return out.String()
}

// The time and the bytes of each pair should differ about tenfold.
func BenchmarkLongOutputs(b *testing.B) {
	for _, c := range longOutputs {
		marker := markerFor(b, c.task)
		for _, size := range []int{100_000, 1_000_000} {
			contents := repeatedTo(size, c.start, c.unit)
			b.Run(fmt.Sprint(strings.Fields(c.task)[0], "/", c.name, "/", size), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					marker(contents)
				}
			})
		}
	}
}

func bytesAllocatedBy(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestALineOverTheLimitIsRefusedUnread(t *testing.T) {
	contents := "Solution:\n" + strings.Repeat("1", LongestLine+1)
	for _, task := range everyPuzzle {
		marker := markerFor(t, task)
		var got Report
		allocated := bytesAllocatedBy(func() { got = marker(contents) })
		if fmt.Sprint(got.Faults) != "[line 2 is longer than the limit of 1 MiB]" || allocated > LongestLine {
			t.Errorf("%s: %q, after %d bytes", task, got.Faults, allocated)
		}
	}
	atLimit := bothQueens + strings.Repeat(" ", LongestLine) + "\r\n"
	if reason := refusalOf(atLimit); reason != "" {
		t.Errorf("at the limit: %s", reason)
	}
}
