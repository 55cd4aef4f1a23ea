package cli

import (
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// texEngine returns what compiles a document in the working folder. It fails the test if anything is lost or cut off.
func texEngine(t *testing.T, name string, files ...string) func(document string) (said string) {
	for _, file := range files {
		if exec.Command("kpsewhich", file).Run() != nil {
			t.Skip("this needs " + file)
		}
	}
	compile := renderer(t, name)
	return func(document string) string {
		if err := os.WriteFile("document.tex", []byte(document), 0o600); err != nil {
			t.Fatal(err)
		}
		said := compile("-interaction=nonstopmode", "-halt-on-error", "document.tex")
		if fault := regexp.MustCompile("Missing character.*|Overfull.*").FindString(said); fault != "" {
			t.Error(fault)
		}
		return said
	}
}

func TestTheManualsBeamerFrameFitsAnyFigureReadOrPasted(t *testing.T) {
	compile := texEngine(t, "pdflatex", "tikz.sty", "beamer.cls")
	manual, err := os.ReadFile("../../docs/slides.md")
	if err != nil {
		t.Fatal(err)
	}
	frame := regexp.MustCompile(`(?s)\\begin\{frame\}.*?\\end\{frame\}`).FindString(string(manual))
	t.Chdir(t.TempDir())
	const tall, wide = "slider 413726580 --mode tree --algorithm astar", "permute " + markup
	document := `\documentclass{beamer}\usepackage{tikz}\begin{document}`
	for i, line := range []string{tall, wide} {
		name := "figure" + strconv.Itoa(i)
		figure := runWith("", strings.Fields("figure "+line+" --format tikz")...).stdout
		if err := os.WriteFile(name+".tex", []byte(figure), 0o600); err != nil {
			t.Fatal(err)
		}
		document += strings.Replace(frame, `\input{tree}`, `\input{`+name+`}`, 1)
		document += strings.Replace(frame, `\input{tree}`, figure, 1)
	}
	contains(t, document, `\#2`)
	contains(t, compile(document+`\end{document}`), "(4 pages")
}

func TestLualatexPrintsWhatPdflatexLacks(t *testing.T) {
	compile := texEngine(t, "lualatex", "tikz.sty", "luaotfload.sty")
	fonts, readText := renderer(t, "fc-list")(":", "family"), renderer(t, "pdftotext")
	for _, font := range []string{"Noto Sans CJK SC", "Noto Sans Hebrew"} {
		if !strings.Contains(fonts, font) {
			t.Skip("this needs " + font)
		}
	}
	t.Chdir(t.TempDir())
	compile(runWith("", "figure", "permute", "ж猫א", "--format", "tikz").stdout)
	contains(t, readText("document.pdf", "-"), "ж", "猫", "א")
}

func TestTikZOfTextThatIsNotLatinNamesTheEngineAndItsFonts(t *testing.T) {
	for line, want := range map[string]string{
		"猫ж --format tikz":   `pdflatex lacks "猫": use lualatex with the fonts Noto Sans CJK SC and Noto Sans.`,
		"猫ж --format svg":    "",
		"éßα# --format tikz": "",
	} {
		result := runWith("", strings.Fields("figure permute "+line)...)
		warning := strings.TrimPrefix(strings.TrimSpace(result.stderr), "boardwalk: warning: ")
		if warning != want || result.exit != 0 {
			t.Errorf("%s: exit %d, with %q", line, result.exit, result.stderr)
		}
	}
}
