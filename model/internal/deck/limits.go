package deck

import (
	"bytes"
	"fmt"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	marktext "github.com/yuin/goldmark/text"

	"boardwalk/solver/text"
)

// The parser's work grows faster than the text with each of these, so it is watched as it goes.
const (
	deepestNesting = 100
	mostMarks      = 1_000   // in one paragraph
	mostCells      = 100_000 // in all the tables, where a short row is filled up
	// mostNestedLines counts a line once for each item of a list that it lies in.
	mostNestedLines = 300_000
)

// limiter remembers the first limit that was passed, after which the parsers do as little as they can.
type limiter struct {
	doc                *document
	err                error
	cells, nestedLines int
}

// allows refuses the deck, for something at an offset, if a count is above its limit.
func (l *limiter) allows(count, limit, offset int, rule string) bool {
	if count > limit && l.err == nil {
		l.err = fmt.Errorf("line %d: "+rule, l.doc.lineAt(offset), text.Number(limit))
	}
	return l.err == nil
}

type limitedBlocks struct {
	parser.BlockParser
	*limiter
}

func (b limitedBlocks) Open(parent ast.Node, reader marktext.Reader, context parser.Context) (ast.Node, parser.State) {
	depth := 0
	for node := parent; node != nil; node = node.Parent() {
		if node.Kind() == ast.KindListItem || node.Kind() == ast.KindBlockquote {
			depth++
		}
	}
	_, at := reader.Position()
	if !b.allows(depth, deepestNesting, at.Start, "lists and quotes may not be nested more than %s levels deep") {
		return nil, parser.NoChildren
	}
	return b.BlockParser.Open(parent, reader, context)
}

func (b limitedBlocks) Continue(node ast.Node, reader marktext.Reader, context parser.Context) parser.State {
	if node.Kind() == ast.KindListItem {
		b.nestedLines++
	}
	_, at := reader.Position()
	const rule = "lists may not have more than %s lines, counting each once for each level; nest them less deeply"
	if !b.allows(b.nestedLines, mostNestedLines, at.Start, rule) {
		return parser.Close
	}
	return b.BlockParser.Continue(node, reader, context)
}

const marksRule = "a paragraph may not have more than %s of the marks * _ ` $ [ and <; split it, or mark it as code"

// markCounter comes before the other parsers of a paragraph's text.
type markCounter struct {
	*limiter
	paragraph ast.Node
	marks     int
}

func (*markCounter) Trigger() []byte { return []byte("*_`$![<") }

func (c *markCounter) Parse(paragraph ast.Node, reader marktext.Reader, _ parser.Context) ast.Node {
	if paragraph != c.paragraph {
		c.paragraph = paragraph
		c.marks = 0
	}
	line, rest := reader.PeekLine()
	switch {
	case line[0] == '*' || line[0] == '_': // a run of them is read at once
		c.marks += len(line) - len(bytes.TrimLeft(line, string(line[0])))
	case line[0] != '!' || bytes.HasPrefix(line, []byte("![")):
		c.marks++
	}
	if c.allows(c.marks, mostMarks, rest.Start, marksRule) {
		return nil
	}
	return takeAsTyped(reader, len(line))
}

// limitedLinks counts links ahead of the markCounter, which is slow on them and never sees their definitions.
type limitedLinks struct {
	parser.ParagraphTransformer
	*limiter
}

func (d limitedLinks) Transform(paragraph *ast.Paragraph, reader marktext.Reader, context parser.Context) {
	whole := spanOf(paragraph)
	source := reader.Source()[whole.start:whole.end]
	links := bytes.Count(source, []byte("](")) + bytes.Count(source, []byte("]:"))
	if d.allows(links, mostMarks, whole.start, marksRule) {
		d.ParagraphTransformer.Transform(paragraph, reader, context)
	}
}

type limitedTables struct {
	parser.ParagraphTransformer
	*limiter
}

// tableRule is the line under a table's head.
var tableRule = text.Pattern(`^[\s|:]*-[\s|:-]*$`)

func (t limitedTables) Transform(paragraph *ast.Paragraph, reader marktext.Reader, context parser.Context) {
	lines := paragraph.Lines()
	for i := 1; i < lines.Len(); i++ {
		segment := lines.At(i)
		if line := segment.Value(reader.Source()); tableRule().Match(line) {
			columns := bytes.Count(bytes.Trim(line, " \t\n|"), []byte("|")) + 1
			t.cells += columns * (lines.Len() - i)
		}
	}
	if t.allows(t.cells, mostCells, paragraph.Pos(), "a deck's tables may not have more than %s cells") {
		t.ParagraphTransformer.Transform(paragraph, reader, context)
	}
}
