//go:build unix

package cli

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"boardwalk/model/internal/puzzles"
)

// unevenFlags are the flags that differ between the puzzles, with the reason. Any other takes the same kind
// of value on every command, and no command that all five puzzles have gives it to only four.
var unevenFlags = map[string]string{
	"start": "a board for the queens, and a node for a route",
	"goal":  "a board for the slider, and nodes for a route",
	"order": "a graph's neighbours have no directions",
	"hint":  "Permute has no Play",
	"moves": "likewise",
}

func TestAFlagMeansTheSameInEveryPuzzle(t *testing.T) {
	values := map[string]map[string]string{} // by flag, a command for each kind of value
	having := map[string][]string{}          // by command and flag, the puzzles
	for _, command := range everyCommand() {
		if _, err := puzzles.Named(command.Name()); err != nil || !command.HasParent() {
			continue
		}
		note := func(flag *pflag.Flag) {
			if flag.Hidden || unevenFlags[flag.Name] != "" {
				return
			}
			if values[flag.Name] == nil {
				values[flag.Name] = map[string]string{}
			}
			value, _ := pflag.UnquoteUsage(flag)
			values[flag.Name][value] = command.CommandPath()
			at := command.Parent().CommandPath() + " --" + flag.Name
			having[at] = append(having[at], command.Name())
		}
		command.LocalFlags().VisitAll(note)
		command.InheritedFlags().VisitAll(note)
	}
	for name, kinds := range values {
		if len(kinds) > 1 {
			t.Errorf("--%s takes %v", name, kinds)
		}
	}
	for _, at := range slices.Sorted(maps.Keys(having)) {
		if len(having[at]) == len(puzzles.All)-1 {
			t.Errorf("%s is only for %s", at, strings.Join(having[at], ", "))
		}
	}
	if memory := having["boardwalk --memory"]; len(memory) != len(puzzles.All) {
		t.Errorf("the app takes --memory only on %v", memory)
	}
}

func TestTheSlidersHeuristicIsNamedAsARoutesIs(t *testing.T) {
	if byFlag := output(t, "heuristic slider --size 2x3 --heuristic misplaced"); byFlag !=
		output(t, "heuristic slider --size 2x3 misplaced") {
		t.Errorf("by its flag it gives\n%s", byFlag)
	}
}
