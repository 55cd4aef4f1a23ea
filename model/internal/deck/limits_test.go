package deck

import (
	"fmt"
	"maps"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
)

func table(columns, rows int) string {
	return strings.Repeat("|a", columns) + "\n" + strings.Repeat("|-", columns) + "\n" + strings.Repeat("b\n", rows-1)
}

func TestADeckPastALimitIsRefusedInLittleMemory(t *testing.T) {
	const size = 100_000
	mostBytes := uint64(128 << 20)
	info, _ := debug.ReadBuildInfo()
	if slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		mostBytes *= 4 // the race detector empties each sync.Pool at random, so more is allocated anew
	}
	fill := func(s string) string { return strings.Repeat(s, size/len(s)) + "a" }
	for caption, want := range map[string]string{
		table(3000, 3000):              "line 2: a deck's tables may not have more than 100,000 cells",
		fill(">"):                      "line 2: lists and quotes may not be nested more than 100 levels",
		fill("- "):                     "100 levels",
		fill("1. > "):                  "100 levels",
		strings.Repeat(">", 101) + "a": "100 levels",
		fill("[a]("):                   "line 2: a paragraph may not have more than 1,000",
		strings.Repeat("- ", 100) + "a" + strings.Repeat("\n", size): "300,000 lines",
		fill("![a]("):    "1,000",
		fill("*a_ "):     "1,000",
		fill("[a]\n"):    "1,000",
		fill("[a]: b\n"): "1,000",
		"a" + fill("*"):  "1,000",
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Parse(t.Context(), "## A\n"+caption, 1)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; !strings.Contains(fmt.Sprint(err), want) || used > mostBytes {
			t.Errorf("%.12q took %d bytes: %v", caption, used, err)
		}
	}
}

func TestADeckAtALimitOpens(t *testing.T) {
	for _, caption := range []string{strings.Repeat("- ", 100) + "a", strings.Repeat("[a](", 1000), table(100, 100)} {
		if d := parse(t, "## A\n"+caption); len(d.Scenes[0].Caption) != 1 {
			t.Errorf("%.12q is not shown", caption)
		}
	}
}

// BenchmarkGrowth reads each kind of deck at one size and at ten times that size.
func BenchmarkGrowth(b *testing.B) {
	kinds := map[string]struct {
		first, repeated string
		times           int
	}{
		"scenes":    {"", clean, 100},
		"depth":     {"", "## A\n\n    boardwalk slider random --depth 25\n", 100},
		"paragraph": {"", "some words on a line\n", 4000},
		"list":      {"", "- an *item*\n", 4000},
		"quotes":    {"", strings.Repeat(">", 100) + "a\n\n", 500},
		"lists":     {"", strings.Repeat("- ", 100) + "a\n\n", 100},
		"brackets":  {"", strings.Repeat("[a](", 1000) + "\n\n", 10},
		"stars":     {"", strings.Repeat("*a_ ", 500) + "\n\n", 40},
		"table":     {table(10, 1), "|1|2|3|4|5|6|7|8|9|`a\\|b`|\n", 900},
		"comments":  {"", "a <!-- b\n\nc --> d\n\n", 4000},
		"open":      {"", "a <!-- b\n\n", 4000},
		"continued": {"\n    boardwalk permute a \\\n", "    --at 1 \\\n", 4000},
	}
	for _, name := range slices.Sorted(maps.Keys(kinds)) {
		for _, scale := range []int{1, 10} {
			markdown := "## A\n" + kinds[name].first + strings.Repeat(kinds[name].repeated, scale*kinds[name].times)
			b.Run(fmt.Sprintf("%s/x%d", name, scale), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					parse(b, markdown)
				}
			})
		}
	}
}
