package deck

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"unicode"

	"github.com/yuin/goldmark/ast"

	"boardwalk/solver/text"
	"boardwalk/views"
)

// Problem is a line at which the class would not see what the author meant.
type Problem struct {
	Line    int
	Message string
	Fatal   bool // it spoils whole scenes; any other is a warning
}

func (p Problem) Error() string { return fmt.Sprintf("line %d: %s", p.Line, p.Message) }

// Fatal returns the first problem that spoils whole scenes.
func (d Deck) Fatal() (Problem, bool) {
	for _, problem := range d.Problems {
		if problem.Fatal {
			return problem, true
		}
	}
	return Problem{}, false
}

func (doc *document) warn(offset int, message string) { doc.warnOfLine(doc.lineAt(offset), message) }

func (doc *document) warnOfLine(line int, message string) {
	doc.problems = append(doc.problems, Problem{Line: line, Message: message})
}

func (doc *document) fail(offset int, message string) {
	doc.problems = append(doc.problems, Problem{Line: doc.lineAt(offset), Message: message, Fatal: true})
}

func (doc *document) sortedProblems() []Problem {
	slices.SortFunc(doc.problems, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(doc.problems)
}

// swallowedScene is the line of the first scene's heading inside a span, or 0.
func (doc *document) swallowedScene(inside span) int {
	heading := sceneHeading().FindIndex(doc.source[inside.start:inside.end])
	if heading == nil {
		return 0
	}
	return doc.lineAt(inside.start + heading[0])
}

// reportOpen tells of something that was not closed, and so takes in a whole span.
func (doc *document) reportOpen(taken span, what string) {
	if line := doc.swallowedScene(taken); line > 0 {
		doc.fail(taken.start, fmt.Sprintf("%s, so it swallows the scene on line %d", what, line))
		return
	}
	doc.warn(taken.start, what+", so it takes in the text after it")
}

// checkFences finds the first block of code that was left open. Such a block ends where the next was meant to
// begin, and from there on code and text have changed places, so the fault may show only some blocks later.
func (doc *document) checkFences() {
	var suspect ast.Node // the first of the latest blocks that all hold a scene's heading
	for node := range within(doc.root) {
		if node.Kind() != ast.KindFencedCodeBlock {
			continue
		}
		holdsHeading := doc.swallowedScene(spanOf(node)) > 0
		if suspect == nil {
			suspect = node
		}
		if doc.isLeftOpen(node, holdsHeading) {
			doc.reportOpen(span{suspect.Pos(), spanOf(suspect).end}, "this block of code is not closed")
			return
		}
		if !holdsHeading {
			suspect = nil
		}
	}
}

var fence = text.Pattern("```+|~~~+")

func (doc *document) isLeftOpen(block ast.Node, holdsHeading bool) bool {
	first := doc.lineAt(block.Pos())
	mark := fence().Find(doc.line(first))
	last := first + block.Lines().Len() + 1
	if !bytes.HasPrefix(bytes.TrimLeft(doc.line(last), " \t>"), mark) {
		return true
	}
	for line := first + 1; line < last; line++ {
		if bytes.HasPrefix(doc.line(line), mark) { // it names a language, or it would have closed this block
			return true
		}
	}
	return holdsHeading && program().Match(prompt().ReplaceAll(doc.line(last+1), nil))
}

var (
	hashHeading  = text.Pattern(`^ {0,3}#+(?:[ \t]|$)`)
	tightHeading = text.Pattern(`(?m)^ {0,3}##\pL`)
)

// checkHeadings finds the scenes that begin by accident, and those that were meant to begin and do not.
func (doc *document) checkHeadings() {
	inScene := false
	for _, node := range children(doc.root) {
		level := headingLevel(node)
		underlined := level > 0 && !hashHeading().Match(doc.line(doc.lineAt(node.Pos())))
		switch {
		case underlined && level == 2:
			doc.warn(spanOf(node).end-1, "the --- under this line makes it the title of a new scene; "+
				"write ## before a title, or put a blank line before a rule")
		case underlined && inScene:
			doc.warn(spanOf(node).end-1, "the === under this line makes it a heading of the first level, "+
				"which is not shown, and neither is the text after it")
		}
		inScene = level == 2 || inScene && level != 1
	}
	for node := range within(doc.root) {
		doc.checkLostHeading(node)
	}
}

func (doc *document) checkLostHeading(node ast.Node) {
	switch node := node.(type) {
	case *ast.Heading:
		if node.Level == 2 && node.Parent() != doc.root {
			doc.warn(node.Pos(), "this heading begins no scene, since it is part of a list or a quote")
		}
	case *ast.Paragraph, *ast.TextBlock:
		lines := spanOf(node)
		for _, at := range tightHeading().FindAllIndex(doc.source[lines.start:lines.end], -1) {
			doc.warn(lines.start+at[0], "this line begins no scene; put a space after the ##")
		}
	case *ast.HTMLBlock:
		if node.HTMLBlockType != ast.HTMLBlockType2 && doc.swallowedScene(spanOf(node)) > 0 {
			doc.reportOpen(spanOf(node), "this HTML is not closed and followed by a blank line")
		}
	}
}

// checkLetters warns of a character that was not saved as UTF-8, and of one that costs a caption its large
// letters. A caption in another script never has them, and neither has one with code or a table.
func (doc *document) checkLetters(scene Scene, heading ast.Node, nodes []ast.Node) {
	start := heading.Pos()
	end := start
	for _, top := range append([]ast.Node{heading}, nodes...) {
		for node := range within(top) {
			if node.Type() == ast.TypeBlock {
				end = max(end, spanOf(node).end)
			}
		}
	}
	find := func(r rune) int { return start + max(0, bytes.IndexRune(doc.source[start:end], r)) }

	var lacking []rune
	letters := 0
	couldBeLarge := scene.Command == ""
	for _, block := range scene.Caption {
		couldBeLarge = couldBeLarge && !block.Verbatim && block.Table == nil
		for _, r := range joined(block.Runs) {
			if !views.HasLargeLetter(r) {
				lacking = append(lacking, r)
			} else if unicode.IsLetter(r) {
				letters++
			}
		}
	}
	switch {
	case bytes.ContainsRune(doc.source[start:end], unicode.ReplacementChar):
		doc.warn(find(unicode.ReplacementChar), "a character here cannot be read; save the deck as UTF-8")
	case couldBeLarge && len(lacking) > 0 && len(lacking) < letters:
		doc.warn(find(lacking[0]), "the large letters have no "+text.Quote(string(lacking[0]))+
			", so this scene's text stays small in a large window")
	}
}
