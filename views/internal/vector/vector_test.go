package vector

import (
	"encoding/xml"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"boardwalk/solver/text"
	"boardwalk/views/internal/role"
)

var testFont = Font{Size: 10, Role: role.Line}

// typed is text that a user could give, rich in what XML and TeX would obey.
var typed = rapid.StringOfN(rapid.OneOf(
	rapid.RuneFrom([]rune("\\{}$&#^_%~<>\"'`]-! ai\u0301\u0600\u200d")),
	rapid.Rune().Filter(func(r rune) bool { return !text.Unsafe(r) && r != 0xFFFE && r != 0xFFFF }),
), 1, 40, -1)

func TestTextComesBackFromSVGAsItWentIn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := typed.Draw(t, "words")
		var parsed struct {
			Texts []string `xml:"text"`
		}
		if err := xml.Unmarshal([]byte(Label(words, testFont).SVG()), &parsed); err != nil {
			t.Fatal(err)
		}
		if len(parsed.Texts) != 1 || parsed.Texts[0] != words {
			t.Fatalf("read back %q", parsed.Texts)
		}
	})
}

func TestTeXSpellsWhatItWouldObey(t *testing.T) {
	for words, want := range map[string]string{
		"50% & #1": `50\% \& \#1`,
		`\x`:       `{\mdseries\ttfamily\symbol{92}}x`,
		"--":       `-{}-{}`,
		"éïç":      `\'{e}\"{\i}\c{c}`,
	} {
		if got := escapeTeX(words); got != want {
			t.Errorf("%q is written %s, want %s", words, got, want)
		}
	}
}

// Once the writer's own commands are taken out, nothing may be left that TeX would act on.
func TestNoTextReachesTeXAsMarkup(t *testing.T) {
	own := regexp.MustCompile(`\{\\mdseries\\ttfamily\\symbol\{\d+\}\}|\$(\\[a-z]+|\^\\circ|[-o])\$|\\[#%&]|` +
		`\\([a-zA-Z]{1,5})\{\}|\\.\{(\\[ij]|[a-zA-Z])\}|\{\}`)
	box := regexp.MustCompile(`\\resizebox\{1\.1em\}\{!\}\{` +
		`\\fboxsep=1pt\\fbox\{\\mdseries\\shortstack\{[U+0-9A-F\\]+\}\}\}`)
	const inert, font = `[^\\{}$&#^_%~]*`, `\\boardwalk[a-zA-Z]+`
	foreign := regexp.MustCompile(`\\boardwalkchar\{` + inert + `\}\{\\ifx` + font + `\\nullfont *` +
		`\\else\{(\\textdir TRT)?` + font + ` ` + inert + `\}\\fi\}`)
	rapid.Check(t, func(t *rapid.T) {
		written := escapeTeX(typed.Draw(t, "words"))
		rest := own.ReplaceAllString(box.ReplaceAllString(written, ""), "")
		rest = foreign.ReplaceAllString(rest, "")
		if strings.ContainsAny(rest, `\{}$&#^_%~`) || strings.ContainsFunc(rest, func(r rune) bool { return r > '~' }) {
			t.Fatalf("%q is left of %s", rest, written)
		}
	})
}

func TestEachScriptIsOneRunInItsOwnFont(t *testing.T) {
	for words, want := range map[string]string{
		"café ≤ α":    "",
		"кот and 猫ねこ": "Noto Sans: кот; Noto Sans CJK SC: 猫ねこ; ",
		"שלום עולם 1": "Noto Sans Hebrew: שלום עולם; ",
		"नमस्ते ♛😀":   "Noto Sans Devanagari: नमस्ते; DejaVu Sans: ♛; Noto Color Emoji: 😀; ",
	} {
		got := ""
		for _, run := range texRuns(words) {
			if run.foreign() {
				got += run.font.name + ": " + strings.Join(run.characters, "") + "; "
			}
		}
		if got != want {
			t.Errorf("%q has the runs %q, want %q", words, got, want)
		}
	}
}

// Beamer would take a # for a parameter, even that of a macro which the figure itself defines.
func TestTikZHasNoMacroParameter(t *testing.T) {
	if written := Label("#2 猫", testFont).TikZ(); strings.Contains(strings.ReplaceAll(written, `\#`, ""), "#") {
		t.Errorf("a bare # is in\n%s", written)
	}
}
