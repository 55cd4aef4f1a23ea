// Package deck reads and adds to decks: lectures in Markdown, in which each second-level heading is a scene.
// docs/decks.md has the format.
package deck

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/yuin/goldmark/ast"

	"boardwalk/model/internal/place"
	"boardwalk/solver/text"
	"boardwalk/views"
)

// format is the version of the format that is read and written.
const format = "1"

// mostScenes bounds a deck's memory, which its size does not: a scene of a few bytes holds a whole place.
const mostScenes = 10_000

// Deck is a lecture. It has at least one scene.
type Deck struct {
	Title    string
	Scenes   []Scene
	Problems []Problem // of the text, in the order of their lines; a bad command is its scene's Fault

	markdown string
}

// Scene is one screen of a lecture.
type Scene struct {
	Title   string
	Caption []views.Block
	Command string // "" for a page of text
	Line    int    // of the command, or else of the heading
	Fault   error  // why the command opens nothing

	Place place.Place
	To    int64 // the position that the clicker steps on to; 0 for none
	By    int64 // how far one click goes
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
		}
		if warning := scene.Place.Warning(); warning != "" && scene.Fault == nil {
			d.Problems = append(d.Problems, Problem{Line: scene.Line, Message: warning})
		}
	}
	slices.SortStableFunc(d.Problems, func(a, b Problem) int { return a.Line - b.Line })
	return d, ctx.Err()
}

// outline finds the scenes, and leaves their commands unread.
func outline(source string) (Deck, error) {
	body, err := withoutFrontMatter(withPlainMarks(source))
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

	d := Deck{markdown: source}
	for _, node := range children(doc.root) {
		switch level := headingLevel(node); {
		case level == 1 && d.Title == "":
			d.Title = doc.plain(node)
		case level == 2 && len(d.Scenes) == mostScenes:
			return Deck{}, fmt.Errorf("a deck may not have more than %s; split it", text.Count(mostScenes, "scene"))
		case level == 2:
			d.Scenes = append(d.Scenes, doc.scene(node))
		}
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

// scene reads from a heading up to the next one of the first or second level.
func (doc *document) scene(heading ast.Node) Scene {
	var nodes []ast.Node
	for node := heading.NextSibling(); node != nil; node = node.NextSibling() {
		if level := headingLevel(node); level == 1 || level == 2 {
			break
		}
		nodes = append(nodes, node)
	}
	scene := Scene{Title: doc.plain(heading), Line: doc.lineAt(heading.Pos())}
	block := doc.takeCommand(&scene, nodes)
	scene.Caption = doc.caption(nodes, block)
	doc.checkLetters(scene, heading, nodes)
	return scene
}
