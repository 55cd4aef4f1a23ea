package cli

import (
	"strings"
	"testing"
)

func TestTheTreeCommand(t *testing.T) {
	expect(t, map[string]string{
		"tree queens 4":             ". . . .\n  0 . . .\n    0 2 . .  [dead-end]\n",
		"tree permute abbc":         "23 nodes, 0 dead ends, 12 solutions; 5 cuts besides.",
		"tree cube 11112222 --json": `{"id":0,"parent":null,"depth":0,"state":[1,1,1,1,2,2,2,2],"step":0,`,
		"tree queens 4 --json": "" +
			`{"id":2,"parent":1,"depth":2,"state":[0,2,null,null],"step":4,"fate":"dead-end"}`,
		`tree permute "\& --format dot`:                             `n0 [label="\"\\&amp;"]`,
		"tree slider 283164705 --goal spiral --heuristic misplaced": "283 164 7_5  g=0 h=4 f=4",
	})
	refuses(t, map[string]string{
		"tree queens 8 --algorithm min-conflicts": "keeps no tree",
		"tree queens 4 --limit 2000001":           "from 1 to 2,000,000",
	})
	short := runWith("", "tree", "queens", "8", "--limit", "5", "--json")
	saysSo := strings.Contains(short.stderr, "cut short after 5 nodes")
	if strings.Count(short.stdout, "\n") != 5 || !saysSo || short.exit != 0 {
		t.Errorf("%+v", short)
	}
}
