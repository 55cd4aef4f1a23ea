package cubeui

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/place"
	"boardwalk/solver/cube"
	"boardwalk/solver/text"
)

// parser reads and writes the puzzle's part of a place.
type parser struct {
	Part
	reader *place.Reader
	moves  string // as typed
}

func newParser(r *place.Reader, part Part) *parser { return &parser{Part: part, reader: r} }

func (p *parser) Parsed() place.Part { return p.Part }
func (p *parser) WriteInput() string { return strings.ReplaceAll(p.Numbers.String(), " ", ",") }

func (p *parser) ReadInput(_ context.Context, typed *string) (err error) {
	if typed != nil {
		p.Numbers, err = cube.Parse(*typed)
	}
	return err
}

func (p *parser) Flags() []flags.Flag {
	return []flags.Flag{flags.Switch("unique", "only one arrangement of each class", &p.Unique)}
}

func (p *parser) ScreenFlags() []flags.Flag {
	const lastCorner = int64(len(cube.Corners{}) - 1)
	cursor := flags.Number("cursor", "CORNER", "in Play, the corner under the cursor", 0, lastCorner,
		func(n int64) { p.Cursor = int(n) })
	held := flags.Number("held", "CORNER", "in Play, the corner that waits for a partner", 0, lastCorner,
		func(n int64) { p.Held = new(int(n)) })
	held.Write = func() string { return flags.IfSet(p.Held) }
	game := p.reader.GameFlags("the corners that were swapped, as in 0,4/1,2", &p.moves, func() string {
		var pairs []string
		for _, swap := range p.Swaps {
			pairs = append(pairs, fmt.Sprintf("%d,%d", swap[0], swap[1]))
		}
		return strings.Join(pairs, "/")
	})
	cursor.Write = func() string { return flags.Unless(p.Cursor, 0) }
	return append(game, p.facesFlag(), p.reader.AppMemoryFlag(), cursor.Hidden(), held.Hidden())
}

// facePair names two opposite faces.
type facePair string

func (f facePair) String() string { return string(f) }

func (p *parser) facesFlag() flags.Flag {
	var pairs []facePair
	for _, pair := range (cube.Corners{}).Pairs() {
		pairs = append(pairs, facePair(pair.Names[0]+"-"+pair.Names[1]))
	}
	choose := func(pair facePair) { p.Faces = slices.Index(pairs, pair) }
	faces := flags.Table("faces", "in Solve, the faces to shade", pairs, choose)
	return faces.WrittenBy(func() string { return flags.Unless(pairs[p.Faces], pairs[0]) })
}

var swapText = text.Pattern(`(?i)^a?([0-7])[,-]a?([0-7])$`)

func (p *parser) ReadScreen() error {
	for _, item := range place.ListItems(p.moves) {
		corners := swapText().FindStringSubmatch(item)
		if corners == nil {
			return fmt.Errorf("--moves: %s is not two corners from 0 to 7, such as 0,4", text.Quote(item))
		}
		p.Swaps = append(p.Swaps, Swap{int(corners[1][0] - '0'), int(corners[2][0] - '0')})
	}
	return nil
}
