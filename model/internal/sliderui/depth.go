package sliderui

import (
	"context"
	"fmt"
	"strings"
	"sync"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
)

// censuses keeps the searches that --depth needs, so that a deck of many such scenes opens as quickly as one of few.
// Goals that have the gap in one cell differ only in the names of their tiles, and share a census.
var censuses = struct {
	sync.Mutex
	taken map[gapCell]goalCensus
}{taken: map[gapCell]goalCensus{}}

type gapCell struct {
	shape slider.Shape
	cell  int
}

type goalCensus struct {
	goal slider.Board
	slider.Census
}

// randomAtDepth returns a board at exactly a depth from a goal: the one that the goal's own census would give.
func randomAtDepth(ctx context.Context, goal slider.Board, depth int, random *search.Random) (slider.Board, error) {
	census := censusLike(ctx, goal)
	board, err := census.Random(depth, random)
	if err != nil {
		return slider.Board{}, err
	}
	var renamed strings.Builder
	for _, tile := range board.Tiles() {
		fmt.Fprint(&renamed, goal.Tile(census.goal.Find(tile)), " ")
	}
	return slider.Parse(renamed.String(), goal.Shape)
}

func censusLike(ctx context.Context, goal slider.Board) goalCensus {
	censuses.Lock()
	defer censuses.Unlock()
	key := gapCell{goal.Shape, goal.Find(0)}
	census, ok := censuses.taken[key]
	if !ok {
		census = goalCensus{goal, slider.TakeCensus(ctx, goal)}
	}
	if census.isWhole() {
		censuses.taken[key] = census
	}
	return census
}

// isWhole reports whether the search reached half of all the boards, and so was not stopped.
func (c goalCensus) isWhole() bool {
	boards := int64(1)
	for cells := range int64(c.goal.Cells()) {
		boards *= cells + 1
	}
	var reached int64
	for _, states := range c.States {
		reached += states
	}
	return 2*reached == boards
}
