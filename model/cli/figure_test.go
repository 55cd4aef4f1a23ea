package cli

import (
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"boardwalk/solver/queens"
	"boardwalk/solver/slider"
)

// markup has every character that XML or TeX would obey, and some that pdflatex lacks.
const markup = "\\{}$&#^_%~<>|\"'`]é猫👩‍🔬ж%\u0301\uffff"

// goldenFigures has a small figure of each kind.
var goldenFigures = map[string]string{
	"board":      "queens 4 --mode trace --at 4",
	"class":      "queens 4 --class",
	"strip":      "slider 123456078 --algorithm bfs --at 1",
	"cube":       "cube 1 2 3 4 5 6 7 8",
	"letters":    "permute " + markup,
	"tree":       "permute abb --mode tree --cuts",
	"icicles":    "queens 4 --mode tree --versus forward-checking",
	"discs":      "slider 123456078 --mode tree --algorithm bfs --versus astar",
	"graph":      "route S->A:2,S->B:1,A-G:1,B->G:4,h(A)=1",
	"maze":       "route #####/#S.3#/#.#.#/#..G#",
	"route-tree": "route S->A:2,S->B:1,A->G:1,B->G:4,h(A)=1 --mode tree",
	"chart":      "queens 5 --mode compare --algorithm backtracking,forward-checking",
}

func TestFigures(t *testing.T) {
	for name, line := range goldenFigures {
		for _, format := range []string{"svg", "tikz"} {
			t.Run(name+"-"+format, func(t *testing.T) {
				golden.RequireEqual(t, output(t, "figure "+line+" --format "+format))
			})
		}
	}
}

// figureWords parses a figure as XML, checks that it starts each text on the paper, and returns those texts.
func figureWords(t *testing.T, line string) string {
	t.Helper()
	var svg struct {
		ViewBox string `xml:"viewBox,attr"`
		Texts   []struct {
			X     float64 `xml:"x,attr"`
			Y     float64 `xml:"y,attr"`
			Words string  `xml:",chardata"`
		} `xml:"text"`
	}
	if err := xml.Unmarshal([]byte(output(t, "figure "+line)), &svg); err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	width, _ := strconv.ParseFloat(strings.Fields(svg.ViewBox)[2], 64)
	height, _ := strconv.ParseFloat(strings.Fields(svg.ViewBox)[3], 64)
	var words []string
	for _, text := range svg.Texts {
		if text.X < 0 || text.X > width || text.Y < 0 || text.Y > height {
			t.Errorf("%s: %v is off the paper", line, text)
		}
		words = append(words, text.Words)
	}
	return strings.Join(words, " ")
}

func TestEveryPlaceHasAFigureThatIsAlwaysTheSame(t *testing.T) {
	if testing.Short() {
		t.Skip("a long sweep")
	}
	lines := []string{
		"queens 6 --mode compare --algorithm min-conflicts,hill-climbing --trials 20",
		"queens 6 --mode compare --algorithm forward-checking --growth",
		"queens 1 --class", "queens 2", "queens 5 --mode play --hint", "queens 5 --mode trace --predict",
		"slider 1,2,3/0,4,5 --mode compare", "slider random --mode play", "slider 123456870 --mode tree",
	}
	for _, mode := range []string{"solve", "trace", "tree"} {
		at := " --at 12 --mode " + mode
		lines = append(lines, "permute a"+at, "permute abcd"+at, "cube 1 1 1 1 2 2 2 2"+at, "cube 1 1 1 1 1 1 1 2"+at)
		for _, algorithm := range queens.Algorithms {
			if !algorithm.CommandOnly {
				lines = append(lines, "queens 6 --algorithm "+algorithm.Name+at)
			}
		}
		for _, algorithm := range slider.Algorithms {
			lines = append(lines, "slider 4,1,3/2,0,5 --algorithm "+algorithm.Name+at)
		}
	}
	for _, line := range append(lines, "cube 1 2 3 4 5 6 7 8 --mode play --hint") {
		if figureWords(t, line) == "" {
			t.Errorf("%s: the figure has no words", line)
		}
		if first := output(t, "figure "+line); first != output(t, "figure "+line) {
			t.Errorf("%s: two runs differ", line)
		}
	}
}

func TestFiguresHaveTheKnownCounts(t *testing.T) {
	for line, want := range map[string]string{
		"queens 8 --at 92":                                         "solution 92 m[73025164]",
		"slider medium --explain-h":                                "= 10 A dot is its tile's share of h (manhattan)",
		"queens 8 --class":                                         "Mirrored + Rotated 270",
		"queens 32 --at 1 --algorithm forward-checking":            "32 queens: solution 1",
		"queens 4 --mode tree":                                     "17 nodes, 4 dead ends, 2 solutions",
		"queens 8 --mode tree":                                     "4 8 16 18 18 16 8 4",
		"slider medium --mode tree --algorithm bfs --versus astar": "5,960 nodes expanded",
		"slider medium --algorithm dfs":                            "57,685 more",
		"permute <b>&amp;":                                         "< 0 b 1 > 2 & 3 a 4",
	} {
		contains(t, figureWords(t, line), want)
	}
}

