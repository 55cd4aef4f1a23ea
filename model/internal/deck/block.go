package deck

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"

	"boardwalk/model/internal/place"
	"boardwalk/model/internal/puzzles"
	"boardwalk/solver/text"
)

// block is a block of code that holds a puzzle's input, since it has the name of that puzzle for its language.
type block struct {
	place.BlockText
	puzzle      string
	input       place.Block
	node        ast.Node
	first, last int // the lines of its two fences

	// shown is true in a deck that may be of format 1, where such a block was code like any other.
	shown bool
	used  bool
}

// blocks lists a deck's blocks from the top.
type blocks []*block

// findBlocks leaves out a block that is a scene's command. It is told whether the deck says that it has blocks.
func (doc *document) findBlocks(sections []section, declared bool) (found blocks) {
	opened := map[string]bool{}
	isCommand := map[ast.Node]bool{}
	for _, s := range sections {
		opened[puzzleOf(s.Command)] = true
		isCommand[s.command] = true
	}
	for _, node := range codeIn(children(doc.root)) {
		fenced, isFenced := node.(*ast.FencedCodeBlock)
		if !isFenced || fenced.Info == nil || isCommand[node] {
			continue
		}
		language, title, _ := strings.Cut(toSpaces.Replace(text.Plain(string(fenced.Info.Value(doc.source)))), " ")
		puzzle := strings.ToLower(language)
		taker, takes := puzzles.BlockTaker(puzzle)
		if !takes {
			continue
		}
		b := &block{puzzle: puzzle, node: node, first: doc.lineAt(node.Pos()), shown: !declared && !opened[puzzle]}
		b.BlockText = place.BlockText{Title: strings.TrimSpace(title), Lines: string(node.Lines().Value(doc.source))}
		b.input = taker.NewBlock(b.BlockText)
		b.last = b.first + node.Lines().Len() + 1
		found = append(found, b)
	}
	return found
}

// puzzleOf names the puzzle that a command opens, or is "".
func puzzleOf(command string) string {
	word, _, _ := strings.Cut(toSpaces.Replace(text.Plain(program().ReplaceAllString(command, ""))), " ")
	entry, err := puzzles.Named(strings.Trim(word, `"'`))
	if err != nil {
		return ""
	}
	return entry.Name
}

// between returns the blocks that begin from one line up to another.
func (all blocks) between(first, end int) blocks {
	byLine := func(b *block, line int) int { return b.first - line }
	from, _ := slices.BinarySearchFunc(all, first, byLine)
	to, _ := slices.BinarySearchFunc(all, end, byLine)
	return all[from:to]
}

// above returns a puzzle's nearest block above a line, or nil.
func (all blocks) above(puzzle string, line int) *block {
	for _, b := range slices.Backward(all.between(0, line)) {
		if b.puzzle == puzzle {
			return b
		}
	}
	return nil
}

// offeredTo returns the block that a scene takes if its command has no input: its own, or else the nearest above.
func (all blocks) offeredTo(s section) *block {
	puzzle := puzzleOf(s.Command)
	above := all.above(puzzle, s.Line)
	if above != nil && above.first > s.first {
		return above
	}
	for _, b := range all.between(s.Line, s.end) {
		if b.puzzle == puzzle {
			return b
		}
	}
	return above
}

var lineNumber = text.Pattern(`\bline (\d[\d,]*\d|\d)\b`)

// locate gives a fault in the block the deck's own lines.
func (b *block) locate(err error) Problem {
	message := lineNumber().ReplaceAllStringFunc(err.Error(), func(match string) string {
		line, _ := strconv.Atoi(strings.ReplaceAll(strings.TrimPrefix(match, "line "), ",", ""))
		return fmt.Sprint("line ", min(b.first+line, b.last-1)) // a grid may have all its rows on one line
	})
	problem := Problem{Line: b.first, Message: message}
	if where, rest, found := strings.Cut(message, ": "); found && lineNumber().FindString(where) == where {
		problem.Line, _ = strconv.Atoi(strings.TrimPrefix(where, "line "))
		problem.Message = rest
	}
	problem.Message = fmt.Sprintf("in the %s block, %s", b.puzzle, problem.Message)
	return problem
}

func (s *Scene) useBlock() place.Block {
	s.usesBlock = true
	s.block.used = true
	return s.block.input
}

// blameBlock moves a scene's fault to its block, unless the command's own flags are the cause.
func (s *Scene) blameBlock() {
	if s.Fault == nil || !s.usesBlock {
		return
	}
	_, alone := s.block.input.Tidy()
	if alone != nil && alone.Error() == s.Fault.Error() || strings.HasPrefix(s.Fault.Error(), "line ") {
		problem := s.block.locate(s.Fault)
		s.Line = problem.Line
		s.Fault = errors.New(problem.Message)
	}
}

// SameInput reports whether two scenes have one command, and blocks of one text if that takes any.
func (s Scene) SameInput(other Scene) bool {
	if s.Command != other.Command || s.usesBlock != other.usesBlock {
		return false
	}
	return !s.usesBlock || s.block.BlockText == other.block.BlockText
}

// checkUnusedBlocks tells of the faults that no scene has shown, and of blocks that do not do what was meant.
func (d *Deck) checkUnusedBlocks() {
	for _, b := range d.blocks {
		if b.used || b.shown && d.format == firstFormat {
			continue
		}
		_, err := b.input.Tidy()
		switch {
		case err != nil:
			problem := b.locate(err)
			problem.Fatal = !b.shown
			d.Problems = append(d.Problems, problem)
		case b.shown:
			const format = "no scene has the command boardwalk %s, so this block is only code"
			d.Problems = append(d.Problems, Problem{Line: b.first, Message: fmt.Sprintf(format, b.puzzle)})
		}
	}
	for _, s := range d.Scenes {
		if s.ownsBlock && s.Fault == nil && !s.block.used {
			const message = "no scene uses this block, since its own scene's command has an input too; leave that out"
			d.Problems = append(d.Problems, Problem{Line: s.block.first, Message: message})
		}
	}
}
