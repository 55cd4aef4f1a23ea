package route_test

import (
	"fmt"
	"strings"
	"testing"

	"boardwalk/solver/route"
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

func FuzzLogsAndScenarios(f *testing.F) {
	f.Add("S\npop 'A' (f=3)\nexpand (1, 1)\n1,2")
	f.Add("version 1\n0\tsmall.map\t4\t3\t1\t1\t2\t1\t1.0\n")
	f.Fuzz(func(t *testing.T, typed string) {
		grid := mustRead(t, "####/#SG#/####")
		isOpen := func(name string) bool { return name == "1,1" || name == "1,2" }
		scenarios, err := grid.ReadScenarios(typed)
		for _, s := range scenarios {
			if err == nil && (!isOpen(grid.Name(s.Start)) || !isOpen(grid.Name(s.Goal))) {
				t.Fatalf("%+v is in a wall", s)
			}
		}
		for _, m := range []*route.Map{grid, mustRead(t, inconsistent)} {
			log, err := m.ReadLog(typed)
			if (err == nil) == (len(log) == 0) || strings.ContainsRune(fmt.Sprint(err), '\x1b') {
				t.Fatalf("%v, %q", log, err)
			}
			for _, logged := range log {
				if m.Name(logged.State) == "" {
					t.Fatalf("line %d names no state", logged.Line)
				}
			}
		}
	})
}