func TestATreeOfOver500NodesIsDrawnAsItsMap(t *testing.T) {
	const tree = "figure queens 7 --mode tree --at "
	if bubbles := strings.Count(output(t, tree+"500"), `r="7.5"`); bubbles != 499 { // the root is a box
		t.Errorf("%d nodes are drawn under the root", bubbles)
	}
	contains(t, output(t, tree+"501"), "a node spans all that lies under it")
}

func TestAFigureGoesToItsFileInTheFormatOfItsName(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, format := range map[string]string{"a.svg": "svg", "a.TEX": "tikz", "a.Png": "png"} {
		output(t, "figure queens 4 --output "+name)
		if saved, _ := os.ReadFile(name); string(saved) != output(t, "figure queens 4 --format "+format) {
			t.Errorf("%s is not %s", name, format)
		}
	}
}

func TestAFigureThatCannotBeMadeGetsAMessage(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range []struct {
		line, want string
		exit       int
	}{
		{"queens 4 --output a.jpg", "board.svg, board.tex or board.png", exitBadInput},
		{"queens 4 --format jpg", "svg, tikz or png", exitBadInput},
		{"permute abc --mode play", "has no play mode", exitBadInput},
		{"queens 4 --output gone/a.svg", "the figure was not saved", exitFailed},
		{"queens 32 --at 1000000 --timeout 500ms --output a.svg", "had not ended after 1 second", exitFailed},
	} {
		result := runWith("", strings.Fields("figure "+c.line)...)
		contains(t, result.stderr, c.want)
		if files, _ := os.ReadDir("."); result.exit != c.exit || result.stdout != "" || len(files) > 0 {
			t.Errorf("%s: exit %d, output %q, files %v", c.line, result.exit, result.stdout, files)
		}
	}
}

func TestAFigureOnAFullDiskGetsAMessage(t *testing.T) {
	const fullDisk = "/dev/full"
	if _, err := os.Stat(fullDisk); err != nil {
		t.Skip("this system has no " + fullDisk)
	}
	result := runWith("", "figure", "queens", "4", "--output", fullDisk)
	contains(t, result.stderr, "the figure was not saved", "no space left")
	if result.exit != exitFailed {
		t.Errorf("exit %d", result.exit)
	}
}

func renderer(t *testing.T, name string) func(args ...string) string {
	if _, err := exec.LookPath(name); err != nil || testing.Short() {
		t.Skip("this needs " + name + ", and a long run")
	}
	return func(args ...string) string {
		said, err := exec.Command(name, args...).CombinedOutput()
		if err != nil {
			t.Fatalf("%s %v: %v\n%s", name, args, err, said)
		}
		return string(said)
	}
}

func TestRsvgRendersEachKindOfFigure(t *testing.T) {
	render := renderer(t, "rsvg-convert")
	path := filepath.Join(t.TempDir(), "figure.svg")
	for _, line := range goldenFigures {
		output(t, "figure "+line+" --output "+path)
		render(path, "--output", path+".png")
	}
}

func TestPdflatexCompilesEachKindOfFigure(t *testing.T) {
	if exec.Command("kpsewhich", "tikz.sty").Run() != nil {
		t.Skip("this needs TikZ")
	}
	compile := renderer(t, "pdflatex")
	t.Chdir(t.TempDir())
	document := `\documentclass{article}\usepackage{tikz}\tracinglostchars=2\begin{document}`
	for name, line := range goldenFigures {
		output(t, "figure "+line+" --output "+name+".tex")
		document += `\input{` + name + `}\newpage`
	}
	if err := os.WriteFile("all.tex", []byte(document+`\end{document}`), 0o600); err != nil {
		t.Fatal(err)
	}
	for file, pages := range map[string]int{"all.tex": len(goldenFigures), "letters.tex": 1} {
		said := compile("-interaction=nonstopmode", "-halt-on-error", file)
		contains(t, said, "("+strconv.Itoa(pages)+" page")
		if fault := regexp.MustCompile("Missing character.*|.*Font Warning.*").FindString(said); fault != "" {
			t.Errorf("%s: %s", file, fault)
		}
	}
}

func TestAFigureOfAVoteHasItsQuestionOrSaysThatThereIsNone(t *testing.T) {
	const vote = "figure route romania --mode trace --at 7 --ask next --seed 1"
	if open := output(t, vote); !strings.Contains(open, "Rimnicu: g 220, h 193") || strings.Contains(open, "413") {
		t.Error("the open question lacks its numbers, or has their sum")
	}
	contains(t, output(t, vote+" --answered"), "220 + 193 = 413")
	log := writeFile(t, "log.txt", "Arad\nSibiu\n")
	refuses(t, map[string]string{vote + " --log " + log: "no questions on a --log"})
	late := runWith("", strings.Fields("figure queens 4 --mode trace --at 75 --ask why")...)
	contains(t, late.stderr, "no such question from step 75")
}
