package model

import (
	"strings"
	"testing"

	"boardwalk/model/internal/sliderui"
	"boardwalk/solver/slider"
	"boardwalk/views"
)

func TestAClickerDrivesTheProjectorView(t *testing.T) {
	d := drive(
		t,
		small,
	).idle().
		keys("z pgdown pgdown pgdown pgup").
		shows("m[06357142] = #2 Mirrored + Rotated 270", "solution 3 of 92").
		lacks("Backtracking")
	if got := strings.Join(d.place().Words(), " "); got != "queens 8 --at 3 --projector" {
		t.Errorf("it would reopen with %s", got)
	}
}

func TestLessons(t *testing.T) {
	d := drive(t, small).keys("l")
	d.await("the figures", func() bool { return !d.course.measuring.Running() })
	opens := []string{
		"so backtrack: pop the queen from row 4, column 3",
		"Forward checking + MRV all 14,200 416,828",
		"Conflicts h 17 Best next h 12",
		"Mirrored + Rotated 270",
		"Solutions 2,680",
		"m[0,2,4,6,11",
		"IDA* manhattan 14",
		"Deepening 14",
		"all 181,440 states",
		"A* conflict 31",
		"A* manhattan w=1.5 found a path of 31 moves",
		"expanding 251",
		"Skip the",
	}
	if len(d.course.lessons) != len(opens) {
		t.Fatalf("%d lessons", len(d.course.lessons))
	}
	for i, each := range d.course.lessons {
		if pages := (views.Lesson{Text: each.Text}).Pages(small); pages > 2 || strings.ContainsAny(each.Text, "…{") {
			t.Errorf("%s has %d pages, or lacks a figure", each.Title, pages)
		}
		d.offerLessons(i)
		d.keys("enter").shows(each.Title).keys("enter").shows(opens[i])
	}
	var all string
	for _, each := range d.course.lessons {
		all += each.Text
	}
	for _, figure := range []string{
		"15,720",
		"2,056",
		"40,320",
		"876",
		"199,635",
		"56",
		"94%",
		"145,151",
		"145",
		"52",
		"5,960",
		"57,704",
		"181,440",
		"362,880",
		"181,438",
		"6,744",
		"581",
		"251",
		"170",
		"144",
		"100",
		"664",
	} {
		if !strings.Contains(all, "**"+figure+"**") {
			t.Errorf("no lesson has the figure %s", figure)
		}
	}
}

func TestPredictTellsWhyAndKeepsScore(t *testing.T) {
	d := drive(
		t,
		small,
		tracing("queens", 1),
		queensOfSize(4),
	).idle().
		keys("p").
		shows("Where does row 1's next queen go?")
	d.keys("d").shows("Not quite. The row is not used up: no queen attacks column 2.", "score 0 of 1")
	d.keys("enter").shows("row 2's next queen").keys("d").shows("Right. Row 2 has no safe square", "score 1 of 2")
	d.keys("p").shows("Your score is 1 of 2.")
}

func TestPredictWorksForEachSearch(t *testing.T) {
	for keys, question := range map[string]string{
		"2 b": "leaves the queue",
		"2 d": "leaves the stack",
		"3":   "What does walk(0) do next?",
		"4":   "What does walk(0) do next?",
	} {
		drive(t, small, tracing("queens", 0)).keys(keys + " p").shows(question).keys("enter").shows("of 1")
	}
	drive(
		t,
		small,
		tracing("slider", 0),
		withPart(func(s *sliderui.Part) { s.Algorithm = &slider.AStar }),
	).keys("p").
		shows("leaves the heap", "g 1, h")
}
