package deck

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"
	"golang.org/x/text/unicode/norm"

	"boardwalk/solver/text"
	"boardwalk/views"
)

const htmlWarning = "HTML is shown as typed; use Markdown instead, or put code between backticks"

// lines flattens the text in a node into runs, with a list for each part between line breaks.
func (doc *document) lines(node ast.Node, strong bool) [][]views.Run {
	w := &runWriter{doc: doc}
	w.writeChildren(node, strong)
	w.endLine()
	return w.lines
}

func (doc *document) plain(node ast.Node) string {
	var lines []string
	for _, line := range doc.lines(node, false) {
		lines = append(lines, joined(line))
	}
	return strings.TrimSpace(strings.Join(lines, " "))
}

func joined(runs []views.Run) string {
	var whole strings.Builder
	for _, run := range runs {
		whole.WriteString(run.Text)
	}
	return whole.String()
}

var toSpaces = strings.NewReplacer("\t", " ", "\n", " ")

func onOneLine(s string) string { return text.Safe(toSpaces.Replace(s)) }

// runWriter joins neighbouring text of one strength into one run.
type runWriter struct {
	doc    *document
	lines  [][]views.Run
	line   []views.Run
	run    strings.Builder
	strong bool
}

func (w *runWriter) add(s string, strong bool) {
	if strong != w.strong {
		w.endRun()
	}
	w.strong = strong
	w.run.WriteString(s)
}

func (w *runWriter) endRun() {
	if w.run.Len() > 0 {
		w.line = append(w.line, views.Run{Text: onOneLine(norm.NFC.String(w.run.String())), Strong: w.strong})
		w.run.Reset()
	}
}

func (w *runWriter) endLine() {
	w.endRun()
	w.lines = append(w.lines, w.line)
	w.line = nil
}

func (w *runWriter) writeChildren(parent ast.Node, strong bool) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		w.write(node, strong)
	}
}

// write makes emphasis and code strong. What a terminal cannot show keeps its text, and gets a warning.
func (w *runWriter) write(node ast.Node, strong bool) {
	doc := w.doc
	switch node := node.(type) {
	case *ast.Text:
		w.add(string(doc.unescaped(node)), strong)
		switch {
		case node.HardLineBreak():
			w.endLine()
		case node.SoftLineBreak():
			w.add(" ", strong)
		}
	case *ast.Emphasis, *ast.CodeSpan:
		w.writeChildren(node, true)
	case *ast.AutoLink:
		w.add(string(node.Label(doc.source)), strong)
	case *ast.RawHTML:
		if raw := node.Segments.Value(doc.source); !bytes.HasPrefix(raw, []byte(commentOpening)) {
			doc.warn(node.Segments.At(0).Start, htmlWarning)
			w.add(string(raw), strong)
		}
	case *formula:
		doc.warn(node.FirstChild().(*ast.Text).Segment.Start,
			"a formula between $ signs is shown as typed; write it in plain characters, as in h₁ ≤ h₂")
		w.writeChildren(node, strong)
	case *ast.Image:
		doc.warn(node.Pos(), "an image cannot be shown, so its description stands in its place")
		w.add("[image: ", strong)
		w.writeChildren(node, strong)
		if !node.HasChildren() {
			w.add(string(node.Destination), strong)
		}
		w.add("]", strong)
	case *ast.Link:
		w.writeLink(node, strong)
	}
}

// writeLink takes a link that leads to no address for a formula, such as cost[a](b).
func (w *runWriter) writeLink(link *ast.Link, strong bool) {
	address := string(link.Destination)
	if link.Reference == nil && link.Title == nil && !strings.ContainsAny(address, "./:#") {
		w.doc.warn(link.Pos(), `this reads as a link, and is shown as typed; write \[ if it is meant so`)
		w.add("[", strong)
		w.writeChildren(link, strong)
		w.add("]("+address+")", strong)
		return
	}
	w.doc.warn(link.Pos(), "a link cannot be followed, so its address is shown after its text")
	w.writeChildren(link, strong)
	w.add(" ("+address+")", strong)
}

// escape matches a backslash escape or an entity. One pass reads both, so that an escaped & begins no entity.
var escape = text.Pattern(`\\[[:punct:]]|&#?\w+;`)

func (doc *document) unescaped(node *ast.Text) []byte {
	raw := node.Value(doc.source)
	if node.IsRaw() {
		return raw
	}
	return escape().ReplaceAllFunc(raw, func(match []byte) []byte {
		if match[0] == '\\' {
			return match[1:]
		}
		return util.ResolveEntityNames(util.ResolveNumericReferences(match))
	})
}
