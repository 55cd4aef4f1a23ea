package model

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"boardwalk/model/internal/deck"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/runner"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views"
)

func presenting(t *testing.T, source deck.Source, changes ...func(*place.Place)) *driver {
	t.Helper()
	read, err := source.Load(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	d := drive(t, small, changes...)
	d.present(source, read, 0)
	d.resize(small)
	return d
}

func deckFile(t *testing.T, markdown string) deck.Source {
	t.Helper()
	path := filepath.Join(t.TempDir(), "deck.md")
	if err := os.WriteFile(path, []byte(strings.ReplaceAll(markdown, "~~~", "```")), 0o600); err != nil {
		t.Fatal(err)
	}
	return deck.Source{Name: path}
}

// withoutSlide is the screen as it would be outside a lecture.
func (d *driver) withoutSlide() string {
	lecture := d.lecture
	d.lecture = nil
	defer func() { d.lecture = lecture }()
	return d.withoutStatement()
}

func captionOf(scene deck.Scene) (blocks []string) {
	for _, block := range scene.Caption {
		var whole string
		for _, run := range block.Runs {
			whole += run.Text
		}
		blocks = append(blocks, strings.Join(strings.Fields(whole), " "))
	}
	return blocks
}

var number = regexp.MustCompile(`\d+(,\d{3})*`)

// numbers reads the scene's usual panes, since a pane that is shown alone may draw its digits as pictures.
func (d *driver) numbers() []string {
	page := d.page()
	page.Slide = nil
	page.Show = nil
	page.Statement = ""
	return number.FindAllString(ansi.Strip(page.String()), -1)
}

// workedOut has the numbers in the built-in decks that their own scenes do not show.
var workedOut = map[string][]string{
	"Now eight":           {text.Number(8 * 8 * 8 * 8 * 8 * 8 * 8 * 8)},
	"Arc consistency":     {"3"}, // of AC-3
	"One queen is enough": {"3"}, // of AC-3
}

func TestAClickerGivesEachBuiltInDeckToItsEndAndBack(t *testing.T) {
	for _, name := range deck.BuiltIn {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			synctest.Test(t, func(t *testing.T) {
				d := presenting(t, deck.Source{Name: name, BuiltIn: true}, func(p *place.Place) { p.NoMotion = true })
				scenes := d.lecture.deck.Scenes
				stops := make([][]string, len(scenes))
				for i := range scenes {
					stops[i] = d.clickThrough(i, "pgdown")
				}
				d.shows("This is the last scene.").window.Notice = ""
				for i, scene := range slices.Backward(scenes) {
					back := d.clickThrough(i, "pgup")
					slices.Reverse(back)
					if !scene.Place.Predict.On && !slices.Equal(back, stops[i]) {
						t.Errorf("%s goes on by %q, but back by %q", scene.Title, stops[i], back)
					}
				}
				d.shows("This is the first scene.")
			})
		})
	}
}

// clickThrough presses a key until it leaves a scene, and returns the places on the way.
// On the way forward, each number in the caption must be one that the scene's own screens show.
func (d *driver) clickThrough(index int, key string) (stops []string) {
	scene := d.lecture.deck.Scenes[index]
	if d.cue.scene != index || scene.Fault != nil {
		d.t.Fatalf("%s is not open: %v\n%s", scene.Title, scene.Fault, d.text())
	}
	shown := slices.Clone(workedOut[scene.Title])
	for d.cue.scene == index && d.window.Notice == "" {
		d.settled()
		d.shows(scene.Title, fmt.Sprintf("%d of %d", index+1, len(d.lecture.deck.Scenes)))
		for _, block := range captionOf(scene) {
			if !strings.Contains(d.words(), block) || d.away() || !fits(d.View(), small) || len(stops) > 20 {
				d.t.Fatalf("after %d clicks, %q is not shown whole:\n%s", len(stops), block, d.text())
			}
		}
		if scene.Live() {
			stops = append(stops, d.where())
			shown = append(shown, d.numbers()...)
		}
		d.keys(key)
	}
	for _, claimed := range number.FindAllString(strings.Join(captionOf(scene), " "), -1) {
		if key == "pgdown" && !slices.Contains(shown, claimed) {
			d.t.Errorf("%s says %s, and none of its screens does", scene.Title, claimed)
		}
	}
	if d.window.Notice != "" && !strings.HasPrefix(d.window.Notice, "This is the") {
		d.t.Fatalf("%s says: %s", scene.Title, d.window.Notice)
	}
	return stops
}

