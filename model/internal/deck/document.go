package deck

import (
	"slices"

	"github.com/yuin/goldmark/ast"
)

// document is the Markdown that the nodes point into.
type document struct {
	source   []byte
	lineEnds []int
}

func newDocument(source string) document {
	doc := document{source: []byte(source)}
	for at, b := range doc.source {
		if b == '\n' {
			doc.lineEnds = append(doc.lineEnds, at)
		}
	}
	return doc
}

func (doc document) lineAt(offset int) int {
	before, _ := slices.BinarySearch(doc.lineEnds, offset)
	return before + 1
}

func children(parent ast.Node) (nodes []ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		nodes = append(nodes, node)
	}
	return nodes
}
