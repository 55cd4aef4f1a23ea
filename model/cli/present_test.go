//go:build unix

package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCheckNamesEveryBadSceneWithItsLine(t *testing.T) {
	path := filepath.Join(t.TempDir(), "deck.md")
	markdown := "## One\n\n    boardwalk queens 99\n## Two\n\n    boardwalk\n## \x1b[2J\n\n    boardwalk kings\n"
	if err := os.WriteFile(path, []byte(markdown), 0o600); err != nil {
		t.Fatal(err)
	}
	var stdout, stderr strings.Builder
	exit := Run([]string{"present", path, "--check"}, nil, &stdout, &stderr)
	named := strings.Contains(stderr.String(), `line 3, scene "One"`) && strings.Contains(stderr.String(), "line 9")
	if exit != 2 || !named || strings.Contains(stderr.String(), "\x1b") || !strings.Contains(stdout.String(), "2 bad") {
		t.Errorf("exit %d\n%s%s", exit, &stdout, &stderr)
	}
}

func TestALectureOnARealTerminal(t *testing.T) {
	const pageDown = "\x1b[6~"
	path := filepath.Join(t.TempDir(), "deck.md")
	if err := os.WriteFile(path, []byte("## Welcome\nHello, class.\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	tm := openApp(t, "present", path).shows("Hello, class.")
	edited := "## Welcome\nGood morning.\n## Four\n\n    boardwalk queens 4 --mode trace --at 4 --to 9\n"
	if err := os.WriteFile(path, []byte(edited), 0o600); err != nil {
		t.Fatal(err)
	}
	tm.shows("Good morning.").press(pageDown).shows("step 4 of").press(pageDown).shows("step 5 of")
	tm.press("k").shows("Keep this screen").press("5").press(enter).shows("2 of 3").press("q").restored(0)
	want := edited + "\n## 5\n```\nboardwalk queens 4 --mode trace --at 5\n```\n"
	if got, _ := os.ReadFile(path); string(got) != want {
		t.Errorf("the deck is\n%s", got)
	}
}

func TestAFullDiskGetsAMessageAndSpoilsNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "deck.md")
	held := "## Eight\n\n    boardwalk queens 8\n\n<!-- "
	held += strings.Repeat("x", 500-len(held)) + " -->\n"
	if err := os.WriteFile(path, []byte(held), 0o600); err != nil {
		t.Fatal(err)
	}
	// A limit of one block, 512 bytes, on the size of files lets only a part of the scene be written.
	tm := openTerminal(t, shell("POSIXLY_CORRECT=1; ulimit -f 1; exec boardwalk present "+path)).shows("m[04752613]")
	tm.press("k").shows("Keep this screen").press("5").press(enter).shows("could not be added")
	tm.press("\x1b").shows("m[04752613]").press("q").restored(0)
	if got, _ := os.ReadFile(path); string(got) != held {
		t.Errorf("the deck is\n%s", got)
	}
}

func TestALectureReopensAsItWasGiven(t *testing.T) {
	tm := openApp(t, "present", "search", "--at", "3", "--projector", "--no-motion").shows("3 of").press("q")
	tm.shows("boardwalk present search --at 3 --projector --no-motion").restored(0)
}

func TestCheckSaysAllGoodOnlyWhenItHasNothingElseToSay(t *testing.T) {
	for _, c := range []struct {
		markdown, verdict, note string
		exit                    int
	}{
		{"## A\n2*h and 3*h\n", "1 scene, all good.", "", 0},
		{"## A\n![map](a.png)\n\nEnd\n---\n", "2 scenes, 2 warnings.", "line 2: an image", 0},
		{"## A\n$h$\n<!-- wait\n## B\n", "1 scene, 1 bad, 1 warning.", "line 3: this comment has no -->", 2},
	} {
		path := filepath.Join(t.TempDir(), "deck.md")
		if err := os.WriteFile(path, []byte(c.markdown), 0o600); err != nil {
			t.Fatal(err)
		}
		var stdout, stderr strings.Builder
		exit := Run([]string{"present", path, "--check"}, nil, &stdout, &stderr)
		said := strings.Contains(stdout.String(), c.verdict) && strings.Contains(stderr.String(), c.note)
		if exit != c.exit || !said {
			t.Errorf("%q: exit %d\n%s%s", c.markdown, exit, &stdout, &stderr)
		}
	}
}

func TestAScenesOwnLineIsDrawnAndOpened(t *testing.T) {
	const place = "queens 4 --mode trace --at 4"
	var want, got strings.Builder
	Run(strings.Fields("figure "+place), nil, &want, &want)
	exit := Run(strings.Fields("figure "+place+" --to 9 --by 2"), nil, &got, &got)
	if exit != 0 || got.String() != want.String() {
		t.Errorf("exit %d\n%.200s", exit, &got)
	}
	openApp(t, strings.Fields(place+" --to 9")...).shows("step 4 of").press("q").restored(0)
}

func TestAFigureThatCannotBeSavedLeavesTheOldOne(t *testing.T) {
	path := filepath.Join(t.TempDir(), "old.svg")
	if err := os.WriteFile(path, []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	said, err := shell("ulimit -f 1; exec boardwalk figure queens 8 --output " + path).CombinedOutput()
	kept, _ := os.ReadFile(path)
	if err == nil || string(kept) != "mine" || !strings.Contains(string(said), "not saved") {
		t.Errorf("the file holds %.20q: %v\n%s", kept, err, said)
	}
}
