package place

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"boardwalk/model/internal/flags"
	"boardwalk/solver/queens"
	"boardwalk/solver/queens/count"
	"boardwalk/solver/queens/index"
)

// WholeUpTo is the largest size whose solutions the app keeps all of without asking.
const WholeUpTo = 14

// Queens is the input of the Queens screens.
type Queens struct {
	Problem   queens.Problem
	Algorithm queens.Algorithm
	Unique    bool
	Racers    []queens.Algorithm // for a comparison
	Counting  count.Options
}

// Indexed reports whether the solutions are too many to keep, but can be read from an index.
func (q Queens) Indexed() bool {
	size := q.Problem.Size
	return q.Algorithm.Ordered && len(q.Problem.Fixed) == 0 && size > WholeUpTo && size <= index.Largest
}

func (r *Reader) queensPuzzle() Puzzle {
	return Puzzle{
		Name: "queens", About: "N-Queens, with its symmetry labels", Input: "SIZE", Example: "8", Modes: everyMode,
		Flags:       append(r.queensFlags(), r.localSearchFlags()...),
		screenFlags: r.queensScreenFlags(),
		readInput:   r.readQueens,
		writeInput:  func() string { return strconv.Itoa(r.Place.Queens.Problem.Size) },
		readScreen:  r.readQueensScreen,
	}
}

func (r *Reader) queensFlags() []flags.Flag {
	q := &r.Place.Queens
	algorithm := namesFlag(r, "algorithm", "the search", queens.Algorithms, func(named []queens.Algorithm) {
		q.Algorithm = named[0]
		q.Racers = named
	})
	algorithm.Write = func() string {
		if r.Place.Mode == Compare {
			return flags.Unless(joinNames(q.Racers), joinNames(queens.Racers()))
		}
		return flags.Unless(q.Algorithm.Name, queens.Backtracking.Name)
	}
	fixed := flags.Flag{
		Name: "fixed", Value: "SQUARES", Usage: `queens that stay where they are: "b4 d5", or "4,1 3,3" as row,column`,
		Read: func(typed string) error {
			r.fixed = append(r.fixed, typed)
			return nil
		},
		Write: func() string { return queens.Pairs(q.Problem.Fixed) },
	}
	return []flags.Flag{
		algorithm,
		fixed,
		threadsFlag("how many threads count, index or run trials", &q.Counting.Threads),
		flags.Table("kernel", "the code that counts", count.Kernels, func(k count.Kernel) { q.Counting.Kernel = k }),
		flags.Switch("unique", "only one solution of each class", &q.Unique),
		memoryFlag(&q.Problem.Memory),
	}
}

func (r *Reader) queensScreenFlags() []flags.Flag {
	p := &r.Place
	cursor := flags.Text("cursor", "SQUARE", "in Play, the square under the cursor", &r.cursor)
	cursor.Write = func() string {
		size := p.Queens.Problem.Size
		return flags.Unless(fmt.Sprintf("%d,%d", p.Game.Cursor/size, p.Game.Cursor%size), "0,0")
	}
	writeMoves := func() string { return queens.Pairs(p.Game.Toggled) }
	game := r.gameFlags("the squares where a queen was placed or lifted", writeMoves)
	game = append(game, flags.Switch("no-counts", "in Play, hide the counts and dead ends", &p.Game.NoCounts))
	game = append(game, r.comparisonFlags()...)
	class := flags.Switch("class", "in Solve and Tree, show the solution's class", &p.Class)
	return append(game, cursor.Hidden(), class, r.versusFlag("forward-checking"))
}

func (r *Reader) readQueens(_ context.Context, typed *string) (err error) {
	q := &r.Place.Queens
	q.Problem.Seed = r.Seed()
	if typed != nil {
		err = r.readSize(*typed)
	} else {
		err = r.sizeFromStart()
	}
	if err != nil {
		return err
	}
	if r.fixed != nil {
		q.Problem.Fixed, err = queens.ParseFixed(strings.Join(r.fixed, " "), q.Problem.Size)
		if err != nil {
			return fmt.Errorf("--fixed: %w", err)
		}
	}
	if r.start != nil {
		if err := q.SetStart(*r.start); err != nil {
			return fmt.Errorf("--start: %w", err)
		}
	}
	return q.Counting.Kernel.Check()
}

func (r *Reader) readSize(typed string) (err error) {
	q := &r.Place.Queens
	first, rest, more := strings.Cut(typed, " ")
	switch {
	case more && r.fixed != nil: // --fixed b4 d5, without quotes
		typed = first
		r.fixed = append(r.fixed, rest)
	case more && r.start != nil: // --start 1 3 0 2, likewise
		typed = first
		*r.start += " " + rest
	}
	most := q.Algorithm.MaxSize
	for _, racer := range q.Racers {
		most = min(most, racer.MaxSize)
	}
	advice := ""
	if r.LargestQueens != nil {
		most, advice = r.LargestQueens()
	}
	q.Problem.Size, err = queens.ParseSize(typed, most)
	if err != nil && advice != "" {
		return fmt.Errorf("%w; %s", err, advice)
	}
	return err
}

// LargestDrawn is the largest queens board of the app and its figures, whatever the search can do.
func (r *Reader) LargestDrawn() (size int, advice string) {
	if r.Place.Queens.Algorithm.MaxSize > queens.MaxSize {
		advice = "the app draws no larger one, so use boardwalk solve queens for that"
	}
	return queens.MaxSize, advice
}

func (r *Reader) readQueensScreen() error {
	q := r.Place.Queens
	size := q.Problem.Size
	if q.Algorithm.CommandOnly {
		const advice = "%s works from the command line only, as in boardwalk solve queens 1000 --algorithm %[1]s"
		return fmt.Errorf(advice, q.Algorithm.Name)
	}
	if err := r.Place.CheckTrials(); err != nil {
		return err
	}
	// Each is read by itself, since queens that are played may attack each other.
	for _, item := range listItems(r.moves) {
		squares, err := queens.ParseFixed(item, size)
		if err != nil {
			return fmt.Errorf("--moves: %w", err)
		}
		r.Place.Game.Toggled = append(r.Place.Game.Toggled, squares...)
	}
	if r.cursor != "" {
		squares, err := queens.ParseFixed(r.cursor, size)
		if err != nil {
			return fmt.Errorf("--cursor: %w", err)
		}
		r.Place.Game.Cursor = squares[0].Row*size + squares[0].Col
	}
	return r.checkQueensVersus()
}
