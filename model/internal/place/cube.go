package place

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"boardwalk/model/internal/flags"
	"boardwalk/solver/cube"
	"boardwalk/solver/text"
)

// Cube is the input of the Cube screens.
type Cube struct {
	Numbers cube.Corners
	Unique  bool
}

// Swap is two corners that exchange their numbers.
type Swap [2]int

func (r *Reader) cubePuzzle() Puzzle {
	c := &r.Place.Cube
	return Puzzle{
		Name: "cube", About: "Eight numbers on a cube, with equal opposite faces",
		Input: "NUMBERS", Example: "1 2 3 4 5 6 7 8", Modes: []Mode{Solve, Trace, Tree, Play},
		Flags:       []flags.Flag{flags.Switch("unique", "only one arrangement of each class", &c.Unique)},
		screenFlags: r.cubeScreenFlags(),
		readInput: func(_ context.Context, typed *string) (err error) {
			if typed != nil {
				c.Numbers, err = cube.Parse(*typed)
			}
			return err
		},
		writeInput: func() string { return strings.ReplaceAll(c.Numbers.String(), " ", ",") },
		readScreen: r.readSwaps,
	}
}

func (r *Reader) cubeScreenFlags() []flags.Flag {
	const lastCorner = int64(len(cube.Corners{}) - 1)
	g := &r.Place.Game
	cursor := flags.Number("cursor", "CORNER", "in Play, the corner under the cursor", 0, lastCorner,
		func(n int64) { g.Cursor = int(n) })
	held := flags.Number("held", "CORNER", "in Play, the corner that waits for a partner", 0, lastCorner,
		func(n int64) { g.Held = new(int(n)) })
	held.Write = func() string { return flags.IfSet(g.Held) }
	game := r.gameFlags("the corners that were swapped, as in 0,4/1,2", func() string {
		var pairs []string
		for _, swap := range g.Swaps {
			pairs = append(pairs, fmt.Sprintf("%d,%d", swap[0], swap[1]))
		}
		return strings.Join(pairs, "/")
	})
	cursor.Write = func() string { return flags.Unless(g.Cursor, 0) }
	return append(game, r.facesFlag(), cursor.Hidden(), held.Hidden())
}

// facePair names two opposite faces.
type facePair string

func (f facePair) String() string { return string(f) }

func (r *Reader) facesFlag() flags.Flag {
	var pairs []facePair
	for _, pair := range (cube.Corners{}).Pairs() {
		pairs = append(pairs, facePair(pair.Names[0]+"-"+pair.Names[1]))
	}
	p := &r.Place
	choose := func(pair facePair) { p.Faces = slices.Index(pairs, pair) }
	faces := flags.Table("faces", "in Solve, the faces to shade", pairs, choose)
	return faces.WrittenBy(func() string { return flags.Unless(pairs[p.Faces], pairs[0]) })
}

var swapText = regexp.MustCompile(`(?i)^a?([0-7])[,-]a?([0-7])$`)

func (r *Reader) readSwaps() error {
	for _, item := range listItems(r.moves) {
		corners := swapText.FindStringSubmatch(item)
		if corners == nil {
			return fmt.Errorf("--moves: %s is not two corners from 0 to 7, such as 0,4", text.Quote(item))
		}
		r.Place.Game.Swaps = append(r.Place.Game.Swaps, Swap{int(corners[1][0] - '0'), int(corners[2][0] - '0')})
	}
	return nil
}
