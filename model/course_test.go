package model

import (
	"os"
	"slices"
	"strings"
	"testing"

	"boardwalk/model/internal/deck"
	"boardwalk/model/internal/runner"
	"boardwalk/model/lesson"
	"boardwalk/views"
)

// pickUnit opens the course, and the page of the first unit that passes a test.
func (d *driver) pickUnit(wanted func(unit) bool) *driver {
	d.t.Helper()
	d.keys("l home")
	at := slices.IndexFunc(d.course.units(), wanted)
	if at < 0 {
		d.t.Fatalf("the course lacks it:\n%s", d.text())
	}
	return d.keys(strings.Repeat("down ", at) + "enter")
}

func (d *driver) readLesson(title string) *driver {
	d.t.Helper()
	return d.pickUnit(func(u unit) bool { return strings.HasPrefix(u.lesson.Title, title) }).shows("show me")
}

func (d *driver) beginDeck(name string) *driver {
	d.t.Helper()
	return d.pickUnit(func(u unit) bool { return u.deck == name }).shows("enter begin").keys("enter")
}

// lessonChecks gives the start of each lesson's title, some of its figures, and what each of its links shows.
var lessonChecks = []struct{ title, figures, opens, other string }{
	{"Start here", "", "Row 0, column 0 is safe", ""},
	{"Backtracking:", "15,720 2,056 40,320", "so backtrack: pop the queen from row 4, column 3", ""},
	{"Recursion", "4 2,056 8 57,704", "walk(3)", "row 7 col 3"},
	{"Symmetry", "92 12 11 8 1 4 144 3 48", "8 boards", "4 boards"},
	{"The map", "2,680", "Solutions 2,680", ""},
	{"Dynamic", "12 80", "Mirrored + Rotated 270", ""},
	{"Why one skipped", "12 24", "Skip the", ""},
	{"Stream", "876", "m[0,2,4,6,11", ""},
	{"Objects", "", "IDA* manhattan 14", ""},
	{"Breadth first", "5,960 57,704", "Deepening 14", ""},
	{"Uniform cost", "3 450 8 4 418 12 5", "317 + 101 = 418", "Uniform cost 418 yes 12"},
	{"Tree search", "8 251", "3,942", "Arad → Sibiu → Arad"},
	{"Why your node", "251 170 144 100 664", "expanding 251", ""},
	{"What a heuristic", "181,438 6,744", "conflict 31", ""},
	{"What a weight", "581", "A* manhattan w=1.5 found a path of 31 moves", ""},
	{"Why half", "181,440 362,880", "all 181,440 states", ""},
	{"What each", "199,635 145,151 145 52", "416,828", ""},
	{"Why hill", "56 94%", "Conflicts h 17 Best next h 12", ""},
}

func TestEachLessonHasItsFiguresAndOpensItsScreens(t *testing.T) {
	d := drive(t, small).keys("l esc")
	d.await("the figures", func() bool { return !d.course.measuring.Running() })
	if len(d.course.lessons) != len(lessonChecks) {
		t.Fatalf("there are %d lessons", len(d.course.lessons))
	}
	for i, want := range lessonChecks {
		each := d.course.lessons[i]
		pages := views.Lesson{Text: each.Text, OtherLink: each.OtherLink}.Pages(small)
		if !strings.HasPrefix(each.Title, want.title) || pages > 2 || strings.ContainsAny(each.Text, "…{") {
			t.Errorf("lesson %d, %s, has %d pages, or lacks a figure", i, each.Title, pages)
		}
		for figure := range strings.FieldsSeq(want.figures) {
			if !strings.Contains(each.Text, "**"+figure+"**") {
				t.Errorf("%s lacks the figure %s", each.Title, figure)
			}
		}
		closed := func() bool { return d.window.Overlay == nil }
		d.readLesson(want.title).keys("enter").await("the link", closed).shows(want.opens)
		if each.OtherLink != "" {
			d.readLesson(want.title).keys("o").await("the other link", closed).shows(want.other)
		}
	}
}

