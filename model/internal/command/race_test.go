package command

import (
	"context"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"boardwalk/solver/search"
)

func TestASlowRacePrintsRowsAsTheyEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		s := NewSession(nil, &out, io.Discard)
		entrant := func(name string) search.Entrant[string] {
			return search.Entrant[string]{Run: func(context.Context, func() time.Duration, func(string)) string {
				time.Sleep(2 * holdRowsFor)
				return name
			}}
		}
		Race(s, []search.Entrant[string]{entrant("late "), entrant("soon ")}, RaceRows[string]{
			Running: func(row string) bool { return row == "" },
			Begun:   func(string) bool { return false },
			Early:   func(row string, _ []string) string { return row },
		})
		if err := s.Close(); err != nil || out.String() != "soon late " {
			t.Errorf("printed %q, %v", out.String(), err)
		}
	})
}
