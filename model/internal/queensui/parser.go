package queensui

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/place"
	"boardwalk/solver/queens"
)

// parser reads and writes the puzzle's part of a place.
type parser struct {
	Part
	reader *place.Reader
	// ownLimit is set by a command whose limit on the size is not that of the search.
	ownLimit func() (size int, advice string)

	// These wait, as they were typed, until the size is known.
	fixed         []string
	start         *string
	moves, cursor string
}

func newParser(r *place.Reader, part Part) *parser { return &parser{Part: part, reader: r} }

func (p *parser) Parsed() place.Part  { return p.Part }
func (p *parser) Flags() []flags.Flag { return options.Flags(p) }
func (p *parser) WriteInput() string  { return strconv.Itoa(p.Problem.Size) }

func (p *parser) ReadInput(_ context.Context, typed *string) (err error) {
	q := &p.Setup
	q.Problem.Seed = p.reader.Seed()
	if typed != nil {
		err = p.readSize(*typed)
	} else {
		err = p.sizeFromStart()
	}
	if err != nil {
		return err
	}
	if p.fixed != nil {
		q.Problem.Fixed, err = queens.ParseFixed(strings.Join(p.fixed, " "), q.Problem.Size)
		if err != nil {
			return fmt.Errorf("--fixed: %w", err)
		}
	}
	if p.start != nil {
		if err := q.SetStart(*p.start); err != nil {
			return fmt.Errorf("--start: %w", err)
		}
	}
	return q.Counting.Kernel.Check()
}

func (p *parser) readSize(typed string) (err error) {
	q := &p.Setup
	first, rest, more := strings.Cut(typed, " ")
	switch {
	case more && p.fixed != nil: // --fixed b4 d5, without quotes
		typed = first
		p.fixed = append(p.fixed, rest)
	case more && p.start != nil: // --start 1 3 0 2, likewise
		typed = first
		*p.start += " " + rest
	}
	most, advice := p.largestSize()
	q.Problem.Size, err = queens.ParseSize(typed, most)
	if err != nil && advice != "" {
		return fmt.Errorf("%w; %s", err, advice)
	}
	return err
}

// sizeFromStart lets a start board give the size, where none was typed. SetStart reports a bad board.
func (p *parser) sizeFromStart() error {
	if p.start == nil {
		return nil
	}
	if board, _ := queens.ParseBoard(*p.start, p.Problem.Size); board != nil {
		return p.readSize(fmt.Sprint(len(board)))
	}
	return nil
}

// largestSize is the limit of what will be done with the board. Its advice, if any, ends a refusal.
func (p *parser) largestSize() (size int, advice string) {
	switch {
	case p.ownLimit != nil:
		return p.ownLimit()
	case p.reader.ForApp && p.Algorithm.MaxSize > queens.MaxSize:
		return queens.MaxSize, "the app draws no larger one, so use boardwalk solve queens for that"
	case p.reader.ForApp:
		return queens.MaxSize, ""
	}
	size = p.Algorithm.MaxSize
	for _, racer := range p.Racers {
		size = min(size, racer.MaxSize)
	}
	return size, ""
}
