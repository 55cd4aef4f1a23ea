package model

import (
	"strings"
	"testing"

	"boardwalk/views"
)

func scenes(commands ...string) string {
	var markdown strings.Builder
	for _, command := range commands {
		markdown.WriteString("## Scene\n\n    boardwalk " + command + "\n")
	}
	return markdown.String()
}

func TestAClickersBlankButtonBlanksEveryViewOfALecture(t *testing.T) {
	for _, command := range []string{"slider easy --algorithm astar", "queens 4 --mode trace"} {
		d := presenting(t, deckFile(t, scenes(command))).settled()
		before := d.where()
		if d.keys("b").View() != "" || d.keys("b").where() != before || d.View() == "" {
			t.Errorf("b takes %s to %s", before, d.where())
		}
		d.keys("?").shows("blank the screen").lacks("breadth first")
	}
}

func TestAClickerThatSendsArrowsGoesOnAtTheEndOfAScene(t *testing.T) {
	d := presenting(t, deckFile(t, scenes(
		"queens 4 --mode trace --at 4 --to 5", "queens 4 --mode tree --to 2", "queens 4 --mode trace --predict",
		"queens 4", "slider easy --mode compare --algorithm bfs", "slider 123405786 --mode play", "cube")))
	for _, want := range []int{1, 2, 2, 3, 3, 4, 4, 5, 6, 6, 6} {
		if d.settled().keys("right"); d.cue.scene+1 != want {
			t.Fatalf("this is not scene %d:\n%s", want, d.text())
		}
	}
	if !strings.Contains(d.where(), "--moves") {
		t.Errorf("in Play, the arrows lead to %s", d.where())
	}
	d.lecture.arrows = true
	d.keys("right").shows("7 of 7").keys("up left").shows("5 of 7")
	d.keys("j home down enter").settled().keys("left").shows("1 of 7", "step 5 of")
}

func TestTheLastClickOnAGrowingTreeLeavesTheCursorOnTheLastNode(t *testing.T) {
	d := presenting(t, deckFile(t, scenes("queens 4 --mode tree --to 17")))
	d.settled().keys(strings.Repeat("pgdown ", 16)).settled()
	if cursor := d.front.Scene().(views.Tree).Cursor; cursor != 16 || !strings.Contains(d.where(), "--at 17") {
		t.Errorf("the cursor is on node %d of %s", cursor, d.where())
	}
}

func TestUndoNeverDealsARandomBoardAgain(t *testing.T) {
	for _, start := range []string{"medium", "random"} {
		d := drive(t, small, at(t, "slider", start, "--seed", "5"))
		dealt := map[string]bool{d.where(): true}
		for range 4 {
			if d.keys("r"); dealt[d.where()] {
				t.Fatalf("from %s, %s came twice", start, d.where())
			}
			dealt[d.where()] = true
			d.keys("backspace")
		}
	}
}
