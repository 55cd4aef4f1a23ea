package cli

import (
	"html"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"boardwalk/model/internal/deck"
)

// exported gives the page of a deck.
func exported(t *testing.T, markdown string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "deck.md")
	if err := os.WriteFile(path, []byte(markdown), 0o600); err != nil {
		t.Fatal(err)
	}
	result := runWith("", "present", path, "--export", "-")
	if result.exit != 0 {
		t.Fatalf("exit %d: %s", result.exit, result.stderr)
	}
	return result.stdout
}

func deckOf(command string) string { return "## A scene\n```\nboardwalk " + command + "\n```\n" }

// stepsOf gives the markup of each step of a page that has one scene.
func stepsOf(page string) []string {
	steps, _, _ := strings.Cut(page, "<footer")
	return strings.Split(steps, `<div class="step`)[1:]
}

var tag = regexp.MustCompile(`<[^>]*>`)

// wordsIn gives the text of the first element that begins so, and has none of its own kind within it.
func wordsIn(markup, opening, closing string) string {
	_, after, _ := strings.Cut(markup, opening)
	inside, _, _ := strings.Cut(opening+after, closing)
	return html.UnescapeString(tag.ReplaceAllString(inside, ""))
}

func sentenceOf(step string) string { return wordsIn(step, `<span class="said">`, "</p>") }

func TestAPageHasTheStepsThatTheClickerShows(t *testing.T) {
	steps := stepsOf(exported(t, deckOf("queens 4 --mode trace --at 4 --to 12 --by 3")))
	trace := strings.Split(output(t, "trace queens 4"), "\n")
	wanted := []string{"4", "7", "10", "12"}
	if len(steps) != len(wanted) {
		t.Fatalf("%d steps", len(steps))
	}
	for i, number := range wanted {
		line := regexp.MustCompile(`^ *` + number + ` .*` + regexp.QuoteMeta(sentenceOf(steps[i])) + `$`)
		if sentenceOf(steps[i]) == "" || !slices.ContainsFunc(trace, line.MatchString) {
			t.Errorf("step %s of the trace does not say %q", number, sentenceOf(steps[i]))
		}
	}
}

func TestAPageHasThePanesThatTheSceneShows(t *testing.T) {
	const scene = "route romania --mode trace --at 5 --show "
	for show, want := range map[string][2]bool{"board,code": {true, false}, "board,frontier": {false, true}} {
		step := stepsOf(exported(t, deckOf(scene+show)))[0]
		got := [2]bool{strings.Contains(step, `aria-current="step"`), strings.Contains(step, "<td>449</td>")}
		if got != want {
			t.Errorf("--show %s: a lit line and Zerind's f are %v", show, got)
		}
	}
}

func TestAPageHasTheNumbersThatTheClassCompares(t *testing.T) {
	for command, row := range map[string]string{
		"queens 8 --mode tree":                             "<td>5</td><td>568</td></tr>",
		"queens 8 --mode tree --versus forward-checking":   "<td>8</td><td>92</td><td>92</td>",
		"queens 8 --mode trace --algorithm genetic --at 1": "<td>23</td>",
		"slider medium --searches bfs,astar --row 2":       "<td>Breadth first</td><td>14</td><td>5,960</td>",
	} {
		contains(t, exported(t, deckOf(command)), row)
	}
}

func TestAPageDoesNotSpeakOfTimesOrKeysThatItLacks(t *testing.T) {
	for command, lacked := range map[string]string{
		"queens 6 --mode compare --algorithm backtracking,permutation --find all": "times",
		"queens 6 --mode compare --algorithm backtracking,permutation":            "times",
		"slider easy --mode play": "click",
	} {
		if said := sentenceOf(stepsOf(exported(t, deckOf(command)))[0]); said == "" || strings.Contains(said, lacked) {
			t.Errorf("%s says %q", command, said)
		}
	}
}

func TestALongSceneIsSampledAndKeepsItsTellingSteps(t *testing.T) {
	page := exported(t, deckOf("queens 6 --mode trace --to 100000"))
	steps := stepsOf(page)
	contains(t, page, "This scene is sampled: the page has 60 of its ")
	solutions := 0
	for _, step := range steps {
		if strings.Contains(sentenceOf(step), "solution") {
			solutions++
		}
	}
	if solutions < 4 || !strings.Contains(steps[0], `data-step="1"`) {
		t.Errorf("the sample has %d of the 4 solutions, and begins %.40s", solutions, steps[0])
	}
	contains(t, sentenceOf(steps[len(steps)-1]), "Nothing is left to try.")
}

func TestAMillionClicksAreCountedExactly(t *testing.T) {
	if testing.Short() {
		t.Skip("a long sweep")
	}
	page := exported(t, deckOf("permute abcdefghijkl --to 2000000 --by 2"))
	steps := stepsOf(page)
	contains(t, steps[len(steps)-1], "Step 1,000,001 of 1,000,001", "Permutation 2,000,000 of")
}

