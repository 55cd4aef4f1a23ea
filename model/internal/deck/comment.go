package deck

import (
	"bytes"

	"github.com/yuin/goldmark/ast"

	"boardwalk/solver/text"
)

// A comment holds the lecturer's private notes. CommonMark ends one that begins in mid-line at the
// next blank line, and then shows it, so such comments are taken out before the document is parsed again.

const (
	commentOpening = "<!--"
	commentClosing = "-->"
)

var (
	comment      = text.Pattern(`(?s)<!--.*?(?:-->|\z)`)
	sceneHeading = text.Pattern(`(?m)^ {0,3}##[ \t]`)
	// commentEnd matches the end of a comment, and what shows that the end was forgotten.
	commentEnd = text.Pattern(`-->|<!--|\n {0,3}##[ \t]`)
)

// hideComments reports the comments that are left open, and empties those that would be shown.
// It reports whether it has changed the source.
func (doc *document) hideComments() bool {
	var cuts []span
	done := 0 // the offset up to which comments have been dealt with
	for node := range within(doc.root) {
		if node.Type() != ast.TypeBlock || node.Lines().Len() == 0 || isCode(node) {
			continue
		}
		block := spanOf(node)
		if html, ok := node.(*ast.HTMLBlock); ok && html.HasClosure() {
			block.end = html.ClosureLine.Stop
		}
		code := codeSpans(node)
		for at := max(done, block.start); at < block.end; at++ {
			for len(code) > 0 && code[0].end <= at {
				code = code[1:]
			}
			inCode := len(code) > 0 && code[0].start <= at
			if inCode || !bytes.HasPrefix(doc.source[at:], []byte(commentOpening)) || doc.isEscaped(at) {
				continue
			}
			end, shown := doc.endOfComment(at, block, node)
			if shown {
				cuts = append(cuts, span{at, end})
			}
			done = end
			at = end - 1
		}
	}
	doc.empty(cuts)
	return len(cuts) > 0
}

func isCode(block ast.Node) bool {
	return block.Kind() == ast.KindFencedCodeBlock || block.Kind() == ast.KindCodeBlock
}

func (doc *document) isEscaped(offset int) bool { return offset > 0 && doc.source[offset-1] == '\\' }

func codeSpans(block ast.Node) (spans []span) {
	for node := range within(block) {
		if text, ok := node.(*ast.Text); ok && node.Parent().Kind() == ast.KindCodeSpan {
			spans = append(spans, span{text.Segment.Start, text.Segment.Stop})
		}
	}
	return spans
}

// endOfComment finds the end of the comment at an offset, and reports whether Markdown would show any of it.
func (doc *document) endOfComment(start int, block span, node ast.Node) (end int, shown bool) {
	const leftOpen = "this comment has no " + commentClosing
	inside := start + len("<!") // the dashes may also be those of its end, as in <!-->
	if length := bytes.Index(doc.source[inside:block.end], []byte(commentClosing)); length >= 0 {
		end = inside + length + len(commentClosing)
		if bytes.Contains(doc.source[inside:end], []byte(commentOpening)) {
			doc.reportOpen(span{start, end}, leftOpen+" before the next one begins")
		}
		return end, false
	}
	html, isHTML := node.(*ast.HTMLBlock)
	if isHTML && html.HTMLBlockType == ast.HTMLBlockType2 && !html.HasClosure() && doc.beginsLine(start) {
		doc.reportOpen(span{start, block.end}, leftOpen)
		return block.end, false
	}

	next := commentEnd().FindIndex(doc.source[inside:])
	if next != nil && doc.source[inside+next[0]] == commentClosing[0] {
		return inside + next[1], true
	}
	// The later scenes stay, as they did in the first release, and so does this one's command.
	if next != nil && doc.source[inside+next[0]] == '\n' {
		doc.fail(start, leftOpen+" before the next scene, so the class may see some of it")
	} else {
		doc.warn(start, leftOpen+", so it is hidden only to the end of its paragraph")
	}
	return start + len(bytes.TrimRight(doc.source[start:block.end], "\n")), true
}

func (doc *document) beginsLine(offset int) bool {
	lineStart := bytes.LastIndexByte(doc.source[:offset], '\n') + 1
	return !bytes.Contains(doc.source[lineStart:offset], []byte(commentClosing))
}

// empty puts an empty comment in the place of each span. Every line keeps its number.
func (doc *document) empty(cuts []span) {
	var source []byte
	from, line := 0, 0
	for _, cut := range append(cuts, span{len(doc.source), len(doc.source)}) {
		shift := len(source) - from
		for ; line < len(doc.lineEnds) && doc.lineEnds[line] < cut.end; line++ {
			doc.lineEnds[line] = min(doc.lineEnds[line], cut.start) + shift
		}
		source = append(source, doc.source[from:cut.start]...)
		if cut.end > cut.start {
			source = append(source, commentOpening+commentClosing...)
		}
		from = cut.end
	}
	doc.source = source
}
