package deck

import (
	"iter"
	"slices"

	"github.com/yuin/goldmark/ast"
)

// document is a deck's Markdown, its tree of nodes, and what has been found wrong with it.
type document struct {
	source   []byte
	lineEnds []int // the offset in source at which each line of the file ends
	root     ast.Node
	problems []Problem
}

func newDocument(source string) *document {
	doc := &document{source: []byte(source)}
	for at, b := range doc.source {
		if b == '\n' {
			doc.lineEnds = append(doc.lineEnds, at)
		}
	}
	return doc
}

func (doc *document) lineAt(offset int) int {
	before, _ := slices.BinarySearch(doc.lineEnds, offset)
	return before + 1
}

// line is the text of a line, counted from 1, or nil past the end.
func (doc *document) line(number int) []byte {
	if number > len(doc.lineEnds)+1 {
		return nil
	}
	start, end := 0, len(doc.source)
	if number > 1 {
		start = doc.lineEnds[number-2] + 1
	}
	if number <= len(doc.lineEnds) {
		end = doc.lineEnds[number-1]
	}
	return doc.source[min(start, end):end]
}

// span is a part of the source, up to but without its end.
type span struct{ start, end int }

// spanOf is the part of the source that a block's own lines take.
func spanOf(block ast.Node) span {
	lines := block.Lines()
	if lines.Len() == 0 {
		return span{block.Pos(), block.Pos()}
	}
	return span{lines.At(0).Start, lines.At(lines.Len() - 1).Stop}
}

func children(parent ast.Node) (nodes []ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		nodes = append(nodes, node)
	}
	return nodes
}

// within yields a node and all below it, in the order of the source.
func within(root ast.Node) iter.Seq[ast.Node] {
	return func(yield func(ast.Node) bool) {
		_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // it gets no error to return
			if entering && !yield(node) {
				return ast.WalkStop, nil
			}
			return ast.WalkContinue, nil
		})
	}
}
