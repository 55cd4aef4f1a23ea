package deck

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	marktext "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"boardwalk/solver/text"
)

// This file is the Markdown of a deck: CommonMark with tables, in which a formula stays as it was typed.

// parse makes the tree of nodes, unless the document is past one of its limits.
func (doc *document) parse() error {
	limits := &limiter{doc: doc}
	blocks := parser.DefaultBlockParsers()
	for i, each := range blocks {
		blocks[i].Value = limitedBlocks{each.Value.(parser.BlockParser), limits}
	}
	markdown := parser.NewParser(
		parser.WithBlockParsers(blocks...),
		parser.WithParagraphTransformers(
			util.Prioritized(limitedLinks{parser.LinkReferenceParagraphTransformer, limits}, 1),
			util.Prioritized(limitedTables{extension.NewTableParagraphTransformer(), limits}, 2),
		),
		parser.WithInlineParsers(
			util.Prioritized(&markCounter{limiter: limits}, 1),
			util.Prioritized(formulaParser{}, 2),
			util.Prioritized(starParser{}, 3),
		),
		parser.WithInlineParsers(parser.DefaultInlineParsers()...),
	)
	doc.root = markdown.Parse(marktext.NewReader(doc.source))
	return limits.err
}

// takeAsTyped reads the next bytes as text that has no markup.
func takeAsTyped(reader marktext.Reader, length int) *ast.Text {
	_, rest := reader.PeekLine()
	reader.Advance(length)
	return ast.NewRawTextSegment(rest.WithStop(rest.Start + length))
}

// formula is TeX between dollar signs. Its children are its lines, with the signs.
type formula struct{ ast.BaseInline }

var kindFormula = ast.NewNodeKind("Formula")

func (*formula) Kind() ast.NodeKind              { return kindFormula }
func (f *formula) Dump(source []byte, level int) { ast.DumpHelper(f, source, level, nil, nil) }

type formulaParser struct{}

// inlineFormula has no space inside its dollar signs and no digit after them, unlike "$5 or $6".
var inlineFormula = text.Pattern("^(\\$[^\\s$`](?:[^$`]*[^\\s$`\\\\])?\\$)(?:\\D|$)")

func (formulaParser) Trigger() []byte { return []byte{'$'} }

func (formulaParser) Parse(_ ast.Node, reader marktext.Reader, _ parser.Context) ast.Node {
	const display = "$$"
	node := &formula{}
	line, _ := reader.PeekLine()
	if match := inlineFormula().FindSubmatch(line); match != nil {
		node.AppendChild(node, takeAsTyped(reader, len(match[1])))
		return node
	}
	if !bytes.HasPrefix(line, []byte(display)) {
		return nil
	}
	node.AppendChild(node, takeAsTyped(reader, len(display)))
	for {
		line, segment := reader.PeekLine()
		if line == nil {
			return nil
		}
		if end := bytes.Index(line, []byte(display)); end >= 0 {
			node.AppendChild(node, takeAsTyped(reader, end+len(display)))
			return node
		}
		node.AppendChild(node, ast.NewRawTextSegment(segment))
		reader.AdvanceLine()
	}
}

// starParser reads emphasis as CommonMark does, except for the stars of 2*h, b**d and A*.
type starParser struct{}

var strongInsideWord = text.Pattern(`^\*\*\pL+\*\*`)

func (starParser) Trigger() []byte { return []byte{'*'} }

func (starParser) Parse(_ ast.Node, reader marktext.Reader, context parser.Context) ast.Node {
	before := reader.PrecendingCharacter()
	line, rest := reader.PeekLine()
	stars := parser.ScanDelimiter(line, before, 1, starPairs{reader.Source()})
	if (isOperand(before) || before == ')' || before == ']') && !strongInsideWord().Match(line) {
		stars.CanOpen = false
	}
	stars.Segment = rest.WithStop(rest.Start + stars.OriginalLength)
	reader.Advance(stars.OriginalLength)
	context.PushDelimiter(stars)
	return stars
}

// isOperand leaves out the scripts without case, many of which put no space before an emphasis.
func isOperand(r rune) bool { return unicode.In(r, unicode.Lu, unicode.Ll, unicode.Lm, unicode.N) }

// starPairs says which stars open and close an emphasis together.
type starPairs struct{ source []byte }

func (starPairs) IsDelimiter(b byte) bool    { return b == '*' }
func (starPairs) OnMatch(stars int) ast.Node { return ast.NewEmphasis(stars) }

func (p starPairs) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	if closer.Char != '*' || closer.OriginalLength > 1 {
		return closer.Char == '*'
	}
	if opener.Length == 2 { // as in **A* search**
		return false
	}
	after, _ := utf8.DecodeRune(p.source[closer.Segment.Stop:])
	oneWord := !bytes.ContainsRune(p.source[opener.Segment.Stop:closer.Segment.Start], ' ')
	return oneWord || !isOperand(after) // *n*th, but not *take 2*h*
}
