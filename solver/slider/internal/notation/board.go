// Package notation reads the slider's boards in all the forms that people write them.
package notation

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"boardwalk/solver/text"
)

// Board is a board as it was read.
type Board struct {
	Shape
	Tiles []byte // row by row
}

// gap is the tile number of the empty cell.
const gap = 0

const boardExample = "a board looks like 413726580 or 4 1 3 / 7 2 6 / 5 8 _"

// Parse reads one board in any of the forms that people write. A flat list of
// tiles takes the given shape, or must make a square if that is zero.
func Parse(typed string, shape Shape) (Board, error) {
	var boards []Board
	for entry := range scan(typed, shape, false) {
		if entry.Err != nil {
			return Board{}, entry.Err
		}
		boards = append(boards, entry.Board)
		if len(boards) > 1 {
			return Board{}, errors.New("there is more than one board here; give one, or read many with --file")
		}
	}
	if len(boards) > 0 {
		return boards[0], nil
	}
	typed = strings.TrimSpace(typed)
	if typed == "" {
		return Board{}, errors.New("no board was given; " + boardExample)
	}
	return Board{}, notABoard(typed)
}

func notABoard(typed string) error {
	return fmt.Errorf("%s is not a board; %s", text.Quote(typed), boardExample)
}

// build makes a board from its rows, or from one row that lists every tile.
func build(rows []row, shape Shape) (Board, error) {
	rows = restoreGap(rows, shape)
	var cells []string
	for _, r := range rows {
		cells = append(cells, r.cells...)
	}
	tiles := make([]int, len(cells))
	for i, cell := range cells {
		tile, ok := tileOf(cell)
		if !ok {
			return Board{}, fmt.Errorf("%s is not a tile", text.Quote(cell))
		}
		tiles[i] = tile
	}
	found, err := shapeOf(rows, tiles, shape)
	if err != nil {
		return Board{}, err
	}
	if faults := tileFaults(tiles, found); faults != "" {
		return Board{}, errors.New(faults)
	}
	bytes := make([]byte, len(tiles))
	for i, tile := range tiles {
		bytes[i] = byte(tile)
	}
	return Board{found, bytes}, nil
}

func tileOf(cell string) (int, bool) {
	isGapMark := len(cell) == 1 && strings.Contains(gapMarks, cell)
	if isGapMark || strings.Trim(cell, "_") == "" {
		return gap, true
	}
	tile, err := strconv.Atoi(cell)
	return tile, err == nil && tile >= 0
}

func shapeOf(rows []row, tiles []int, given Shape) (Shape, error) {
	if len(rows) == 1 {
		return flatShape(tiles, given)
	}
	shape := Shape{len(rows), commonWidth(rows)}
	for i, r := range rows {
		if len(r.cells) != shape.Cols {
			message := fmt.Sprintf("row %d has %s, not %d", i+1, text.Count(len(r.cells), "tile"), shape.Cols)
			return shape, withFaults(message, tiles, shape)
		}
	}
	if given != (Shape{}) && given != shape {
		return shape, fmt.Errorf("the rows make a %s board, not %s", shape, given)
	}
	return shape, shape.check()
}

func flatShape(tiles []int, given Shape) (Shape, error) {
	shape := given
	if given == (Shape{}) {
		side := max(MinSide, int(math.Round(math.Sqrt(float64(len(tiles))))))
		shape = Shape{side, side}
	}
	switch {
	case shape.cells() == len(tiles) || shape.check() != nil:
		return shape, shape.check()
	case given != Shape{}:
		message := fmt.Sprintf("a %s board has %d tiles with the gap, not %d", shape, shape.cells(), len(tiles))
		return shape, withFaults(message, tiles, shape)
	}
	err := withFaults(text.Count(len(tiles), "tile")+" cannot make a square", tiles, shape)
	if tileFaults(tiles, Shape{1, len(tiles)}) == "" && len(tiles) > 4 {
		err = fmt.Errorf("%w (for a rectangle, split the rows with / or use --size)", err)
	}
	return shape, err
}

func withFaults(message string, tiles []int, shape Shape) error {
	if faults := tileFaults(tiles, shape); faults != "" {
		message += ": " + faults
	}
	return errors.New(message)
}

// tileFaults names the first repeated, extra and missing tile.
func tileFaults(tiles []int, shape Shape) string {
	if shape.cells() > MaxSide*MaxSide {
		return ""
	}
	counts := make([]int, shape.cells())
	var faults []string
	for _, tile := range tiles {
		if tile < len(counts) {
			counts[tile]++
		} else if faults == nil {
			faults = append(faults, fmt.Sprintf("tile %d is extra on a %s board", tile, shape))
		}
	}
	if tile := slices.IndexFunc(counts, func(n int) bool { return n > 1 }); tile >= 0 {
		faults = append(faults, tileName(tile)+" is repeated")
	}
	if tile := slices.Index(counts, 0); tile >= 0 {
		faults = append(faults, tileName(tile)+" is missing")
	}
	return text.List(faults, "and")
}

func tileName(tile int) string {
	if tile == gap {
		return "the gap"
	}
	return fmt.Sprintf("tile %d", tile)
}
