package permuteui

import (
	"context"

	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/place"
	"boardwalk/solver/permute"
)

// parser reads and writes the puzzle's part of a place. The text is all there is to it.
type parser struct {
	Part
	reader *place.Reader
}

func newParser(r *place.Reader, part Part) *parser { return &parser{Part: part, reader: r} }

func (p *parser) Flags() []flags.Flag       { return nil }
func (p *parser) ScreenFlags() []flags.Flag { return []flags.Flag{p.reader.AppMemoryFlag()} }
func (p *parser) ReadScreen() error         { return nil }
func (p *parser) WriteInput() string        { return p.Items.String() }
func (p *parser) Parsed() place.Part        { return p.Part }

func (p *parser) ReadInput(_ context.Context, typed *string) (err error) {
	if typed != nil {
		p.Items, err = permute.Parse(*typed)
	}
	return err
}
