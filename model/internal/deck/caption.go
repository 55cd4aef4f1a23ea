package deck

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"

	"boardwalk/solver/text"
	"boardwalk/views"
)

// caption turns a scene's nodes into text to show, without the comments and the blocks of code that are hidden.
func (doc *document) caption(nodes []ast.Node, hidden map[ast.Node]bool) []views.Block {
	w := &captionWriter{doc: doc, hidden: hidden, tightAfter: math.MaxInt}
	for _, node := range nodes {
		w.write(node)
	}
	return w.blocks
}

// captionWriter gives each block the markers of the lists that it lies in.
type captionWriter struct {
	doc        *document
	hidden     map[ast.Node]bool
	blocks     []views.Block
	marker     string // for the next block
	indent     string // for those after it
	tightAfter int    // the first block of the outermost tight list
}

func (w *captionWriter) add(blocks ...views.Block) {
	for _, block := range blocks {
		block.Marker = w.marker
		block.Tight = block.Tight || len(w.blocks) > w.tightAfter
		w.blocks = append(w.blocks, block)
		w.marker = w.indent
	}
}

func (w *captionWriter) write(node ast.Node) {
	if w.hidden[node] {
		return
	}
	doc := w.doc
	switch node := node.(type) {
	case *ast.Paragraph, *ast.TextBlock:
		w.add(doc.paragraph(node, false)...)
	case *ast.Heading:
		w.add(doc.paragraph(node, true)...)
	case *ast.FencedCodeBlock, *ast.CodeBlock:
		w.add(verbatim(string(node.Lines().Value(doc.source)))...)
	case *ast.HTMLBlock:
		w.add(doc.html(node)...)
	case *ast.LinkReferenceDefinition:
		if !slices.Contains([]string{"#", ""}, string(node.Destination)) { // [//]: # (a note) is meant to be hidden
			doc.warn(node.Pos(), "this line defines a link, and is not shown; to show it, begin it with a backslash")
		}
	case *tables.Table:
		w.add(views.Block{Table: doc.table(node)})
	case *ast.List:
		w.writeList(node)
	default:
		for _, child := range children(node) {
			w.write(child)
		}
	}
}

func (w *captionWriter) writeList(list *ast.List) {
	outer := *w
	if list.IsTight {
		w.tightAfter = min(w.tightAfter, len(w.blocks))
	}
	for i, item := range children(list) {
		marker := "- "
		if list.IsOrdered() {
			marker = fmt.Sprintf("%d. ", list.Start+i)
		}
		w.marker += marker
		w.indent = outer.indent + strings.Repeat(" ", len(marker))
		w.write(item)
		w.marker = outer.marker
		if len(w.blocks) > len(outer.blocks) {
			w.marker = outer.indent
		}
	}
	w.indent = outer.indent
	w.tightAfter = outer.tightAfter
}

// paragraph makes a block of each part between line breaks.
func (doc *document) paragraph(node ast.Node, strong bool) (blocks []views.Block) {
	for _, line := range doc.lines(node, strong) {
		if strings.TrimSpace(joined(line)) != "" {
			blocks = append(blocks, views.Block{Runs: line, Tight: len(blocks) > 0})
		}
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

var inlineMark = text.Pattern("[*_`<$\\[]")

// html shows a block of HTML as it was typed. To Markdown, so is a line that begins with a comment.
func (doc *document) html(block *ast.HTMLBlock) []views.Block {
	raw := block.Lines().Value(doc.source)
	if block.HasClosure() {
		raw = slices.Concat(raw, block.ClosureLine.Value(doc.source))
	}
	shown := comment().ReplaceAllString(string(raw), "")
	if block.HTMLBlockType != ast.HTMLBlockType2 {
		doc.warn(block.Pos(), htmlWarning)
		return verbatim(shown)
	}
	shown = strings.TrimSpace(shown)
	if shown == "" {
		return nil
	}
	if inlineMark().MatchString(shown) || shown[0] == '#' {
		doc.warn(max(block.Pos(), block.ClosureLine.Start),
			"the text after this comment is shown as typed; begin a new line after the "+commentClosing)
	}
	return []views.Block{{Runs: []views.Run{{Text: onOneLine(shown)}}}}
}

var alignments = map[tables.Alignment]views.Alignment{
	tables.AlignCenter: views.AlignCenter,
	tables.AlignRight:  views.AlignRight,
}

func (doc *document) table(node *tables.Table) *views.Table {
	table := &views.Table{}
	for _, alignment := range node.Alignments {
		table.Columns = append(table.Columns, alignments[alignment])
	}
	for i, row := range children(node) {
		var cells [][]views.Run
		for _, cell := range children(row) {
			runs := slices.Concat(doc.lines(cell, i == 0)...)
			for j := range runs {
				runs[j].Text = strings.ReplaceAll(runs[j].Text, `\|`, "|") // in a table, even code needs the backslash
			}
			cells = append(cells, runs)
		}
		table.Rows = append(table.Rows, cells)
		if last := row.LastChild(); doc.hasCellAfter(last) {
			doc.warn(last.Pos(), `this row has more cells than the table's head, and they are not shown; `+
				`write \| for a bar inside a cell`)
		}
	}
	return table
}

func (doc *document) hasCellAfter(cell ast.Node) bool {
	if cell == nil || cell.Lines().Len() == 0 {
		return false
	}
	for _, b := range doc.source[spanOf(cell).end:] {
		if !strings.ContainsRune("| \t", rune(b)) {
			return b != '\n'
		}
	}
	return false
}
