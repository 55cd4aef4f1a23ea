package cli

import (
	"encoding/base64"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var allTopics = strings.Join(worksheetTopics, ",")

// answerCells lists the answers in a key's tables and on its lines.
func answerCells(key printedExercise) []string {
	return slices.Concat(slices.Concat(slices.Concat(key.Tables...)...), key.Blanks)
}

func TestTheHTMLKeyHasTheAnswersAndCommandsOfTheMarkdownKey(t *testing.T) {
	line := worksheetLine(allTopics, 7) + " --key"
	cellOrLine, tag := regexp.MustCompile(`<(?:td[^>]*|span class="line")>([^<]*)`), regexp.MustCompile(`<[^>]*>`)
	sections := strings.Split(output(t, line+" --format html"), "<section>")[1:]
	for i, key := range readWorksheet(output(t, line)) {
		var got []string
		for _, cell := range cellOrLine.FindAllStringSubmatch(sections[i], -1) {
			got = append(got, html.UnescapeString(cell[1]))
		}
		if want := answerCells(key); !slices.Equal(sorted(got), sorted(want)) {
			t.Errorf("%s has %q, want %q", key.title, got, want)
		}
		contains(t, html.UnescapeString(tag.ReplaceAllString(sections[i], "")), key.commands...)
	}
}

func sorted(words []string) []string { return slices.Sorted(slices.Values(words)) }

func TestAGraphsPictureHasEveryNameCostAndH(t *testing.T) {
	for seed := range seedsToTry(2, 30) {
		line := worksheetLine("frontier,astar,heuristics", seed)
		pictures := regexp.MustCompile(`base64,([^"]*)`).FindAllStringSubmatch(output(t, line+" --format html"), -1)
		for i, e := range readWorksheet(output(t, line)) {
			svg, err := base64.StdEncoding.DecodeString(html.UnescapeString(pictures[i][1]))
			if err != nil {
				t.Fatal(err)
			}
			var got []string
			for _, words := range regexp.MustCompile(`>([^<]+)</text>`).FindAllStringSubmatch(string(svg), -1) {
				got = append(got, words[1])
			}
			if want := labelsOf(e); !slices.Equal(sorted(got), sorted(want)) {
				t.Errorf("%s: %s shows %q, want %q", line, e.title, got, want)
			}
		}
	}
}

func labelsOf(e printedExercise) (labels []string) {
	g := readGraph(e.graph)
	for _, row := range e.graph {
		labels = append(labels, row[0])
		if len(row) > 2 {
			labels = append(labels, "h="+row[2])
		}
		for child, cost := range g.cost[row[0]] {
			if _, bothWays := g.cost[child][row[0]]; !bothWays || row[0] < child {
				labels = append(labels, numerals(cost)...)
			}
		}
	}
	return labels
}

func TestPdflatexFitsEveryWorksheetOnItsPages(t *testing.T) {
	compile, readText := texEngine(t, "pdflatex", "tikz.sty", "geometry.sty"), renderer(t, "pdftotext")
	t.Chdir(t.TempDir())
	for _, line := range []string{"worksheet --seed 7", worksheetLine(allTopics, 7)} {
		compile(output(t, line+" --format latex"))
		contains(t, readText("-l", "1", "document.pdf", "-"), "Name:", "1. ")
		compile(output(t, line+" --format latex --key"))
	}
	// A command that is pasted from the last key has a line break only in its quotes, after a comma.
	pasted := strings.ReplaceAll(readText("-raw", "document.pdf", "-"), ",\n", ", ")
	for _, key := range readWorksheet(output(t, worksheetLine(allTopics, 7)+" --key")) {
		contains(t, pasted, key.commands...)
	}
}

func TestACommandWorksWithTheLineBreaksOfPrint(t *testing.T) {
	key := readWorksheet(output(t, worksheetLine("astar", 7)+" --key"))[0]
	graph := strings.ReplaceAll(strings.Split(key.commands[0], `"`)[1], ", ", ",\n")
	got := runWith("", "solve", "route", graph, "--ties", "alphabetical", "--json")
	contains(t, got.stdout+got.stderr, `"cost":`+key.Blanks[1]+",")
}
