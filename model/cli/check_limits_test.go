package cli

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"boardwalk/solver/mark"
)

// endlessLine is a stream of digits, which counts what is read of it.
type endlessLine struct{ read int }

func (e *endlessLine) Read(buffer []byte) (int, error) {
	e.read += len(buffer)
	return copy(buffer, bytes.Repeat([]byte("1"), len(buffer))), nil
}

func TestCheckStopsReadingInALineOverTheLimit(t *testing.T) {
	var line endlessLine
	var stdout strings.Builder
	exit := Run([]string{"check", "queens", "8", "-"}, &line, &stdout, io.Discard)
	contains(t, stdout.String(), "unreadable", "longer than the limit of 1 MiB")
	if exit != 1 || line.read > 5*mark.LongestLine {
		t.Errorf("exit %d, after %d bytes", exit, line.read)
	}
	longLines := strings.Repeat(strings.Repeat(" ", mark.LongestLine)+"\r", 5)
	if got := marked(t, "queens 4", longLines+"1302 2031"); got.Verdict != "pass" {
		t.Errorf("with lines at the limit: %v", got)
	}
}
