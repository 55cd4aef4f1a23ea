package views

import (
	"fmt"
	"strings"

	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/webpage"
)

// WebScene is one scene of a lecture's web page. A page of text has no command and no steps.
type WebScene struct {
	Title   string
	Caption []Block
	Command string // that opens it live
	Steps   []WebStep
	Length  int64 // how many steps the clicker shows, of which Steps may be a sample
}

// WebStep is what the class sees between two clicks. An open question must be followed by its answer.
type WebStep struct {
	Still  Still
	Number int64 // from 1
	Key    bool  // it is in the printed handout
}

// Still is what a web page keeps of a screen. It shares nothing with the scene.
type Still struct{ still webpage.Still }

// StillOf takes a scene's sentence and figure, and the panes that were chosen, or else those that suit it.
func StillOf(s Scene, show []Pane) Still { return Still{webpage.StillOf(s.body(), show)} }

// WithoutCounts is for a screen whose counts are still growing.
func (s Still) WithoutCounts() Still {
	s.still.Counts = nil
	return s
}

// KindOfStep is equal for steps that do the same thing, so that a sample of them can keep the rare ones.
func KindOfStep(s Scene) string {
	line := 0
	if coded, ok := s.body().(scene.Coded); ok {
		_, line = coded.Pseudocode()
	}
	kind := fmt.Sprint(line)
	for _, phrase := range s.body().Sentence().Phrases() {
		if phrase.Stressed {
			kind += fmt.Sprint(" ", phrase.Tone)
		}
	}
	return kind
}

// WebPage writes a lecture as one HTML file, which needs no server and no network.
func WebPage(title string, scenes []WebScene) ([]byte, error) {
	page := webpage.Page{Title: title}
	for _, s := range scenes {
		made := webpage.Scene{Title: s.Title, Caption: webCaption(s.Caption), Command: s.Command, Length: s.Length}
		for _, step := range s.Steps {
			made.Steps = append(made.Steps, webpage.Step{Still: step.Still.still, Number: step.Number, Key: step.Key})
		}
		page.Scenes = append(page.Scenes, made)
	}
	return page.HTML()
}

// webCaption gathers the lines of a block of code, which a caption keeps one by one.
func webCaption(caption []Block) (blocks []webpage.Block) {
	for i, block := range caption {
		made := webpage.Block{Indent: len(block.Marker), Tight: block.Tight}
		made.Marker = strings.ReplaceAll(strings.TrimSpace(block.Marker), "-", "•")
		switch {
		case block.Table != nil:
			made.Table = webTable(*block.Table)
		case !block.Verbatim:
			made.Phrases = phrasesOf(block.Runs)
		case i > 0 && caption[i-1].Verbatim && block.Tight && made.Marker == "":
			last := &blocks[len(blocks)-1]
			last.Code = append(last.Code, block.Runs[0].Text)
			continue
		default:
			made.Code = []string{block.Runs[0].Text}
		}
		blocks = append(blocks, made)
	}
	return blocks
}

func webTable(table Table) [][]webpage.Cell {
	names := [...]string{AlignLeft: "left", AlignCenter: "center", AlignRight: "right"}
	rows := make([][]webpage.Cell, len(table.Rows))
	for r, row := range table.Rows {
		for c, runs := range row {
			rows[r] = append(rows[r], webpage.Cell{Phrases: phrasesOf(runs), Alignment: names[table.Columns[c]]})
		}
	}
	return rows
}

func phrasesOf(runs []Run) []scene.Phrase {
	phrases := make([]scene.Phrase, len(runs))
	for i, run := range runs {
		phrases[i] = scene.Phrase{Text: run.Text, Stressed: run.Strong}
	}
	return phrases
}
