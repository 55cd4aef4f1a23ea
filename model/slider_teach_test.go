package model

import (
	"strings"
	"testing"

	"boardwalk/model/internal/place"
	"boardwalk/model/internal/sliderui"
)

func TestAPlayedBoardGoesOnIntoTheOtherModes(t *testing.T) {
	startOf := func(p place.Place) string { return place.PartOf[sliderui.Part](p).Problem.Start.String() }
	d := drive(t, small, at(t, "slider", "easy", "--mode", "play")).keys("up c")
	if got := d.place(); got.Mode != place.Solve || startOf(got) != "123506478" {
		t.Fatalf("it went to %q", got.Words())
	}
	d.shows("The played board is now the start").keys("b").shows("a path of 4 moves")
	d.keys("tab right").shows("Take 123 5_6 478")
	if startOf(d.keys("tab").place()) != "123506478" || d.mode != place.Tree {
		t.Errorf("Tree has %q", d.place().Words())
	}
}

func TestAKeyShowsHowHIsMadeUp(t *testing.T) {
	const sum = "h = 3+1+2+2+2 = 10"
	for _, mode := range []string{"solve", "trace", "play"} {
		d := drive(t, small, at(t, "slider", "medium", "--mode", mode)).keys("y")
		for _, view := range []string{"full", "projector"} {
			if got := strings.ReplaceAll(d.words(), " + ", "+"); !strings.Contains(got, sum) {
				t.Errorf("%s, %s view:\n%s", mode, view, d.text())
			}
			d.shows("↓2→1 = 3").keys("z")
		}
		d.keys("y").lacks("the steps home")
	}
	drive(t, small, at(t, "slider", "medium", "--searches", "astar:misplaced", "--explain-h")).
		shows("misplaced: 1 if not at home", "= 5").idle().keys("end").shows("h = 0")
}

func TestSolveSaysOnlyWhatIsKnownOfAPath(t *testing.T) {
	d := drive(t, small).keys("2 d").shows("Shortest not sure")
	d.keys("b").shows("Shortest yes", "The gap tries up, down, left, right").keys("up").shows("Shortest no │")
	drive(t, small, at(t, "slider", "easy", "--goal-test", "generate", "--algorithm", "astar")).
		shows("a path of 5 moves").lacks("generate ")
}

func TestAPresetUnderAnotherGoalOffersOneThatSuits(t *testing.T) {
	d := drive(t, small).keys("2 o enter spiral enter e").shows("it cannot reach this one", "Press E")
	d.keys("E").await("another board", func() bool { return !strings.Contains(d.words(), "Press E") })
	d.keys("b").shows("a path of 5 moves")
	d.keys("backspace backspace").shows("Start 1_3 526 478")
	drive(t, small).keys("2 e").lacks("Press E")
}

func TestNoKeyReplacesTheInputDuringPredict(t *testing.T) {
	for _, start := range []string{"queens 8", "slider hard", "permute abbc", "cube"} {
		d := drive(t, small, at(t, strings.Fields(start+" --mode trace")...))
		inputKeys := len(d.keyMap().screen) - len(d.front.Actions())
		before := d.place().Words()[1]
		d.keys("p").shows("1 of 8")
		for _, key := range strings.Fields("e m h r R i o s u d a e") {
			if d.keys(key); d.window.Overlay != nil || d.place().Words()[1] != before || inputKeys == 0 {
				t.Fatalf("%s: %s gives\n%s", start, key, d.text())
			}
		}
		d.shows("score")
	}
}

func TestPredictStatesItsTieRuleAndTheFrontierMarksTheGoal(t *testing.T) {
	drive(t, small, at(t, "slider", "--mode", "trace", "--algorithm", "astar", "--predict")).
		shows("Ties: the lower h, then the lower #.")
	d := drive(t, small, at(t, "slider", "123456708", "--mode", "trace")).keys("g 3 enter").shows("2 states")
	d.lacks("✓").keys("right").shows("✓ the goal", "✓1", "each with its depth")
}

func TestTheQuickWayStopsASlowSearch(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits until the search counts as slow")
	}
	t.Parallel()
	const hard = "19,8,21,24,16,4,18,23,15,14,9,13,7,5,17,3,22,20,12,1,2,11,10,6,0"
	d := drive(t, small, at(t, "slider", hard, "--algorithm", "idastar")).shows("A path has at least")
	d.shows("Press w for the quick way").keys("w")
	d.shows("a path of 158 moves", "Not surely shortest").idle()
}

func TestATreeSaysWhatItsWeightPromises(t *testing.T) {
	drive(t, small, at(t, "slider", "hard", "--mode", "tree", "--weight", "1.5")).shows("at most 1.5 times that")
}

func TestTheProjectorsHelpOpensOnATreeWithOneSearch(t *testing.T) {
	drive(t, large, at(t, "permute", "abbc", "--mode", "tree", "--projector")).keys("?").shows("blank the screen")
}

func TestEveryScreenCallsAProvedPathShortest(t *testing.T) {
	open := func(mode string) *driver {
		return drive(t, small, at(t, "slider", "medium", "--algorithm", "astar", "--weight", "1.01", "--mode", mode))
	}
	open("solve").shows("Shortest yes", "Shortest: ").lacks("surely")
	open("trace").keys("end").shows("no path is shorter").lacks("surely")
	open("tree").shows("no path is shorter").lacks("surely")
	open("compare").shows("proved 14 moves the fewest").lacks("surely")
}

func TestSolveGivesAWeightedPathOneVerdict(t *testing.T) {
	open := func(rows string) *driver {
		return drive(t, small, at(t, "slider", "hard", "--searches", rows, "--row", "2"))
	}
	open("astar,astar:w=3").shows("Shortest no │", "Not shortest: another", "31 moves").lacks("surely")
	open("astar,astar:linear-conflict:w=2").shows("Shortest by luck │", "Shortest by luck: ").lacks("surely")
}

func TestAScreenSaysWhenAnotherHeuristicStandsIn(t *testing.T) {
	d := drive(t, small, at(t, "slider", "1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15", "--heuristic", "pattern"))
	d.lacks("linear-conflict").keys("tab").shows("Trace mode cannot use the pattern heuristic")
	d.keys("tab").shows("Tree mode cannot use the pattern heuristic")
}

func TestTheSlidersRulesAreChosenShownAndKept(t *testing.T) {
	d := drive(t, small).keys("2 o end up up up enter enter enter down enter esc d")
	d.shows("Endless: ", "skip nothing").keys("tab").shows("skip nothing").lacks("skip it")
	d.keys("g 500 enter").shows("step 500").keys("tab").shows("(endless), skip nothing")
	if words := strings.Join(d.place().Words(), " "); !strings.Contains(words, "--skip nothing --ties oldest") {
		t.Errorf("the place is %s", words)
	}
	const rows = "bfs:cycles,astar:zero:expanded:newest,ucs"
	d = drive(t, small, at(t, "slider", "easy", "--searches", rows, "--row", "2")).shows("skip expanded, ties newest")
	if words := strings.Join(d.place().Words(), " "); !strings.Contains(words, rows) {
		t.Errorf("the place is %s", words)
	}
	drive(t, large, at(t, "slider", "easy", "--mode", "tree", "--versus", "bfs:nothing")).shows("first, skip nothing")
}
