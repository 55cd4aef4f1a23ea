package deck

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"boardwalk/views"
)

func parse(t testing.TB, markdown string) Deck {
	t.Helper()
	d, err := Parse(t.Context(), fenced(markdown), 1)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// shown writes a caption with ¶ between its blocks, and what is strong in braces.
func shown(scene Scene) string {
	var blocks []string
	for _, block := range scene.Caption {
		whole := block.Marker
		for _, run := range block.Runs {
			if run.Strong {
				run.Text = "{" + run.Text + "}"
			}
			whole += run.Text
		}
		blocks = append(blocks, whole)
	}
	return strings.Join(blocks, "¶")
}

func problems(d Deck) string {
	var all []string
	for _, p := range d.Problems {
		kind := "warning"
		if p.Fatal {
			kind = "fatal"
		}
		all = append(all, fmt.Sprintf("%d %s: %s", p.Line, kind, p.Message))
	}
	return strings.Join(all, "\n")
}

func TestACaptionReadsAsItWasMeant(t *testing.T) {
	for typed, want := range map[string]string{
		"2*h and 3*h":                         "2*h and 3*h",
		"a*b*c, b**d or 2**n, (a+b)*c*(d)":    "a*b*c, b**d or 2**n, (a+b)*c*(d)",
		"A* and IDA*, h*(n) ≤ C*":             "A* and IDA*, h*(n) ≤ C*",
		"**A* search** and **why A*?**":       "{A* search} and {why A*?}",
		"*take 2*h now* and **2*h**":          "{take 2*h now} and {2*h}",
		"*n*th, **B**readth, un**sure**ly":    "{n}th, {B}readth, un{sure}ly",
		"***both*** _and_ `2*h`, *a **b** c*": "{both} {and} {2*h}, {a b c}",
		"这是**重要**的":                           "这是{重要}的",
		"$5 or $6, and \\$x\\$":               "$5 or $6, and $x$",
		"one  \ntwo\\\nthree\nfour":           "one¶two¶three four",
		"1. - a\n   -\n   - b\n\n   c\n2. d":  "1. - a¶   - b¶   c¶2. d",
		"- one  \n  two":                      "- one¶  two",
		"a <!-- secret\n\nsecret --> b":       "a  b",
		"- a <!-- secret\n- secret -->\n- b":  "- a ¶- b",
		"<!-- a --> b <!-- x\n\nsecret -->c":  "b c",
		"a <!-- x\n~~~\nls\n~~~\n--> b":       "a  b",
		"a <!-- x\n\nsecret\n---\n-->":        "a ",
		"`<!--` a\n\nb `-->` \\<!--":          "{<!--} a¶b {-->} <!--",
		"[//]: # (secret)\n\n<http://a.b>":    "http://a.b",
		"h₁ ≤ h₂ ⇒ O(bᵈ), ε > 0, n′, “née”":   "h₁ ≤ h₂ ⇒ O(bᵈ), ε > 0, n′, “née”",

		"~~~text\nboardwalk solve queens 8\n~~~":         "boardwalk solve queens 8",
		"~~~text\n$ boardwalk count queens 8\n92\n~~~":   "$ boardwalk count queens 8¶92",
		"~~~text\nboardwalk solve queens 8 > a\n~~~":     "boardwalk solve queens 8 > a",
		"boardwalk can't run code":                       "boardwalk can't run code",
		"`boardwalk solve queens 8`":                     "{boardwalk solve queens 8}",
		"~~~python\n## a comment\nx = '<!--'\n~~~\nWhy?": "## a comment¶x = '<!--'¶Why?",
	} {
		d := parse(t, "## A\n"+typed+"\n\n## B\n")
		got := shown(d.Scenes[0])
		if got != want || len(d.Scenes) != 2 || d.Scenes[0].Command != "" || d.Problems != nil {
			t.Errorf("%q reads as %q, with %d scenes\n%s", typed, got, len(d.Scenes), problems(d))
		}
		if line := 4 + strings.Count(typed, "\n"); d.Scenes[len(d.Scenes)-1].Line != line {
			t.Errorf("after %q, the next scene is not on line %d", typed, line)
		}
	}
}

func TestWhatCannotBeShownKeepsItsTextAndGetsAWarning(t *testing.T) {
	for _, c := range []struct{ typed, want, warning string }{
		{"![Romania](r.png)", "[image: Romania]", "4 warning: an image"},
		{"See\n![](r.png)", "See [image: r.png]", "5 warning: an image"},
		{`$h^*(n) \le h^*(m)\,a_1 b_{2}$`, `$h^*(n) \le h^*(m)\,a_1 b_{2}$`, "4 warning: a formula"},
		{"$$\n\\{a\\} *b*\n$$", `$$ \{a\} *b* $$`, "4 warning: a formula"},
		{"[the *book*](http://a.b)", "the {book} (http://a.b)", "4 warning: a link"},
		{"cost[a](b)", "cost[a](b)", "4 warning: this reads as a link"},
		{"[A]: Arad", "", "4 warning: this line defines a link"},
		{"h<sub>1</sub>", "h<sub>1</sub>", "4 warning: HTML"},
		{"<center>Hi</center>", "<center>Hi</center>", "4 warning: HTML"},
		{"<!-- a\n--> **b**", "**b**", "5 warning: the text after this comment"},
		{"a | b\n-|-\n1 | 2 | 3", "", "6 warning: this row has more cells"},
		{"- a\n\n    boardwalk cube", "- a¶  boardwalk cube", "6 warning: this command is shown as text"},
		{"##Next", "##Next", "4 warning: this line begins no scene"},
		{"- a\n  ## Next", "- a¶  {Next}", "5 warning: this heading begins no scene"},
		{"Well\ndone 🎉", "Well done 🎉", `5 warning: the large letters have no "🎉"`},
		{"n\ufffde", "n\ufffde", "4 warning: a character here cannot be read"},
		{"Sum\n===\nlost", "", "4 warning: the === under"},
		{"a <!-- secret", "a ", "4 warning: this comment has no -->"},
		{"~~~text\nlast", "last", "4 warning: this block of code is not closed"},
	} {
		d := parse(t, "# Deck\n![not shown](a.png)\n## A\n"+c.typed+"\n")
		got := shown(d.Scenes[0])
		if got != c.want || len(d.Problems) != 1 || !strings.HasPrefix(problems(d), c.warning) {
			t.Errorf("%q reads as %q\n%s", c.typed, got, problems(d))
		}
	}
}

func TestARuleUnderTextStillBeginsASceneButWarns(t *testing.T) {
	d := parse(t, "## A\nThe end.\n---\nMore\n\n---\n")
	if len(d.Scenes) != 2 || len(d.Problems) != 1 || !strings.HasPrefix(problems(d), "2 warning: the ---") {
		t.Errorf("%d scenes\n%s", len(d.Scenes), problems(d))
	}
}

func TestWhatIsLeftOpenIsNamedByItsLine(t *testing.T) {
	for _, open := range []string{"<!-- note", "Text <!-- note", "~~~\nboardwalk queens 4", "~~~text\ncode", "<pre>"} {
		for _, later := range []string{
			"## B\nText\n",
			"## B\n<!-- note -->\n## C\n",
			"## B\n~~~\nboardwalk queens 5\n~~~\n## C\n~~~\nboardwalk queens 6\n~~~\n",
			"## B\n~~~sh\nboardwalk queens 5\n~~~\n## C\n",
			"## B\n~~~\n# why\nboardwalk queens 5\n~~~\n## C\n",
		} {
			d := parse(t, "## First\n~~~python\nx = 1\n~~~\n## A\n"+open+"\n\n"+later)
			if fatal, _ := d.Fatal(); fatal.Line != 6 {
				t.Errorf("%q before %q:\n%s", open, later, problems(d))
			}
		}
	}
	if _, err := Parse(t.Context(), "# Deck\n<!--\n## A\n", 1); !strings.HasPrefix(fmt.Sprint(err), "line 2: ") {
		t.Errorf("with every scene swallowed: %v", err)
	}
}

func TestCodeBesideAScenesCommandIsShown(t *testing.T) {
	scene := parse(t, "## A\n~~~text\nboardwalk queens 5\n~~~\n~~~\nboardwalk queens 4\n~~~\n").Scenes[0]
	if !scene.Live() || scene.Command != "boardwalk queens 4" || shown(scene) != "boardwalk queens 5" {
		t.Errorf("%+v", scene)
	}
}

func TestAStoredBoardWithEscapedLineBreaksStillOpens(t *testing.T) {
	for command, want := range map[string]string{
		`slider "4 1 3\n7 2 6\n5 8 0"`: "slider 413726580", `slider 413\n502`: "slider 413/502",
		`permute "a\b"`: `permute a\b`,
	} {
		scene := parse(t, "## A\n\n    boardwalk "+command).Scenes[0]
		if scene.Fault != nil || strings.Join(scene.Place.Words(), " ") != want {
			t.Errorf("%s: %q, %v", command, scene.Place.Words(), scene.Fault)
		}
	}
}

func TestATableKeepsItsCells(t *testing.T) {
	d := parse(t, "## A\n| a | b |\n|:-:|--:|\n| `x\\|y` |\n")
	strong := func(s string) []views.Run { return []views.Run{{Text: s, Strong: true}} }
	want := &views.Table{
		Columns: []views.Alignment{views.AlignCenter, views.AlignRight},
		Rows:    [][][]views.Run{{strong("a"), strong("b")}, {strong("x|y"), nil}},
	}
	if got := d.Scenes[0].Caption[0].Table; !reflect.DeepEqual(got, want) || d.Problems != nil {
		t.Errorf("%+v\n%s", got, problems(d))
	}
}

func TestTheBuiltInDecksHaveNoProblem(t *testing.T) {
	for _, name := range BuiltIn {
		if d := load(t, Source{Name: name, BuiltIn: true}); d.Problems != nil {
			t.Errorf("%s:\n%s", name, problems(d))
		}
	}
}

func TestAnyMixOfMarksNamesOnlyLinesThatExist(t *testing.T) {
	pieces := []string{
		"\n", "\n\n", "\n## A\n", "a", " ", "\t", "    ", "- ", "> ", "<!--", "-->", "```", "~~~", "`",
		"$", "$$", "*", "**",
		"|", "\n-|-\n", "---", "===", "[a]", "(b)", ": b", "!", "<p>", "\\", "boardwalk cube", "é",
	}
	rapid.Check(t, func(t *rapid.T) {
		markdown := "## A\n" + strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 5, 40).Draw(t, "pieces"), "")
		d, _ := outline(markdown)
		for _, problem := range d.Problems {
			if problem.Line < 2 || problem.Line > strings.Count(markdown, "\n")+1 {
				t.Fatalf("%q: %v", markdown, problem)
			}
		}
	})
}

func TestASceneThatCannotUseItsHeuristicWarns(t *testing.T) {
	d := parse(t, "## A\n~~~\nboardwalk slider --size 4x4 --heuristic pattern --mode trace\n~~~\n")
	if !strings.HasPrefix(problems(d), "3 warning: Trace mode cannot use the pattern heuristic") {
		t.Error(problems(d))
	}
}
