package model

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"boardwalk/model/internal/deck"
	"boardwalk/model/internal/puzzles"
	"boardwalk/solver/search"
	"boardwalk/views"
)

var classroom = views.Size{W: 100, H: 30}

// asked waits for a question that has no answer yet.
func (d *driver) asked() search.Question {
	d.t.Helper()
	d.await("a question", func() bool { return d.runningQuiz() != nil && d.runningQuiz().Open() })
	return d.runningQuiz().Question
}

// answers gives the right answer to the next question, or a wrong one.
func (d *driver) answers(rightly bool) search.Question {
	d.t.Helper()
	question := d.asked()
	choice := question.Answer
	if !rightly {
		choice = (choice + 1) % len(question.Choices)
	}
	d.keys(string(rune('a' + choice)))
	return question
}

// hasInOrder reports whether a screen has all the words of a text, which a picture beside it may interrupt.
func hasInOrder(screen, text string) bool {
	rest := strings.Fields(screen)
	for word := range strings.FieldsSeq(text) {
		at := slices.Index(rest, word)
		if at < 0 {
			return false
		}
		rest = rest[at+1:]
	}
	return true
}

// choicesAlong names the choice under each cell of a column that crosses a stack of cards, and of a row.
func (d *driver) choicesAlong(size views.Size) (choices []int64) {
	page := d.page()
	note := func(x, y int) {
		choice := int64(views.NoChoice)
		if spot := page.SpotAt(x, y); spot.Kind == views.SpotChoice {
			choice = spot.Index
		}
		choices = append(choices, choice)
	}
	for y := range size.H {
		note(size.W*7/8, y)
	}
	for x := 0; x < size.W; x += size.W / 12 {
		note(x, size.H/2)
	}
	return choices
}

func TestEveryKindOfVoteIsWholeAndHoldsStill(t *testing.T) {
	t.Parallel()
	source := deck.Source{Name: "cli/testdata/every-vote.md"}
	votes, err := source.Load(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	sizes := []views.Size{small, classroom, large}
	kinds := map[search.Kind]bool{}
	for i, scene := range votes.Scenes {
		for n, size := range sizes {
			if testing.Short() && n != i%len(sizes) {
				continue
			}
			t.Run(scene.Title+" "+sizeName(size), func(t *testing.T) {
				d := drive(t, size, atLine(t, "queens 4 --projector"))
				d.present(source, votes, i)
				d.resize(size)
				question := d.asked()
				kinds[question.Kind] = true
				before := d.choicesAlong(size)
				if d.runningQuiz().Chosen != views.NoChoice || strings.Contains(d.text(), "…") ||
					!hasInOrder(d.text(), question.Text+" "+question.Hint) {
					t.Errorf("it starts with a choice, or is cut:\n%s", d.text())
				}
				for choice := range question.Choices {
					if !slices.Contains(before, int64(choice)) {
						t.Errorf("choice %d has no card:\n%s", choice, d.text())
					}
				}
				d.keys("pgdown").shows("✓")
				why := question.Choices[question.Answer].Why
				if !hasInOrder(d.text(), why) || !slices.Equal(before, d.choicesAlong(size)) {
					t.Errorf("the answer lacks its reason, or moves the cards:\n%s", d.text())
				}
			})
		}
	}
	if len(kinds) != len(search.EveryKind()) {
		t.Errorf("the deck has only the kinds %v", kinds)
	}
}

func TestEnterGivesNoAnswerUntilOneIsChosen(t *testing.T) {
	d := drive(t, small, atLine(t, "queens 6 --mode trace --ask next --seed 1"))
	d.asked()
	d.keys("enter").shows("Nothing is chosen yet.").lacks("✓").keys("down enter").shows("✓ right")
}

func TestARoundEndsWithAScoreAndASecondTry(t *testing.T) {
	d := drive(t, small, atLine(t, "route romania --mode trace --algorithm ucs --seed 2")).keys("p")
	var missed []search.Question
	kinds := map[search.Kind]bool{}
	for n := range 8 {
		rightly := n != 1 && n != 5
		question := d.answers(rightly)
		kinds[question.Kind] = true
		if !rightly {
			missed = append(missed, question)
		}
		d.shows(fmt.Sprint(n+1, " of 8")).keys("enter")
	}
	if d.shows("Your score is 6 of 8.", "2 missed questions"); len(kinds) < 3 {
		t.Errorf("the round had only the kinds %v", kinds)
	}

	d = drive(t, small, at(t, d.place().Words()...)).shows("Your score is 6 of 8.") // as if kept in a deck
	for i, first := range missed {
		again := d.keys("enter").answers(i == 0)
		if again.Text != first.Text || again.Choices[again.Answer].Text != first.Choices[first.Answer].Text {
			t.Errorf("the second try at %+v is %+v", first, again)
		}
	}
	d.keys("enter").shows("Your score is 6 of 8.", "right at the second try", "1 missed question")
	d.keys("enter").answers(true)
	d.keys("enter").shows("You have put every miss right.").keys("enter").shows("step")
}

func TestAPlaceReopensEachQuestionOfARound(t *testing.T) {
	for _, line := range []string{"queens 6", "slider medium --algorithm astar", "route romania", "permute abcd"} {
		d := drive(t, small, atLine(t, line+" --mode trace --ask mixed --seed 5"))
		for range 4 {
			question := d.asked()
			reopened := drive(t, small, at(t, d.place().Words()...)).asked()
			if reopened.Text != question.Text || reopened.Answer != question.Answer || reopened.Step != question.Step {
				t.Errorf("%s reopens %+v as %+v", d.place().Words(), question, reopened)
			}
			d.keys("a enter")
		}
	}
}

func TestTheSeedVariesAQuestion(t *testing.T) {
	answers := map[int]bool{}
	for seed := range 8 {
		d := drive(t, small, atLine(t, fmt.Sprint("route romania --mode trace --at 7 --ask f --seed ", seed)))
		question := d.asked()
		answers[question.Answer] = true
		if got := question.Choices[question.Answer].Text; got != "f = 671" { // Oradea by Sibiu: 140 + 151 + 380
			t.Errorf("with the seed %d, the answer is %s", seed, got)
		}
	}
	if len(answers) < 3 {
		t.Errorf("the answer is always one of %v", answers)
	}
}

func TestAKindThatDoesNotSuitTheSearchIsRefused(t *testing.T) {
	const unsolvable = "2,1,3,4,5,6,7,8,9,10,11,12,13,14,15,0"
	for typed, want := range map[string]string{
		"queens --mode trace --ask f":                       "no question of the kind f; use next, why, safe or mixed",
		"slider --mode trace --algorithm bfs --ask h":       "use next, waiting or mixed",
		"route --mode trace --algorithm iddfs --ask child":  "use next or mixed",
		"slider --mode trace --ask next " + unsolvable:      "settled without a search",
		"route --ask next":                                  "add --mode trace",
		"route --mode trace --ask frontier":                 `no kind of question "frontier"; use next, g, h`,
		"route --mode trace --predict --missed 9":           "such as 9:next",
		"route --mode trace --ask f --missed 9:f --retry 2": "lists only 1 question",
	} {
		_, err := puzzles.Read(t.Context(), strings.Fields(typed))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", typed, err)
		}
	}
}

func TestACardNamesItsNodeAmongItsNumbers(t *testing.T) {
	d := drive(t, small, at(t, "route", "S -> A 3, S -> B 2, A -> G 1", "--algorithm", "ucs", "--mode", "trace",
		"--ask", "next", "--seed", "1", "--ascii"))
	d.shows("node g", "A 3", "B 2").keys("a").shows("v right")
}
