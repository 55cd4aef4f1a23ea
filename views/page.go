package views

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/charmbracelet/bubbles/key"

	"boardwalk/solver/search"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// Overlay is a box in front of the scene.
type Overlay interface{ drawOver(canvas.Area) }

// Tabs is a row of names with one chosen.
type Tabs struct {
	Names   []string
	Current int
}

// Size is a window or a part of one, in cells.
type Size struct{ W, H int }

// Scrubber shows where the player stands in its sequence.
type Scrubber struct {
	Noun            string
	At, First, Last int64
	Open            bool // more may follow Last
	State           string
}

// Page is everything in one frame.
type Page struct {
	Size           Size
	Theme          *Theme
	Puzzles, Modes Tabs
	Scene          Scene
	Show           []Pane // of the scene; nil for those that suit it
	Notice         string // shown in place of the scene's sentence
	Fault          string // likewise, but marked as wrong
	Aside          string // follows the sentence, or else leads the foot
	Scrubber       *Scrubber
	Keys           []key.Binding // for the foot, the most useful first
	LastKeys       []key.Binding // for the foot's end, whatever else is dropped
	Statement      string        // what the puzzle asks for; shown under the tabs
	Invitation     []key.Binding // where a newcomer might begin; shown beside the statement
	Slide          *Slide        // nil outside a lecture
	Overlay        Overlay
	Projector      bool
}

// smallest is the least window that can show a board and a sentence.
var smallest = canvas.Size{W: 40, H: 14}

const (
	headRows     = 2
	sentenceRows = 2
	footRows     = 2 // the scrubber and the keys
)

func (p Page) String() string { return p.draw().String() }

func (p Page) draw() *canvas.Canvas {
	c := canvas.New(canvas.Size(p.Size), &p.Theme.theme)
	a := c.Whole()
	if a.W < smallest.W || a.H < smallest.H {
		const tooSmall = "boardwalk needs a window of %d×%d; this one is %d×%d."
		a.Message(fmt.Sprintf(tooSmall, smallest.W, smallest.H, a.W, a.H))
		return c
	}
	a = a.Inset(1, 0)
	switch {
	case p.Slide != nil && p.Scene == nil:
		p.drawTextPage(a)
	case p.Slide != nil && p.Projector:
		p.drawProjector(p.drawSlideHead(a))
	case p.Projector:
		p.drawProjector(p.drawTitle(a))
	default:
		p.drawScene(a)
		p.drawKeys(a.Row(a.H-1).Inset(1, 0))
	}
	if p.Overlay != nil {
		c.ClearSpots()
		p.Overlay.drawOver(a.Part(0, 1, a.W, a.H-2))
	}
	return c
}

func (p Page) drawScene(a canvas.Area) {
	rest := p.drawHead(a)
	if above, _ := rest.SplitTop(rest.H - 1); p.drawVote(above) {
		return
	}
	body, rest := rest.SplitTop(rest.H - sentenceRows - footRows)
	words, foot := rest.Inset(1, 0).SplitTop(sentenceRows)
	p.drawBody(body)
	said := p.sentence()
	if len(canvas.Wrap(said.Text, words.W)) == 1 || p.Scrubber == nil {
		words = rest.Inset(1, 0).Part(0, 1, rest.W, sentenceRows)
	}
	words.Paragraph(said.Spans(canvas.Ink{})...)
	if p.Scrubber != nil {
		widget.Scrubber(*p.Scrubber).Draw(foot.Row(0))
	}
}

// sentence ends in the aside, if both fit.
func (p Page) sentence() scene.Sentence {
	said := p.sentenceAlone()
	if p.asideFits() {
		said.Text += " " + p.Aside
	}
	return said
}

func (p Page) sentenceAlone() scene.Sentence {
	if p.Notice != "" {
		return scene.Sentence{Text: p.Notice}
	}
	if p.Fault != "" {
		said := "Fault: " + p.Fault + "."
		return scene.Sentence{Text: said}.Stress(search.Bad, said)
	}
	said := p.Scene.body().Sentence()
	if said.Footnote != "" && !p.Projector {
		said.Text += " " + said.Footnote
	}
	return said
}

// asideFits is false on a projector, where the sentence is for the class and the aside for the lecturer.
func (p Page) asideFits() bool {
	if p.Aside == "" || p.Projector {
		return false
	}
	both := p.sentenceAlone().Text + " " + p.Aside
	return len(canvas.Wrap(both, p.Size.W-4)) <= sentenceRows
}

// drawKeys draws the foot line, after any aside that the sentence had no room for.
func (p Page) drawKeys(a canvas.Area) {
	if p.Aside != "" && !p.asideFits() {
		end := a.Write(0, 0, canvas.Tinted(role.Accent, p.Aside))
		_, a = a.SplitLeft(end, 2)
	}
	widget.DrawKeyLine(a, p.Keys, p.LastKeys)
}

// drawTabs sets the tabs closer if the window is narrow. If that is not enough, it
// shortens those that are not chosen: first the puzzles, then the modes.
func (p Page) drawTabs(a canvas.Area) {
	puzzles := widget.Tabs{Current: p.Puzzles.Current}
	modes := widget.Tabs{Names: p.Modes.Names, Current: p.Modes.Current}
	var numbers, initials []string
	for i, name := range p.Puzzles.Names {
		puzzles.Names = append(puzzles.Names, fmt.Sprint(i+1, " ", name))
		numbers = append(numbers, strconv.Itoa(i+1))
	}
	for _, name := range modes.Names {
		initials = append(initials, name[:1])
	}
	overflow := func() int { return puzzles.Width() + modes.Width() - a.W }
	spared := len(puzzles.Names) + len(modes.Names) - 2
	if overflow() > 0 && overflow() < spared {
		puzzles.Tight = true
		modes.Tight = true
	}
	if overflow() > 0 {
		puzzles.Names = shortTabs(puzzles.Names, numbers, puzzles.Current)
	}
	if overflow() > 0 {
		modes.Names = shortTabs(modes.Names, initials, modes.Current)
	}
	puzzles.Draw(a, 0, role.PuzzleTab, canvas.SpotPuzzle)
	modes.Draw(a, a.W-modes.Width(), role.ModeTab, canvas.SpotMode)
}

// shortTabs takes the long name for the current tab, and the short one for every other.
func shortTabs(long, short []string, current int) []string {
	names := slices.Clone(long)
	for i := range names {
		if i != current {
			names[i] = short[i]
		}
	}
	return names
}

// ListRows is how many items the player's list shows, or 0 if no list shows.
func (p Page) ListRows() int { return p.draw().ListRows }
