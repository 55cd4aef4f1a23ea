package model

import (
	"slices"
	"strings"
	"testing"

	"boardwalk/model/internal/place"
	"boardwalk/model/internal/puzzles"
	"boardwalk/views"
)

func TestChosenPanesArePartOfThePlace(t *testing.T) {
	const typed = "slider 413726580 --mode trace --show frontier,code"
	d := drive(t, small, at(t, strings.Fields(typed)...)).settled()
	if got := strings.Join(d.place().Words(), " "); got != typed {
		t.Errorf("the place is %s", got)
	}
}

func TestAPaneThatTheScreenLacksIsRefused(t *testing.T) {
	for typed, want := range map[string]string{
		"queens --mode trace --show frontier": "no frontier pane, only board, code, counts, stack and tree",
		"route --show code":                   "no code pane, only board and counts; --mode trace has that one",
		"cube --mode trace --show bored":      "board",
	} {
		_, err := puzzles.Read(t.Context(), strings.Fields(typed))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", typed, err)
		}
	}
}

func (d *driver) panesShown() (panes []views.Pane) {
	for _, placed := range d.page().Panes() {
		panes = append(panes, placed.Pane)
	}
	return panes
}

func TestAKeyChoosesThePanesAndUndoBringsThemBack(t *testing.T) {
	d := opened(t, classWindow, "route romania --mode trace --at 5 --projector --show board,frontier").settled()
	d.keys("v").shows("Panes", "the pseudocode").keys("enter esc").settled()
	want := []views.Pane{views.FrontierPane}
	if !slices.Equal(d.panesShown(), want) || !slices.Equal(d.place().Show, want) {
		t.Errorf("%v are shown at %s", d.panesShown(), d.where())
	}
	if d.keys("backspace").settled(); len(d.panesShown()) != 2 {
		t.Errorf("after undo, %v are shown", d.panesShown())
	}
}

func TestACheckNamesThePanesThatHaveNoRoom(t *testing.T) {
	const scene = "## Panes\n\n- One\n- Two\n- Three\n\n~~~\n" +
		"boardwalk route romania --mode trace --algorithm iddfs --show "
	source := deckFile(t, scene+"board,frontier\n~~~\n\n"+scene+"board,code,frontier,tree,counts\n~~~\n")
	read, err := source.Load(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	problems := SceneWarnings(t.Context(), read)
	if len(problems) != 1 || problems[0].Line != read.Scenes[1].Line {
		t.Fatalf("the warnings are %v", problems)
	}
	if !strings.Contains(problems[0].Message, "no room for tree") {
		t.Error(problems[0])
	}
	d := presenting(t, source, func(p *place.Place) { p.Projector = true })
	d.resize(classWindow)
	d.keys("pgdown").shows("No room for tree")
}

func TestTheTreeOfIterativeDeepeningShowsDepthsAndEveryRound(t *testing.T) {
	const command = "route S-A 3, S-B 2, B-G 9 --mode tree --algorithm iddfs"
	for _, view := range []string{"", " --projector"} {
		opened(t, classWindow, command+view).shows("bound 0", "bound 1", "bound 2", "depth 2").lacks("g=")
	}
}
