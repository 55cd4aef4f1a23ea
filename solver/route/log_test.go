package route_test

import (
	"fmt"
	"testing"
)

func TestALogIsReadAmongItsWordsAndFigures(t *testing.T) {
	for _, c := range []struct{ typed, printed, want string }{
		{inconsistent, "My search\r\nS\r\n\r\nExpanding: B (g=1, h=0)\r\n'C'\r\nPath: S->A->C->G\r\nCost: 8",
			"2 S,4 B,5 C,"},
		{`S->"New York", "New York"->York, York->G`, "pop New York\npop York", "1 New York,2 York,"},
		{"start 1, goal 3, 1->2 5, 2->3 1", "1 g=0\n2 g=1\nCost: 3", "1 1,2 2,"},
		{"####/#SG#/####", "expand (1, 1)\n1,2 f=1.5\npath (1,1) (1,2)", "1 1,1,2 1,2,"},
	} {
		m := mustRead(t, c.typed)
		log, err := m.ReadLog(c.printed)
		got := ""
		for _, logged := range log {
			got += fmt.Sprint(logged.Line, " ", m.Name(logged.State), ",")
		}
		if got != c.want || err != nil {
			t.Errorf("%q: %q, %v; want %q", c.printed, got, err, c.want)
		}
	}
	if _, err := mustRead(t, inconsistent).ReadLog("Expanded: S, B, C"); err == nil {
		t.Error("a log on one line was read")
	}
}