func TestAKeptSceneIsPresentedAsItWasKept(t *testing.T) {
	random := search.NewRandom(*monkeySeed)
	titles := []string{"A* and *stars*", `<b>&amp; [x](y) \ #`, "猫 `code` _u_", "1. - “curly”"}
	// A race of queens is slow, so the wandering keeps out of Compare, which has one small start.
	compares := func(start string) bool { return strings.Contains(start, "compare") }
	starts := slices.DeleteFunc(slices.Clone(wanderStarts), compares)
	starts = append(starts, "slider 450/123 --mode compare", "permute “a’–b”$x`;#\\", "permute it's")
	if testing.Short() {
		starts = starts[len(starts)-4:]
	}
	for _, start := range starts {
		source := deck.Source{Name: filepath.Join(t.TempDir(), "new.md")}
		synctest.Test(t, func(t *testing.T) {
			ascii := func(p *place.Place) { p.Look.ASCII = true }
			d := drive(t, small, at(t, strings.Fields(start)...), ascii).settled()
			var screens, kept []string
			for i := range 3 {
				for range 3 {
					keys := wanderKeys[random.Below(len(wanderKeys))]
					if keys != "shift+tab" && (keys != "tab" || d.mode != place.Play) {
						d.wander(keys)
					}
				}
				screens = append(screens, d.withoutStatement())
				kept = append(kept, titles[random.Below(len(titles))])
				d.keys("k").typeIn(kept[i]).keys("enter")
				if i == 0 {
					d.shows("The deck's file").typeIn(source.Name).keys("enter")
				}
				d.shows(fmt.Sprint("Kept as scene ", i+1))
			}
			again := presenting(t, source, ascii)
			for i, want := range screens {
				scene := again.settled().shows(kept[i]).scene()
				namesLook := strings.Contains(scene.Command, "--ascii")
				if again.withoutSlide() != want || scene.Title != kept[i] || namesLook {
					t.Fatalf("%s was kept from\n%s\nbut shows\n%s", scene.Command, want, again.text())
				}
				again.keys("j down enter")
			}
		})
	}
}

func (d *driver) typeIn(typed string) *driver {
	for _, r := range typed {
		if r == ' ' {
			d.send(tea.KeyMsg{Type: tea.KeySpace, Runes: []rune{r}})
		} else {
			d.keys(string(r))
		}
	}
	return d
}

const sample = `# Sample
## One
~~~
boardwalk queens 4 --mode trace --at 4 --to 6
~~~
What now?
## Two
~~~
boardwalk queens 99
~~~
## Three
~~~
boardwalk slider medium --mode tree --versus astar
~~~
`

func TestALecturerFollowsAQuestionAndComesBack(t *testing.T) {
	d := presenting(t, deckFile(t, sample)).settled().shows("One", "What now?", "2 more", "step 4 of")
	d.keys("s 6 enter").shows("Press 0 to go back to: One", "Trace", "Backspace goes back.").lacks("What now?")
	d.keys("2 0").shows("What now?", "step 4 of 76")
	d.keys("backspace").shows("Press 0", "queue").lacks("What now?")
}

func TestALecturerComesBackToTheStepThatWasLeft(t *testing.T) {
	for _, key := range []string{"0", "pgup"} {
		d := presenting(t, deckFile(t, sample)).settled().keys("pgdown").shows("step 5 of 76", "1 more")
		d.keys("s 6 enter right 2").shows("Press 0").keys(key).shows("step 5 of 76", "1 more")
		d.keys("0").shows("step 4 of 76", "2 more")
	}
}

func TestARevealedAnswerPraisesNobody(t *testing.T) {
	d := presenting(t, deckFile(t, "## Ask\n~~~\nboardwalk queens 4 --mode trace --predict\n~~~\n"))
	d.shows("next queen go?", "answer").keys("pgdown").shows("It is (a).").lacks("Right.").lacks("score")
}

