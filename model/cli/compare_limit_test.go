package cli

import (
	"context"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"boardwalk/solver/search"
)

func TestLimitEndsEveryComparison(t *testing.T) {
	const hopeless = "11,13 29,3 25,10 13,18 23,4 9,2 10,0 21,12 4,8 17,6 8,11"
	const hard = "19,8,21,24,16,4,18,23,15,14,9,13,7,5,17,3,22,20,12,1,2,11,10,6,0"
	for _, args := range [][]string{{"queens", "32", "--fixed", hopeless}, {"slider", hard}} {
		got := runWith("", append([]string{"compare", "--limit", "1000"}, args...)...)
		contains(t, got.stdout, "stopped")
		contains(t, got.stderr, "stopped after 1,000 steps")
	}
}

func TestASlowRacePrintsRowsAsTheyEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		s := &session{console: newConsole(&out, io.Discard, func() {}), ctx: t.Context()}
		entrant := func(name string) search.Entrant[string] {
			return search.Entrant[string]{Run: func(context.Context, func() time.Duration, func(string)) string {
				time.Sleep(2 * holdRowsFor)
				return name
			}}
		}
		race(s, []search.Entrant[string]{entrant("late "), entrant("soon ")}, raceRows[string]{
			running: func(row string) bool { return row == "" },
			begun:   func(string) bool { return false },
			early:   func(row string, _ []string) string { return row },
		})
		if err := s.close(); err != nil || out.String() != "soon late " {
			t.Errorf("printed %q, %v", out.String(), err)
		}
	})
}

func TestALimitOnStepsDropsNoBoardOfAFile(t *testing.T) {
	got := runWith("123456708\n123456078\n103426758\n", "compare", "slider", "--file", "-", "--limit", "2")
	contains(t, got.stdout, "Line 1:", "Line 2:", "Line 3:")
}
