package routeui

import (
	"context"
	"errors"

	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/place"
	"boardwalk/solver/route"
)

// parser reads and writes the puzzle's part of a place.
type parser struct {
	part
	reader *place.Reader

	// These wait, as they were typed, until the map is known.
	typed           route.Options
	nodes           int
	moves, cursorAt string
}

func newParser(r *place.Reader, p part) *parser { return &parser{part: p, reader: r} }

func (p *parser) Parsed() place.Part  { return p.part }
func (p *parser) Flags() []flags.Flag { return options.Flags(p) }

func (p *parser) WriteInput() string {
	if p.source.isNamed() || p.inBlock {
		return p.source.name
	}
	return p.Map.String()
}

func (p *parser) ReadInput(_ context.Context, typed *string) error {
	switch {
	case p.reader.File != "" && typed != nil:
		return errors.New("give a map or --file, not both")
	case p.reader.File != "":
		return nil
	case typed == nil && p.reader.Block != nil:
		return p.takeBlock(p.reader.Block().(*block))
	case typed == nil:
		typed = new(romaniaName)
	}
	m, from, err := read(*typed, p.typed, func() *route.Map { return route.Random(p.nodes, p.reader.Seed()) })
	if err != nil {
		return err
	}
	p.Map = m
	p.source = from
	return p.checkMap()
}

// takeFile reads the map from the text of --file. Standard input cannot be read again, so it is no source.
func (p *parser) takeFile(contents string) (err error) {
	p.Map, err = route.Read(contents, p.typed)
	p.source = source{}
	if p.reader.File != "-" {
		p.source = source{file: p.reader.File, Options: p.typed}
	}
	return err
}

func (p *parser) checkMap() error {
	if err := p.Map.CheckEnds(); err != nil {
		return err
	}
	return p.Check()
}
