package routeui

import (
	"path/filepath"

	"boardwalk/model/internal/place"
	"boardwalk/solver/route"
)

// block is a map that stands in a deck. It is read once for each set of flags, however many scenes use it.
type block struct {
	place.BlockText
	readings map[route.Options]reading
}

type reading struct {
	of  *route.Map
	err error
}

// NewBlock makes Route a puzzle that takes a block.
func (part) NewBlock(written place.BlockText) place.Block {
	return &block{written, map[route.Options]reading{}}
}

// InBlock writes any map but a built-in one, with its ends and its diagonals.
func (p part) InBlock() (place.BlockText, place.Part, bool) {
	if p.source.name != "" {
		return place.BlockText{}, p, false
	}
	written := place.BlockText{Title: p.source.label, Lines: p.Map.Text()}
	if p.source.file != "" {
		written.Title = filepath.Base(p.source.file)
	}
	p.source = source{}
	p.inBlock = true
	return written, p, true
}

// Inline returns the part whose words hold the map itself, and name no file.
func (p part) Inline() place.Part {
	p.source = source{}
	return p
}

func (b *block) read(options route.Options) (*route.Map, error) {
	r, known := b.readings[options]
	if !known {
		r.of, r.err = route.Read(b.Lines, options)
		b.readings[options] = r
	}
	return r.of, r.err
}

func (b *block) Tidy() (string, error) {
	m, err := b.read(route.Options{})
	if err != nil {
		return "", err
	}
	return m.Text(), nil
}

// takeBlock shares one map among scenes that only move its ends, unless the block has none of its own.
func (p *parser) takeBlock(b *block) error {
	m, err := b.read(route.Options{Directed: p.typed.Directed, Diagonal: p.typed.Diagonal})
	if err == nil {
		m, err = m.WithEnds(p.typed.Start, p.typed.Goals)
	} else {
		m, err = b.read(p.typed)
	}
	if err != nil {
		return err
	}
	p.Map = m
	p.source = source{label: b.Title}
	return p.checkMap()
}