func TestAHandoutHasAVotesQuestionAndItsAnswerOnlyAtTheEnd(t *testing.T) {
	page := exported(t, deckOf("route romania --mode trace --at 9 --predict --to 15"))
	steps := stepsOf(page)
	for i, step := range steps { // a later step would show the answer to the first
		if isKey := strings.HasPrefix(step, " key"); isKey != (i == 0) {
			t.Errorf("step %d of %d is in the handout: %v", i+1, len(steps), isKey)
		}
	}
	_, right, _ := strings.Cut(steps[1], `class="choice right"`)
	why := wordsIn(right, `<span class="why">`, "</span>")
	contains(t, wordsIn(page, `<section id="answers">`, "</section>"), "Rimnicu", why)
	if why == "" || strings.Contains(steps[0], "choice right") || strings.Contains(html.UnescapeString(steps[0]), why) {
		t.Errorf("the question gives its answer away: %q", why)
	}
}

func TestAVotesBoardShowsTheLetterOfEachSquareThatItOffers(t *testing.T) {
	figure := output(t, "figure queens 4 --mode trace --at 9 --predict") // a and b have been tried
	contains(t, figure, ">a</text>", ">b</text>", ">c</text>")
}

func TestAVoteOnAPageHasItsOwnPictures(t *testing.T) {
	for command, wants := range map[string][]string{
		"slider 413726580 --algorithm astar --at 7 --ask next": {
			"Tiles 4 1 gap; 7 2 3; 5 8 6", "Tiles 4 1 3; 7 gap 2; 5 8 6", "Tiles 4 1 3; 7 2 6; 5 gap 8",
		},
		"slider 413726580 --algorithm astar --at 7 --ask h": {"Tiles 4 1 3; 7 gap 6; 5 2 8", "the goal"},
		"queens 6 --at 7 --ask why":                         {"Row 2: the square in question in column 3"},
	} {
		question := stepsOf(exported(t, deckOf(command+" --mode trace --seed 1")))[0]
		contains(t, question, wants...)
		if regexp.MustCompile(`\b[fh]=\d`).MatchString(question) {
			t.Errorf("%s shows the costs that it asks for", command)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const attack = `<img src=x onerror=alert(1)>`
	page := exported(t, "# "+attack+"\nA secret.\n## "+attack+"\n```route "+attack+"\n"+
		`S -> "</text><b>" 1, "</text><b>" -> G 1`+"\n```\n```\nboardwalk route --mode trace --to 3\n```\n"+
		"[a link](javascript:alert(1)) <!-- Another secret. -->\n\n<script>alert(1)</script>\n")
	for _, markup := range []string{"<img", "<b>\"", "</text><b>", "<script>alert", `href="java`, "secret"} {
		if strings.Contains(page, markup) {
			t.Errorf("the page has %s", markup)
		}
	}
	contains(t, page, html.EscapeString(attack), html.EscapeString("</text><b>"), "a link (javascript:alert(1))")
}

func TestEveryKindOfSceneIsTheSameEachTimeAndDescribesItsPictures(t *testing.T) {
	const export = "present testdata/every-scene.md --export -"
	page := output(t, export)
	if !testing.Short() && page != output(t, export) {
		t.Error("two exports differ")
	}
	page = regexp.MustCompile(`<span class="meaning"><svg[^>]*>`).ReplaceAllString(page, "")
	for _, scene := range strings.Split(page, "<section")[1:] {
		if regexp.MustCompile(`<svg class="art"[^>]*aria-hidden`).MatchString(scene) {
			t.Errorf("a picture has no text alternative in %s", wordsIn(scene, "<h2", "</h2>"))
		}
	}
}

func TestEachBuiltInDeckExportsToTheSameBytesAndUnder3MB(t *testing.T) {
	if testing.Short() {
		t.Skip("this runs every search of every deck")
	}
	for _, name := range deck.BuiltIn {
		page := output(t, "present "+name+" --export -")
		if len(page) >= 3_000_000 {
			t.Errorf("%s: %d bytes", name, len(page))
		}
		if page != output(t, "present "+name+" --export -") {
			t.Errorf("%s: two exports differ", name)
		}
	}
}

func TestAnExportThatFailsLeavesTheOldFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	files := map[string]string{
		"old.html":  "old",
		"deck.html": deckOf("queens 4"),
		"bad.md":    deckOf("queens 4") + deckOf("queens four"),
		"slow.md":   deckOf("queens 32 --at 1000000"),
	}
	for name, contents := range files {
		if err := os.WriteFile(name, []byte(contents), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		line, want string
		exit       int
	}{
		{"bad.md --export old.html", "bad.md, line 7", exitBadInput},
		{"slow.md --export old.html --timeout 1", `line 3, scene "A scene": the search had not ended`, exitFailed},
		{"deck.html --export ./deck.html", "is the deck itself", exitBadInput},
		{"deck.html --export bad.md", "end it in .html", exitBadInput},
		{"deck.html --export gone/new.html", "the page was not saved", exitFailed},
		{"deck.html --export old.html --check", "does not go with --check", exitBadInput},
		{"--export old.html", "give both", exitBadInput},
	} {
		result := runWith("", strings.Fields("present "+c.line)...)
		contains(t, result.stderr, c.want)
		if result.exit != c.exit {
			t.Errorf("%s: exit %d", c.line, result.exit)
		}
		for name, contents := range files {
			if now, _ := os.ReadFile(name); string(now) != contents {
				t.Errorf("%s changed %s", c.line, name)
			}
		}
	}
}
