package deck

import (
	"fmt"
	"math"
	"strings"

	"boardwalk/model/internal/cmdline"
	"boardwalk/model/internal/place"
	"boardwalk/solver/text"
)

// Command is the line that opens a place on any terminal.
func Command(p place.Place) string { return "boardwalk " + cmdline.Join(p.WithoutTerminal().Words()) }

// NewScene is a screen that is to be kept.
type NewScene struct {
	Command string

	// These are set if the command leaves its input to a block.
	block  place.BlockText
	puzzle string
	inline func() string // the command with the input in it
}

// SceneOf writes a place as a scene. It refuses an input that no deck has room for.
func SceneOf(p place.Place) (NewScene, error) {
	taker, takes := p.Part.(place.BlockTaker)
	if !takes {
		return NewScene{Command: Command(p)}, nil
	}
	written, rest, needed := taker.InBlock()
	if !needed {
		return NewScene{Command: Command(p), puzzle: p.Puzzle()}, nil
	}
	if size := int64(len(written.Lines)); size > largest {
		input := strings.ToLower(p.Part.About().Input)
		const refusal = "this %s cannot be kept: it takes %s, and %w"
		return NewScene{}, fmt.Errorf(refusal, input, text.Bytes(size), errOversized)
	}
	inline := p
	inline.Part = taker.Inline()
	p.Part = rest
	return NewScene{Command(p), written, p.Puzzle(), func() string { return Command(inline) }}, nil
}

// suitedTo returns the scene as it goes at the end of a deck. It needs no block if the nearest one holds the
// same input, and gets none in a deck that says that it is of format 1, which stays true.
func (s NewScene) suitedTo(d Deck) (NewScene, error) {
	for _, b := range d.blocks {
		if b.puzzle != s.puzzle || !b.shown {
			continue
		}
		if _, err := b.input.Tidy(); err != nil { // so it was written as code, and this scene would hide it
			const format = "its block of code on line %d would be taken for an input of %s; " +
				"mend it, or name another language, such as text"
			return s, fmt.Errorf(format, b.first, b.puzzle)
		}
	}
	if s.inline == nil {
		return s, nil
	}
	if nearest := d.blocks.above(s.puzzle, math.MaxInt); nearest != nil {
		if lines, err := nearest.input.Tidy(); err == nil && lines == s.block.Lines {
			return NewScene{Command: s.Command}, nil
		}
	}
	if d.format == firstFormat {
		return NewScene{Command: s.inline()}, nil
	}
	return s, nil
}

var markup = text.Pattern("[\\\\`*_\\[\\]<>&#$]")

func (s NewScene) markdown(title string) string {
	written := "## " + markup().ReplaceAllString(title, `\$0`) + "\n"
	if s.inline != nil {
		info := s.puzzle + " " + strings.ReplaceAll(text.Safe(s.block.Title), "`", "'")
		written += "```" + strings.TrimSpace(info) + "\n" + s.block.Lines + "\n```\n"
	}
	return written + "```\n" + s.Command + "\n```\n"
}