func TestTheCourseLeadsThroughEveryLessonAndBuiltInDeck(t *testing.T) {
	d := drive(t, small).keys("l").shows("1 Start here").keys("enter")
	d.await("the decks", func() bool { return d.course.decks != nil })
	var decks []string
	units := d.course.units()
	for i, u := range units {
		d.shows(d.course.title(u))
		for strings.Contains(d.text(), "→ more") {
			d.keys("right")
		}
		if i+1 < len(units) {
			d.shows("next: " + d.course.title(units[i+1]))
		}
		if u.deck != "" {
			d.shows("enter begin")
			decks = append(decks, u.deck)
		}
		d.keys("right")
	}
	d.shows("The course", "lesson")
	if !slices.Equal(decks, deck.BuiltIn) || len(units) != len(decks)+len(lessonChecks) {
		t.Errorf("the course has %d units, and the decks %v", len(units), decks)
	}
}

func TestADeckTakesItsPlaceWithOrWithoutLessons(t *testing.T) {
	lessons := []lesson.Lesson{
		{Title: "1"}, {Title: "2", Deck: "a"}, {Title: "3", Deck: "gone"}, {Title: "4", Deck: "c"},
	}
	var order string
	for _, u := range unitsOf(lessons, []string{"a", "b", "c", "d"}) {
		order += u.deck + u.lesson.Title
	}
	if order != "1a23bc4d" {
		t.Errorf("the order is %s", order)
	}
}

func TestLeavingADeckBringsBackAllThatWasOpen(t *testing.T) {
	d := drive(t, small).keys("s 6 enter 2 e tab tab tab up").settled()
	before := d.where()
	for _, name := range deck.BuiltIn {
		d.beginDeck(name).shows("esc leave deck")
		d.openScene(3)
		d.keys("1 s 5 enter 2 h").idle().keys("esc").shows("The course")
		d.keys("enter").shows("where you left it, at scene 4").keys("esc")
		if d.lecture != nil || d.where() != before {
			t.Fatalf("after %s the user is at %s", name, d.where())
		}
	}
	d.keys("1 tab tab").reopensWith("queens 6")
	for len(d.history.past) > 0 {
		d.keys("backspace")
	}
	d.reopensWith("queens 8")
}

func TestADeckEndsInTheLessonThatFollowsIt(t *testing.T) {
	d := drive(t, small).beginDeck("backtracking").keys("j end enter")
	for clicks := 0; d.lecture != nil && clicks < 100; clicks++ {
		d.idle().keys("pgdown")
	}
	d.shows("Backtracking: where, and by what mechanism?").keys("esc").reopensWith("queens 8")
}

func TestADeckFromTheCourseInterruptsALectureAndLosesNoEdit(t *testing.T) {
	const scenes = "## One\nText.\n## Two\n~~~\nboardwalk queens 5 --mode trace --at 3 --to 9\n~~~\n"
	source := deckFile(t, scenes)
	d := presenting(t, source).keys("pgdown").settled().keys("pgdown").settled().lacks("leave deck")
	d.beginDeck("search").keys("pgdown").idle().beginDeck("constraints")
	edited := "## Zero\nNew.\n" + strings.ReplaceAll(scenes, "~~~", "```")
	if err := os.WriteFile(source.Name, []byte(edited), 0o600); err != nil {
		t.Fatal(err)
	}
	d.send(runner.Event(d.rereadDeck))
	d.keys("backspace").shows("The course").keys("esc").shows("Two", "3 of 3")
	d.reopensWith("queens 5 --mode trace --at 4")
}

func TestEscLeavesADeckFromItsOwnVote(t *testing.T) {
	d := drive(t, small).beginDeck("search").keys("j down down down enter").shows("Which state leaves the queue next?")
	if d.idle().keys("esc").shows("The course"); d.lecture != nil {
		t.Error("the deck is still open")
	}
}