func TestABadSceneShowsItsErrorAndTheRestWork(t *testing.T) {
	d := presenting(t, deckFile(t, sample)).keys("pgdown pgdown pgdown").shows("Two", "Line 9:", "2 of 3")
	d.keys("k s right").shows("Three", "166 times fewer").keys("j").shows("2 Two has an error")
	d.keys("home enter").shows("What now?")
}

func TestTheNextSceneOpensAtOnce(t *testing.T) {
	d := presenting(t, deckFile(t, sample)).keys("j down enter").settled()
	if d.keys("pgdown"); d.front.Busy() || !strings.Contains(d.words(), "166 times fewer") {
		t.Errorf("the scene was not ready:\n%s", d.text())
	}
}

func TestTheNextSceneWaitsAfterItsHeadStart(t *testing.T) {
	d := presenting(t, deckFile(t, "## A\n## B\n~~~\nboardwalk queens 30 --mode compare\n~~~"))
	if next := &d.lecture.next; !next.working || !next.timer.Running() {
		t.Fatal("the next scene has no head start")
	}
	d.lecture.next.hold()
	passed := make(chan bool, 1)
	work := d.lecture.next.screen.Work.Context()
	go func() { passed <- search.Proceed(work) }()
	select {
	case <-passed:
		t.Fatal("the next scene still works")
	case <-time.After(20 * time.Millisecond):
	}
	d.keys("pgdown")
	if !<-passed {
		t.Error("its work was thrown away")
	}
}

func TestALongTextIsShownInParts(t *testing.T) {
	var words []string
	for i := range 400 {
		words = append(words, fmt.Sprintf("w%dw", i))
	}
	long := strings.Join(words, " ") + " \x1b[2J &#27;[2J\n"
	for _, markdown := range []string{"## Page\n" + long, "## Scene\n`boardwalk queens 4`\n\n" + long} {
		d := presenting(t, deckFile(t, markdown)).shows("more text")
		var seen string
		for ; d.window.Notice == ""; d.keys("pgdown") {
			seen += d.View()
		}
		if slices.ContainsFunc(words, func(w string) bool { return !strings.Contains(seen, w) }) {
			t.Errorf("some words were never shown:\n%s", seen)
		}
		if strings.Contains(seen, "\x1b[2J") {
			t.Error("a caption's escape sequence reached the terminal")
		}
		for w := 0; w < 170; w += 13 {
			size := views.Size{W: w, H: w / 3}
			if d.resize(size); !fits(d.keys("z").View(), size) {
				t.Errorf("it does not fit %v", size)
			}
		}
	}
}

func TestAnEditedDeckIsReadAgain(t *testing.T) {
	source := deckFile(t, sample)
	d := presenting(t, source).keys("pgdown").shows("step 5 of")
	edit := func(markdown string) {
		if err := os.Rename(deckFile(t, markdown).Name, source.Name); err != nil {
			t.Fatal(err)
		}
		d.send(runner.Event(d.rereadDeck))
	}
	edit("## Zero\n" + strings.Replace(sample, "What now?", "And now?", 1))
	d.shows("And now?", "2 of 4", "step 5 of")
	edit(strings.Replace(sample, "--at 4", "--at 2", 1))
	d.shows("1 of 3", "step 2 of")
	edit("")
	d.shows("The deck stays as it was", "1 of 3").keys("j end")
	edit("## Only")
	d.shows("1 of 1").keys("enter backspace backspace").settled()
}

func TestKeepingAsksForAnotherFileIfOneCannotBeWritten(t *testing.T) {
	folder := t.TempDir()
	d := drive(t, small).keys("k enter").shows("A scene needs a title.").keys("Mine enter")
	d.typeIn(filepath.Join(folder, "missing", "deck.md")).keys("enter").shows("could not be added")
	d.keys(strings.Repeat("backspace ", len("missing/deck.md"))) // the path is still there to mend
	d.typeIn("deck.md").keys("enter").shows("Kept as scene 1")
	d.keys("right k Two enter k Three enter")
	if err := d.writes.finish(); err != nil {
		t.Fatal(err)
	}
	written, _ := os.ReadFile(filepath.Join(folder, "deck.md"))
	headings := regexp.MustCompile(`## \w+`).FindAllString(string(written), -1)
	if fmt.Sprint(headings) != "[## Mine ## Two ## Three]" {
		t.Errorf("the deck is\n%s", written)
	}
}
