package deck

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"boardwalk/solver/text"
)

func fenced(markdown string) string { return strings.ReplaceAll(markdown, "~~~", "```") }

var clean = fenced(`# Queens

## The first dead end
~~~
boardwalk queens 8 --mode trace --fixed "b4 d5" --at 4 --to 9
~~~
Row 2 has **no** safe square.

## Questions
- Why?
`)

func write(t *testing.T, contents string) Source {
	t.Helper()
	path := filepath.Join(t.TempDir(), "deck.md")
	if err := os.WriteFile(path, []byte(contents), 0o600); err != nil {
		t.Fatal(err)
	}
	return Source{Name: path}
}

func load(t *testing.T, source Source) Deck {
	t.Helper()
	d, err := source.Load(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// meaning is all that a lecture takes from a deck.
func meaning(d Deck) string {
	lines := []string{d.Title}
	for _, s := range d.Scenes {
		line := s.Title + " |"
		if s.Live() {
			line += fmt.Sprintf(" %s to %d |", strings.Join(s.Place.Words(), " "), s.To)
		}
		for _, block := range s.Caption {
			line += " " + block.Marker
			for _, run := range block.Runs {
				line += run.Text
			}
		}
		if s.Fault != nil {
			line += s.Fault.Error()
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func inUTF16(s string) string {
	encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
	return encoded
}

func TestADeckAsEditorsSaveItReadsAsACleanOne(t *testing.T) {
	const want = "Queens\nThe first dead end | queens 8 --fixed 4,1/3,3 --mode trace --at 4 to 9 | " +
		"Row 2 has no safe square.\nQuestions | - Why?"
	changed := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, saved := range map[string]string{
		"clean":          clean,
		"CRLF":           changed("\n", "\r\n"),
		"CR":             changed("\n", "\r"),
		"mark":           "\ufeff" + clean,
		"UTF-16":         inUTF16(clean),
		"front matter":   "---\ntitle: Week 1\n## a comment\nformat: html\ndeck-format: 1\n---\n" + clean,
		"TOML":           "+++\ntitle = 'x'\n## a comment\n+++\n" + clean,
		"indented":       changed("```\nboardwalk", "\n    boardwalk", "```", ""),
		"tab":            changed("```\nboardwalk", "\n\tboardwalk", "```", ""),
		"tildes":         changed("```", "~~~"),
		"language":       changed("```\nboardwalk", "```text\nboardwalk"),
		"inline":         changed("```\nboardwalk", "`boardwalk", "9\n```", "9`\n"),
		"prompt":         changed("```\nboardwalk", "```console\n$ boardwalk", "9\n", "9\nits output\n"),
		"PowerShell":     changed("boardwalk", `PS C:\class> .\boardwalk.exe`),
		"go run":         changed("boardwalk", "# a comment\n\ngo run ."),
		"continued":      changed(" --at", " \\\n   --at", "--to 9", "--to=9 # then ask"),
		"curly quotes":   changed(`"b4 d5"`, "“b4 d5”"),
		"curly singles":  changed(`"b4 d5"`, "‘b4 d5’"),
		"dashes":         changed("--mode", "—mode", "--at", "–at"),
		"no-break space": changed("boardwalk queens 8", "boardwalk\u00a0queens\u00a08"),
		"in a heading":   changed("## ", "##\u00a0", "```\n", "```\u00a0\n"),
		"colour codes":   changed("## Questions", "\x1b[1m## Questions\x1b[0m"),
		"in an indent":   changed("```\nboardwalk", "\n\u00a0 \u00a0 boardwalk", "```", ""),
		"in a list":      changed("- Why?", "-\u00a0Why?"),
		"underlined":     changed("## Questions", "Questions\n---"),
		"notes":          changed("square.", "square.<!-- wait -->\n\n<!--\n## Cut\n-->\n\n---\n"),
	} {
		if got := meaning(load(t, write(t, saved))); got != want {
			t.Errorf("%s reads as\n%s", name, got)
		}
	}
}

func TestABadSceneKeepsItsFaultAndItsLine(t *testing.T) {
	for command, want := range map[string]string{
		"boardwalk queens 99":                       "99",
		"boardwalk queens 4 --at -3":                "--at: -3 is",
		"boardwalk queens 4 --colour red":           "unknown flag",
		"boardwalk slider --file boards.txt":        "--file works on the command line only",
		"boardwalk solve queens 4":                  `no puzzle "solve"`,
		"boardwalk queens 4; echo hi":               "none is run here",
		"boardwalk queens 4 > out.txt":              "none is run here",
		"boardwalk queens $(echo 4)":                "$(echo 4)",
		"echo hi":                                   "begins with boardwalk",
		`boardwalk permute "ab`:                     "a quote is left open",
		"boardwalk queens --at 9 --to 4":            "lies before",
		"boardwalk queens --by 4":                   "needs --to",
		"boardwalk queens --mode play --to 4":       "play mode has none",
		"boardwalk queens 4\nboardwalk queens 5":    "only one command",
		"boardwalk queens 4 \\\n  --mode sideways ": "sideways",
	} {
		d := load(t, write(t, fenced("---\r\na: b\r\n---\r\n## Bad\n~~~\n"+command+"\n~~~\n")+clean))
		line := 6 + strings.Count(command, "\nboardwalk")
		if bad := d.Scenes[0]; !strings.Contains(fmt.Sprint(bad.Fault), want) || bad.Line != line {
			t.Errorf("%s: line %d: %v", command, bad.Line, bad.Fault)
		}
		if !d.Scenes[1].Live() {
			t.Errorf("%s spoils the next scene", command)
		}
	}
}

func TestADeckHasALimitOfScenes(t *testing.T) {
	full := write(t, strings.Repeat("## a\n", mostScenes))
	if got := len(load(t, full).Scenes); got != mostScenes {
		t.Errorf("%d scenes", got)
	}
	const want = "more than 10,000 scenes"
	if _, err := Keep(full.Name, "One more", NewScene{Command: example}); !strings.Contains(fmt.Sprint(err), want) {
		t.Errorf("keeping one more: %v", err)
	}
	overfull := strings.Repeat("## a\n", mostScenes+1)
	if _, err := Parse(t.Context(), overfull, 1); !strings.Contains(fmt.Sprint(err), want) {
		t.Errorf("reading one more: %v", err)
	}
}

func TestWhatIsNoDeckIsRefused(t *testing.T) {
	for contents, want := range map[string]string{
		"# Only a title":                     "no scene",
		"\x00\x01":                           "not text",
		"---\ndeck-format: 3\n---\n" + clean: "reads formats 1 and 2",
		clean + strings.Repeat("x", largest): "larger than 1",
	} {
		if _, err := write(t, contents).Load(t.Context()); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.20q: %v", contents, err)
		}
	}
}

// The file is as k wrote it in the first release with decks. It must never be written again.
func TestADeckOfFormat1StillOpens(t *testing.T) {
	const want = `
A* beside <BFS> | slider 813402765 --algorithm bfs --mode tree --versus astar to 0 |
A question | queens 8 --mode trace --predict --answered --score 1/1 to 0 |
A game | queens 8 --mode play --moves 0,0/0,1 --cursor 0,1 to 0 |
A class | queens 8 --at 4 --class --projector to 0 |
Two rows | slider 813402765 --searches bfs,dfs --row 2 to 0 |
A quote | permute it's to 0 |
The cube | cube 1,2,3,4,5,6,7,8 --at 2 to 0 |`
	if got := meaning(load(t, Source{Name: "testdata/format-1.md"})); got != want {
		t.Errorf("it reads as%s", got)
	}
}

func TestKeepAddsToWhatAFileHolds(t *testing.T) {
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	for _, held := range []string{"", clean, strings.TrimSpace(clean), "\ufeff" + crlf, inUTF16(crlf), "Notes \xe9"} {
		source := write(t, held)
		kept, err := Keep(source.Name, "C# & *x*", NewScene{Command: "boardwalk queens 5"})
		if err != nil {
			t.Fatal(err)
		}
		raw, _ := os.ReadFile(source.Name)
		added, intact := strings.CutPrefix(string(raw), held)
		d := load(t, source)
		if !intact || kept.Number != len(d.Scenes) || !strings.HasSuffix(meaning(d), "\nC# & *x* | queens 5 to 0 |") {
			t.Errorf("%q became %q", held, raw)
		}
		if strings.Contains(held, "\r") != strings.Contains(added, "\r") {
			t.Errorf("%q got other line ends: %q", held, added)
		}
	}
}

func TestKeepLeavesAFileAloneIfTheSceneWouldBeLost(t *testing.T) {
	for _, held := range []string{clean + "\n```\nopen", clean + "\n<!-- open", "\x00", strings.Repeat("x", largest)} {
		source := write(t, held)
		_, err := Keep(source.Name, "Title", NewScene{Command: "boardwalk queens 5"})
		if raw, _ := os.ReadFile(source.Name); err == nil || string(raw) != held {
			t.Errorf("%.20q: %v", held, err)
		}
	}
}

func TestKeepRefusesAFileThatIsNoDeck(t *testing.T) {
	script := "## Run it\nif true; then\n\n    boardwalk queens 8\n"
	for name, c := range map[string]struct {
		held   string
		isDeck bool
	}{
		"solver.py": {"## Setup\nimport heapq\n\n## Search\n", false},
		"main.go":   {"package main\n", false},
		"run":       {"#!/bin/sh\n" + script, false},
		"week.txt":  {clean, true},
		"notes.MD":  {"# Week 1\n", true},
		"empty":     {"", true},
	} {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, []byte(c.held), 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := Keep(path, "Title", NewScene{Command: example})
		raw, _ := os.ReadFile(path)
		if strings.Contains(fmt.Sprint(err), "not a deck") == c.isDeck || (string(raw) == c.held) == c.isDeck {
			t.Errorf("%s holds %q: %v", name, raw, err)
		}
	}
}

func TestWatchTellsOfAnEdit(t *testing.T) {
	source := write(t, clean)
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
	defer cancel()
	calls := 0
	source.Watch(ctx, func() {
		calls++
		if calls > 1 {
			cancel()
		} else if _, err := Keep(source.Name, "More", NewScene{Command: "boardwalk"}); err != nil {
			t.Error(err)
		}
	})
	if calls != 2 {
		t.Errorf("%d calls", calls)
	}
}

func FuzzDeck(f *testing.F) {
	f.Add(clean, "A* [b]")
	f.Add("---\na: b\n---\n## a\n1. x\n\n       $ boardwalk permute “a” \\\n\n| a |\n|-|\n| &#27; <b> |\n##", "# \\")
	f.Fuzz(func(t *testing.T, source, title string) {
		d, _ := Parse(t.Context(), source, 1)
		for _, scene := range d.Scenes {
			scene.Fault = nil // it is made safe where it is shown
			scene.Command = ""
			shown := strings.Replace(meaning(Deck{Title: d.Title, Scenes: []Scene{scene}}), "\n", "", 1)
			lines := strings.Count(source, "\n") + 1
			if strings.ContainsFunc(shown, text.Unsafe) || scene.Line < 1 || scene.Line > lines {
				t.Errorf("line %d: %q", scene.Line, shown)
			}
		}
		title = strings.TrimSpace(text.Safe(title))
		if kept, _ := outline((NewScene{Command: "boardwalk"}).markdown(title)); kept.Scenes[0].Title != title {
			t.Errorf("the title %q is read back as %q", title, kept.Scenes[0].Title)
		}
	})
}
