package model

import (
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"boardwalk/model/internal/place"
	"boardwalk/model/internal/puzzles"
	"boardwalk/model/internal/runner"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/views"
)

const (
	patternTables = 33 << 20 // which are kept for the next 15-puzzle
	screensOwn    = 32 << 20 // results, windows of frames and lists
)

// searching reports whether any goroutine is at work in a solver.
func searching() bool {
	dump := make([]byte, 4<<20)
	for stack := range strings.SplitSeq(string(dump[:runtime.Stack(dump, true)]), "\n\n") {
		state, _, _ := strings.Cut(stack, "\n")
		if strings.Contains(state, "[runn") && strings.Contains(stack, "boardwalk/solver/") {
			return true
		}
	}
	return false
}

// hideAll puts an empty scope in front, and waits for every search to rest.
func (d *driver) hideAll() *driver {
	d.t.Helper()
	empty, cancel := d.work.Child()
	defer cancel()
	empty.BringToFront()
	for deadline := time.Now().Add(time.Minute); searching(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatal("a hidden screen goes on working")
		}
	}
	return d
}

func (d *driver) holdsAtMost(bytes int64) {
	d.t.Helper()
	if held := heapInUse(); held > bytes {
		d.t.Fatalf("%d MiB are held, of %d", held>>20, bytes>>20)
	}
}

func hardSlider(t *testing.T, memory int64) func(*place.Place) {
	const board = "19,8,21,24,16,4,18,23,15,14,9,13,7,5,17,3,22,20,12,1,2,11,10,6,0"
	hard, err := puzzles.Read(t.Context(), []string{"slider", board, "--algorithm", "bfs"})
	if err != nil {
		t.Fatal(err)
	}
	return func(p *place.Place) {
		p.Part = hard.Part
		p.Memory = memory
	}
}

func TestHiddenSearchesRestAndGiveUpTheirMemory(t *testing.T) {
	const memory = 32 << 20
	before := heapInUse()
	d := drive(t, small, hardSlider(t, memory))
	solve := d.front
	d.idle().keys("tab end").idle()
	end := d.player().Shown
	race := d.keys("tab tab tab").front
	d.await("a full search", func() bool {
		full := func(r slider.Result) bool { return r.Outcome == search.Limit }
		return slices.ContainsFunc(race.Scene().(views.SliderCompare).Results, full)
	})
	d.hideAll().holdsAtMost(before + memory + 8<<20)

	d.keys("shift+tab shift+tab shift+tab")
	outcome := solve.Scene().(views.SliderSolve).Results[0].Outcome
	if d.player().Shown != end || outcome != search.Limit {
		t.Errorf("the trace is at %d of %d, and the result is %v", d.player().Shown, end, outcome)
	}
}

func TestAScreenGivesUpWhatItHoldsOnlyWhenHidden(t *testing.T) {
	d := drive(t, small, func(p *place.Place) { p.Memory = 100 })
	var kept runner.Kept[int]
	kept.Keep(d.puzzle().Screens()[d.mode].Work, new(1), 80)
	other := search.NewClaim(d.work.Context())
	defer other.Release()
	other.Hold(80)
	if kept.Get() == nil {
		t.Fatal("the screen in front lost its memory")
	}
	d.keys("3")
	other.Hold(80)
	if kept.Get() != nil {
		t.Error("the hidden screen kept its memory")
	}
}

func TestEscReachesTheCheckForAHopelessBoard(t *testing.T) {
	const fixed = "11,13 29,3 25,10 13,18 23,4 9,2 10,0 21,12 4,8 17,6 8,11"
	words := []string{"queens", "32", "--algorithm", "min-conflicts", "--fixed", fixed}
	hopeless, err := puzzles.Read(t.Context(), words)
	if err != nil {
		t.Fatal(err)
	}
	d := drive(t, small, func(p *place.Place) { p.Part = hopeless.Part })
	solve := func() views.QueensSolve { return d.front.Scene().(views.QueensSolve) }
	d.await("the check", func() bool { return solve().Search.Tried > 0 })
	if d.keys("esc").idle(); solve().Status.Outcome != search.Stopped {
		t.Errorf("the search ended as %v", solve().Status.Outcome)
	}
}
