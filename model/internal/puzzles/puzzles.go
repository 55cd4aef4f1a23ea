// Package puzzles is the one list of the puzzles.
package puzzles

import (
	"context"
	"strings"

	"boardwalk/model/internal/cubeui"
	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/permuteui"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/puzzle"
	"boardwalk/model/internal/queensui"
	"boardwalk/model/internal/routeui"
	"boardwalk/model/internal/sliderui"
	"boardwalk/solver/search"
)

// All lists the puzzles in the order of their tabs.
var All = []puzzle.Entry{
	queensui.Entry,
	sliderui.Entry,
	permuteui.Entry,
	cubeui.Entry,
	routeui.Entry,
}

// Named finds a puzzle by its name.
func Named(name string) (puzzle.Entry, error) { return search.Pick("puzzle", name, All) }

// BlockTaker finds the puzzle that takes a deck's blocks of a language, which is its exact name.
func BlockTaker(language string) (place.BlockTaker, bool) {
	for _, entry := range All {
		if entry.Name == language {
			return entry.BlockTaker()
		}
	}
	return nil, false
}

// Opening is the screen that the app opens on when it is given none.
func Opening() place.Place { return All[0].Opening() }

// Read reads the arguments that open the app, without the program's name. It may search, as for --depth.
// The caller may have flags of its own among them.
func Read(ctx context.Context, words []string, own ...flags.Flag) (place.Place, error) {
	return ReadWith(ctx, place.NewReader(), words, own...)
}

// ReadWith is Read with a reader that the caller has prepared.
func ReadWith(ctx context.Context, r *place.Reader, words []string, own ...flags.Flag) (place.Place, error) {
	name := All[0].Name
	if len(words) > 0 && !strings.HasPrefix(words[0], "-") {
		name = words[0]
		words = words[1:]
	}
	entry, err := Named(name)
	if err != nil {
		return place.Place{}, err
	}
	return r.Read(ctx, entry.Syntax(r), words, own...)
}
