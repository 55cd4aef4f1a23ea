package deck

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"boardwalk/model/internal/puzzles"
)

const routeScene = "~~~\nboardwalk route\n~~~\n"

func mapBlock(lines string) string { return "~~~route\n" + lines + "\n~~~\n" }

func parsed(t *testing.T, markdown string) Deck {
	t.Helper()
	return load(t, write(t, fenced(markdown)))
}

func TestASceneTakesItsOwnBlockOrTheNearestAbove(t *testing.T) {
	d := parsed(t, "# T\n"+mapBlock("S->G 1")+
		"## A\n"+routeScene+
		"## B\n"+routeScene+mapBlock("S->G 2")+"Below.\n"+
		"## C\n"+mapBlock("S->A 3, A->G")+
		"## D\n~~~\nboardwalk route --goal A\n~~~\n"+
		"## E\n~~~\nboardwalk route maze\n~~~\n"+
		"## F\n"+mapBlock("X - Y")+"~~~\nboardwalk route --start Y --goal X\n~~~\n")
	var got []string
	for _, s := range d.Scenes {
		if s.Live() {
			got = append(got, fmt.Sprint(s.Place.Words()[1], len(s.Caption)))
		} else {
			got = append(got, fmt.Sprint(s.Fault, len(s.Caption)))
		}
	}
	const want = "S->G 10|S->G 21|<nil> 0|S->A 3, A->G 1, goal A0|maze0|X - Y 1, start Y, goal X0"
	if strings.Join(got, "|") != want || d.Problems != nil {
		t.Errorf("%q, %v", got, d.Problems)
	}
	first := parsed(t, "## A\n"+routeScene+"## B\n"+mapBlock("S->G")).Scenes[0]
	if first.Place.Words()[1] != "romania" {
		t.Errorf("above every block: %q", first.Place.Words())
	}
}

func TestAFaultInABlockHasTheDecksOwnLine(t *testing.T) {
	for markdown, want := range map[string]string{
		"# T\n\n" + mapBlock("S->A 1\n\nA->G -2") + "## A\n" + routeScene:         "line 6: in the route block",
		"## A\n" + mapBlock("#####\n#S G#\n#S  #\n#####") + routeScene:            "line 5: in the route block",
		"## A\n" + mapBlock("X->Y") + routeScene:                                  "line 2: in the route block",
		"## A\n" + mapBlock("S->G") + "~~~\nboardwalk route --goal Z\n~~~\n":      "line 6: for the goal",
		"## A\n" + routeScene + "## B\n" + mapBlock("S->G\nS->G 2"):               "line 8: in the route block",
		"## A\n" + mapBlock("S->G") + "~~~\nboardwalk route romania\n~~~\n":       "line 2: no scene uses",
		"## A\n" + mapBlock("S->G"):                                               "line 2: no scene has the command",
		"---\ndeck-format: 2\n---\n## A\n" + mapBlock("S->G\nh(Z)=1") + "Text.\n": "line 7: in the route block",
	} {
		d := parsed(t, markdown)
		got := fmt.Sprint(d.Problems)
		if s := d.Scenes[0]; s.Fault != nil {
			got = fmt.Sprintf("[line %d: %v]", s.Line, s.Fault)
		}
		if !strings.HasPrefix(got, "["+want) {
			t.Errorf("%q: %s, want %s", markdown, got, want)
		}
	}
}

func keepIn(t *testing.T, source Source, words ...string) error {
	t.Helper()
	at, err := puzzles.Read(t.Context(), words)
	if err != nil {
		t.Fatal(err)
	}
	scene, err := SceneOf(at)
	if err != nil {
		return err
	}
	if _, err := Keep(source.Name, "Kept", scene); err != nil {
		return err
	}
	d := load(t, source)
	if last := d.Scenes[len(d.Scenes)-1]; !last.Live() || Command(last.Place) != Command(at) || d.Problems != nil {
		t.Errorf("%q is kept as %+v, with %v", words, last, d.Problems)
	}
	return nil
}

func contentsOf(t *testing.T, source Source) string {
	t.Helper()
	contents, err := os.ReadFile(source.Name)
	if err != nil {
		t.Fatal(err)
	}
	return string(contents)
}

// The file is a stored deck of format 2. Later releases must open it so, even if they write another.
func TestADeckOfFormat2IsWrittenAndOpened(t *testing.T) {
	const exam = `S->A 2, S->"New York" 1.5, A->G 1, "New York" - G 4, h(A)=1`
	places := [][]string{
		{"route", exam, "--mode", "trace", "--at", "3"},
		{"route", "romania", "--goal", "Craiova"},
		{"route", exam, "--algorithm", "ucs", "--mode", "play", "--moves", "S/New York", "--cursor", "A"},
		{"queens", "6"},
		{"route", "#####/#S.3#/#.#.#/#..G#/#####", "--diagonal", "--mode", "play", "--cursor", "2,2"},
		{"route", exam, "--skip", "expanded"},
	}
	written := write(t, "")
	stored := load(t, Source{Name: "testdata/format-2.md"})
	for i, words := range places {
		if err := keepIn(t, written, words...); err != nil {
			t.Fatal(err)
		}
		at, _ := puzzles.Read(t.Context(), words)
		if s := stored.Scenes[i]; !s.Live() || Command(s.Place) != Command(at) || s.Caption != nil {
			t.Errorf("scene %d: %+v", i+1, s)
		}
	}
	want := strings.ReplaceAll(contentsOf(t, Source{Name: "testdata/format-2.md"}), "\r\n", "\n")
	if got := contentsOf(t, written); got != want {
		t.Errorf("k writes\n%s", got)
	}
}

func TestADeckOfFormat1KeepsItsMeaning(t *testing.T) {
	const saysOne = "---\ndeck-format: 1\n---\n"
	code := "## Tables\n" + mapBlock("default via gateway -5")
	for _, markdown := range []string{code, saysOne + code} {
		source := write(t, fenced(markdown))
		if got := meaning(load(t, source)); !strings.Contains(got, "default via") {
			t.Errorf("%q opens as %s", markdown, got)
		}
		err := keepIn(t, source, "route", "S->G")
		if !strings.Contains(fmt.Sprint(err), "name another language") || contentsOf(t, source) != fenced(markdown) {
			t.Errorf("%q: %v", markdown, err)
		}
	}
	if s := parsed(t, "## A\n"+mapBlock("boardwalk queens 5")).Scenes[0]; !s.Live() {
		t.Errorf("a command in that language: %+v", s)
	}
	source := write(t, saysOne+clean)
	if err := keepIn(t, source, "route", "S.#/..G"); err != nil || strings.Contains(contentsOf(t, source), "```route") {
		t.Errorf("%v in\n%s", err, contentsOf(t, source))
	}
}

func TestAMapThatIsTooLargeLeavesTheDeckAsItWas(t *testing.T) {
	grid := func(side int) string {
		return "S" + strings.Repeat("#", side-2) + "G" + strings.Repeat("/"+strings.Repeat(".", side), side-1)
	}
	source := write(t, clean)
	if err := keepIn(t, source, "route", grid(800)); err != nil {
		t.Fatal(err)
	}
	before := contentsOf(t, source)
	for _, side := range []int{801, 1100} {
		err := keepIn(t, source, "route", grid(side))
		if !strings.Contains(fmt.Sprint(err), "larger than 1 MiB") || contentsOf(t, source) != before {
			t.Errorf("with %d squares a side: %v", side, err)
		}
	}
}
