package deck

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/util"

	"boardwalk/solver/text"
	"boardwalk/views"
)

var comment = regexp.MustCompile(`(?s)<!--.*?(?:-->|\z)`)

// blocks turns a node into text to show, without the command's block and the comments.
func (doc document) blocks(node, command ast.Node) (blocks []views.Block) {
	if node == command {
		return nil
	}
	switch node := node.(type) {
	case *ast.Paragraph, *ast.TextBlock:
		return []views.Block{{Runs: doc.runs(node, false)}}
	case *ast.Heading:
		return []views.Block{{Runs: doc.runs(node, true)}}
	case *ast.FencedCodeBlock, *ast.CodeBlock:
		return verbatim(string(node.Lines().Value(doc.source)))
	case *ast.HTMLBlock:
		raw := node.Lines().Value(doc.source)
		if node.HasClosure() {
			raw = slices.Concat(raw, node.ClosureLine.Value(doc.source))
		}
		return verbatim(comment.ReplaceAllString(string(raw), ""))
	case *tables.Table:
		return doc.table(node)
	case *ast.List:
		return doc.list(node, command)
	}
	for _, child := range children(node) {
		blocks = append(blocks, doc.blocks(child, command)...)
	}
	return blocks
}

func verbatim(lines string) (blocks []views.Block) {
	if strings.TrimSpace(lines) == "" {
		return nil
	}
	for i, line := range strings.Split(strings.Trim(lines, "\n"), "\n") {
		line = text.Safe(strings.ReplaceAll(line, "\t", "    "))
		blocks = append(blocks, views.Block{Runs: []views.Run{{Text: line}}, Tight: i > 0, Verbatim: true})
	}
	return blocks
}

func (doc document) table(table *tables.Table) []views.Block {
	var aligned strings.Builder
	columns := tabwriter.NewWriter(&aligned, 0, 0, 3, ' ', 0)
	for _, row := range children(table) {
		var cells []string
		for _, cell := range children(row) {
			cells = append(cells, doc.plain(cell))
		}
		_, _ = fmt.Fprintln(columns, strings.Join(cells, "\t")) // a Builder never fails
	}
	_ = columns.Flush()
	blocks := verbatim(aligned.String())
	if len(blocks) > 0 {
		blocks[0].Runs[0].Strong = true
	}
	return blocks
}

func (doc document) list(list *ast.List, command ast.Node) (blocks []views.Block) {
	for i, item := range children(list) {
		marker := "- "
		if list.IsOrdered() {
			marker = fmt.Sprintf("%d. ", list.Start+i)
		}
		for _, block := range doc.blocks(item, command) {
			block.Marker = marker + block.Marker
			block.Tight = block.Tight || (list.IsTight && len(blocks) > 0)
			blocks = append(blocks, block)
			marker = strings.Repeat(" ", len(marker))
		}
	}
	return blocks
}

var toSpaces = strings.NewReplacer("\t", " ", "\n", " ")

// runs flattens the text in a node. Emphasis and code are strong.
func (doc document) runs(parent ast.Node, strong bool) (runs []views.Run) {
	add := func(raw []byte) {
		runs = append(runs, views.Run{Text: text.Safe(toSpaces.Replace(string(raw))), Strong: strong})
	}
	for _, node := range children(parent) {
		switch node := node.(type) {
		case *ast.Text:
			add(doc.unescaped(node))
			if node.SoftLineBreak() || node.HardLineBreak() {
				add([]byte(" "))
			}
		case *ast.AutoLink:
			add(node.Label(doc.source))
		case *ast.RawHTML:
			add(comment.ReplaceAll(node.Segments.Value(doc.source), nil))
		case *ast.Emphasis, *ast.CodeSpan:
			runs = append(runs, doc.runs(node, true)...)
		default:
			runs = append(runs, doc.runs(node, strong)...)
		}
	}
	return runs
}

// escape matches a backslash escape or an entity. One pass reads both, so that an escaped & begins no entity.
var escape = regexp.MustCompile(`\\[[:punct:]]|&#?\w+;`)

func (doc document) unescaped(node *ast.Text) []byte {
	raw := node.Value(doc.source)
	if node.IsRaw() {
		return raw
	}
	return escape.ReplaceAllFunc(raw, func(match []byte) []byte {
		if match[0] == '\\' {
			return match[1:]
		}
		return util.ResolveEntityNames(util.ResolveNumericReferences(match))
	})
}

func (doc document) plain(node ast.Node) string {
	var whole strings.Builder
	for _, run := range doc.runs(node, false) {
		whole.WriteString(run.Text)
	}
	return strings.TrimSpace(whole.String())
}
