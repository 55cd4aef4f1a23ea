// Package deck reads and adds to decks: lectures in Markdown, in which each second-level heading is a scene.
// docs/decks.md has the format.
package deck

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/yuin/goldmark/ast"

	"boardwalk/model/internal/place"
	"boardwalk/solver/text"
	"boardwalk/views"
)

// The versions of the format. The second adds blocks that hold a puzzle's input.
const (
	firstFormat  = "1"
	blocksFormat = "2"
)

// mostScenes bounds a deck's memory, which its size does not: a scene of a few bytes holds a whole place.
const mostScenes = 10_000

// Deck is a lecture. It has at least one scene.
type Deck struct {
	Title    string
	Scenes   []Scene
	Problems []Problem // of the text, in the order of their lines; a bad command is its scene's Fault

	markdown string
	format   string // that it says it has, or ""
	blocks   blocks
}

// Scene is one screen of a lecture.
type Scene struct {
	Title   string
	Caption []views.Block
	Command string // "" for a page of text
	Line    int    // of the command, or else of the heading, or of a fault in its block
	Fault   error  // why the command opens nothing

	Place place.Place
	To    int64 // the position that the clicker steps on to; 0 for none
	By    int64 // how far one click goes

	block                *block // that the command may take its input from, or nil
	ownsBlock, usesBlock bool
}

// Live reports whether the scene opens a screen of the app.
func (s Scene) Live() bool { return s.Command != "" && s.Fault == nil }

// Parse reads a deck. A bad scene keeps its fault, and spoils no other. The seed
// is for the scenes that name none. Parse may search, as for --depth.
func Parse(ctx context.Context, source string, seed uint64) (Deck, error) {
	d, err := outline(source)
	if err != nil {
		return Deck{}, err
	}
	if len(d.Scenes) == 0 {
		if fatal, ok := d.Fatal(); ok {
			return Deck{}, fatal
		}
		return Deck{}, errors.New(`it has no scene; begin each with a heading such as "## The first dead end"`)
	}
	for i := range d.Scenes {
		scene := &d.Scenes[i]
		if scene.Live() {
			scene.Fault = scene.readCommand(ctx, seed+uint64(i))
			scene.blameBlock()
		}
		if warning := scene.Place.Warning(); warning != "" && scene.Fault == nil {
			d.Problems = append(d.Problems, Problem{Line: scene.Line, Message: warning})
		}
	}
	d.checkUnusedBlocks()
	slices.SortStableFunc(d.Problems, func(a, b Problem) int { return a.Line - b.Line })
	return d, ctx.Err()
}

// outline finds the scenes, and leaves their commands unread.
func outline(source string) (Deck, error) {
	body, format, err := withoutFrontMatter(withPlainMarks(source))
	if err != nil {
		return Deck{}, err
	}
	doc := newDocument(body)
	if err := doc.parse(); err != nil {
		return Deck{}, err
	}
	if doc.hideComments() {
		if err := doc.parse(); err != nil {
			return Deck{}, err
		}
	}
	doc.checkFences()
	doc.checkHeadings()

	d := Deck{markdown: source, format: format}
	var sections []section
	for _, node := range children(doc.root) {
		switch level := headingLevel(node); {
		case level == 1 && d.Title == "":
			d.Title = doc.plain(node)
		case level == 2 && len(sections) == mostScenes:
			return Deck{}, fmt.Errorf("a deck may not have more than %s; split it", text.Count(mostScenes, "scene"))
		case level == 2:
			sections = append(sections, doc.section(node))
		}
	}
	d.blocks = doc.findBlocks(sections, format == blocksFormat)
	for _, s := range sections {
		d.Scenes = append(d.Scenes, doc.scene(s, d.blocks))
	}
	d.Problems = doc.sortedProblems()
	return d, nil
}

func headingLevel(node ast.Node) int {
	if heading, ok := node.(*ast.Heading); ok {
		return heading.Level
	}
	return 0
}

// section is a scene whose caption is not yet made.
type section struct {
	Scene
	heading    ast.Node
	nodes      []ast.Node
	command    ast.Node // the one that holds it, or nil
	first, end int      // the line of its heading, and of the next
}

// section reads from a heading up to the next one of the first or second level.
func (doc *document) section(heading ast.Node) section {
	s := section{heading: heading, first: doc.lineAt(heading.Pos()), end: math.MaxInt}
	for node := heading.NextSibling(); node != nil; node = node.NextSibling() {
		if level := headingLevel(node); level == 1 || level == 2 {
			s.end = doc.lineAt(node.Pos())
			break
		}
		s.nodes = append(s.nodes, node)
	}
	s.Scene = Scene{Title: doc.plain(heading), Line: s.first}
	s.command = doc.takeCommand(&s.Scene, s.nodes)
	return s
}

// scene gives a section its block and its caption.
func (doc *document) scene(s section, all blocks) Scene {
	hidden := map[ast.Node]bool{s.command: true}
	for _, b := range all.between(s.first, s.end) {
		hidden[b.node] = !b.shown
	}
	if s.Live() {
		s.block = all.offeredTo(s)
		s.ownsBlock = s.block != nil && s.block.first > s.first
	}
	s.Caption = doc.caption(s.nodes, hidden)
	doc.checkLetters(s.Scene, s.heading, s.nodes)
	return s.Scene
}
