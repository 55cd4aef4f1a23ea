package cli

import (
	"io"
	"strings"
	"testing"
	"time"
)

// classicCount is the baseline: one bit mask a row, and only the left half of the first row.
func classicCount(size int) (total int64) {
	full := uint32(1)<<size - 1
	for col := 0; 2*col < size; col++ {
		queen := uint32(1) << col
		found := completions(full, queen, queen<<1, queen>>1)
		total += found
		if 2*col+1 < size {
			total += found
		}
	}
	return total
}

func completions(full, columns, left, right uint32) (found int64) {
	if columns == full {
		return 1
	}
	for open := full &^ (columns | left | right); open != 0; open &= open - 1 {
		queen := open & -open
		found += completions(full, columns|queen, (left|queen)<<1, (right|queen)>>1)
	}
	return found
}

// againstBaseline runs the work and the baseline by turns, and reports the ratio of their times.
func againstBaseline(b *testing.B, size int, work func()) {
	var baseline time.Duration
	for b.Loop() {
		work()
		b.StopTimer()
		started := time.Now()
		classicCount(size)
		baseline += time.Since(started)
		b.StartTimer()
	}
	b.ReportMetric(float64(b.Elapsed())/float64(baseline), "baselines")
}

func BenchmarkListing(b *testing.B) {
	for _, flags := range []string{"--labels", "--json", "--unique", ""} {
		args := strings.Fields("solve queens 15 " + flags)
		b.Run("15"+flags, func(b *testing.B) {
			againstBaseline(b, 15, func() {
				if exit := Run(args, strings.NewReader(""), io.Discard, io.Discard); exit != 0 {
					b.Fatalf("exit %d", exit)
				}
			})
		})
	}
}
