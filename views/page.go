package views

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/charmbracelet/bubbles/key"
)

// Scene is the body of one screen.
type Scene interface {
	draw(area)
	// spotlight draws the board alone, as large as it goes.
	spotlight(area)
	// headline lists the figures that matter most.
	headline() []figure
	sentence() string
}

// Overlay is a box in front of the scene.
type Overlay interface{ drawOver(area) }

// Tabs is a row of names with one chosen.
type Tabs struct {
	Names   []string
	Current int
}

// Page is everything in one frame.
type Page struct {
	Size           Size
	Theme          *Theme
	Puzzles, Modes Tabs
	Scene          Scene
	Notice         string // shown in place of the scene's sentence
	Scrubber       *Scrubber
	Keys           []key.Binding // for the foot, the most useful first
	LastKeys       []key.Binding // for the foot's end, whatever else is dropped
	Overlay        Overlay
	Projector      bool
}

// smallest is the least window that can show a board and a sentence.
var smallest = Size{40, 14}

const (
	headRows     = 2
	sentenceRows = 2
	footRows     = 2 // the scrubber and the keys
)

func (p Page) String() string { return p.draw().String() }

func (p Page) draw() *canvas {
	c := newCanvas(p.Size, p.Theme)
	a := c.whole()
	if a.W < smallest.W || a.H < smallest.H {
		a.message(fmt.Sprintf("boardwalk needs a window of %d×%d; this one is %d×%d.", smallest.W, smallest.H, a.W, a.H))
		return c
	}
	if a = a.inset(1, 0); p.Projector {
		p.drawProjector(a)
	} else {
		p.drawScene(a)
		a.row(a.H-1).inset(1, 0).keyLine(p.Keys, p.LastKeys)
	}
	if p.Overlay != nil {
		c.clearSpots()
		if p.Projector {
			a.row(0).fill(" ", ink{})
		}
		p.Overlay.drawOver(a.part(0, 1, a.W, a.H-2))
	}
	return c
}

func (p Page) drawScene(a area) {
	head, rest := a.splitTop(headRows)
	body, rest := rest.splitTop(rest.H - sentenceRows - footRows)
	words, foot := rest.inset(1, 0).splitTop(sentenceRows)
	p.drawTabs(head.row(0))
	p.Scene.draw(body)
	if quiz := p.question(); quiz != nil && !a.canvas.hasSpot(SpotChoice) { // the window is too small for the panes
		_, box := body.splitTop(max(0, body.H-quizRows))
		box.fill(" ", ink{})
		quiz.draw(box)
	}
	sentence := cmp.Or(p.Notice, p.Scene.sentence())
	if len(wrap(sentence, words.W)) == 1 || p.Scrubber == nil {
		words = rest.inset(1, 0).part(0, 1, rest.W, sentenceRows)
	}
	words.paragraph(sentence, ink{})
	if p.Scrubber != nil {
		p.Scrubber.draw(foot.row(0))
	}
}

func (p Page) drawTabs(a area) {
	puzzles, modes := make([]string, len(p.Puzzles.Names)), make([]string, len(p.Modes.Names))
	// A narrow window keeps the names of the chosen tabs only.
	for short := 0; short < 3 && (short == 0 || tabsWidth(puzzles)+tabsWidth(modes) > a.W); short++ {
		for i, name := range p.Puzzles.Names {
			if puzzles[i] = strconv.Itoa(i + 1); short == 0 || i == p.Puzzles.Current {
				puzzles[i] += " " + name
			}
		}
		for i, name := range p.Modes.Names {
			if modes[i] = name; short == 2 && i != p.Modes.Current {
				modes[i] = name[:1]
			}
		}
	}
	a.tabs(0, puzzles, p.Puzzles.Current, gold, SpotPuzzle)
	a.tabs(a.W-tabsWidth(modes), modes, p.Modes.Current, sky, SpotMode)
}

func tabsWidth(names []string) int {
	width := 0
	for _, name := range names {
		width += len(name) + 2
	}
	return width
}

func (a area) tabs(x int, names []string, current int, chosen color, kind SpotKind) {
	for i, name := range names {
		tab := dim(" " + name + " ")
		if i == current {
			tab.ink = ink{fg: black, bg: chosen, bold: true, marked: true}
		}
		a.part(x, 0, len(tab.text), 1).mark(kind, int64(i))
		x = a.write(x, 0, tab)
	}
}
