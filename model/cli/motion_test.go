//go:build unix

package cli

import (
	"testing"
	"time"

	"github.com/creack/pty"
)

// BenchmarkSlide reports what the real program sends to the terminal for one slide of a tile at 160x45.
func BenchmarkSlide(b *testing.B) {
	const up, down, rest = "\x1b[A", "\x1b[B", 500 * time.Millisecond
	tm := openApp(b, "slider", "--mode", "play").shows("Shortest possible 14")
	tm.must(pty.Setsize(tm.master, &pty.Winsize{Rows: 45, Cols: 160}))
	sent := func() int {
		time.Sleep(rest)
		tm.mu.Lock()
		defer tm.mu.Unlock()
		return len(tm.raw)
	}
	most := 0
	for b.Loop() {
		for _, key := range []string{up, down} { // these change more lines than a slide to the side
			before := sent()
			tm.press(key)
			most = max(most, sent()-before)
		}
	}
	b.ReportMetric(float64(most)/1000, "KB/slide")
}
