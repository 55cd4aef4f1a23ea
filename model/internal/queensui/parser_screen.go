package queensui

import (
	"errors"
	"fmt"
	"slices"

	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/place"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

func (p *parser) ScreenFlags() []flags.Flag {
	r := p.reader
	cursor := flags.Text("cursor", "SQUARE", "in Play, the square under the cursor", &p.cursor)
	cursor.Write = func() string { return flags.Unless(fmt.Sprintf("%d,%d", p.Cursor.Row, p.Cursor.Col), "0,0") }
	writeMoves := func() string { return queens.Pairs(p.Toggled) }
	return append(r.GameFlags("the squares where a queen was placed or lifted", &p.moves, writeMoves),
		flags.Switch("no-counts", "in Play, hide the counts and dead ends", &p.NoCounts),
		p.trialsFlag(),
		flags.Switch("growth", "in Compare, show only the growth chart", &p.Comparison.Growth),
		flags.Word("find", "in Compare, keep only the race to the first solution, or to all", &p.Comparison.Find,
			findFirst, findAll),
		cursor.Hidden(),
		flags.Switch("class", "in Solve and Tree, show the solution's class", &r.Place.Class),
		r.VersusFlag("forward-checking"))
}

// trialsFlag is shared by the app and the compare command.
func (p *parser) trialsFlag() flags.Flag {
	use := func(n int64) { p.Comparison.Trials = int(n) }
	return flags.Number("trials", "T", "in a comparison, run each random search T times", 1, queens.MaxTrials, use).
		WrittenBy(func() string { return flags.Unless(p.Comparison.Trials, 0) })
}

func (p *parser) ReadScreen() error {
	q := p.Setup
	size := q.Problem.Size
	if q.Algorithm.CommandOnly {
		const advice = "%s works from the command line only, as in boardwalk solve queens 1000 --algorithm %[1]s"
		return fmt.Errorf(advice, q.Algorithm.Name)
	}
	if err := p.checkTrials(); err != nil {
		return err
	}
	if p.Comparison.Find == findAll && !slices.ContainsFunc(q.Racers, isComplete) {
		return errors.New("--find all needs a search that finds them all, as in --algorithm backtracking")
	}
	// Each is read by itself, since queens that are played may attack each other.
	for _, item := range place.ListItems(p.moves) {
		squares, err := queens.ParseFixed(item, size)
		if err != nil {
			return fmt.Errorf("--moves: %w", err)
		}
		p.Toggled = append(p.Toggled, squares...)
	}
	if p.cursor != "" {
		squares, err := queens.ParseFixed(p.cursor, size)
		if err != nil {
			return fmt.Errorf("--cursor: %w", err)
		}
		p.Cursor = squares[0]
	}
	return p.checkVersus()
}

// checkTrials refuses trials that have nothing to run.
func (p *parser) checkTrials() error {
	switch {
	case p.Comparison.Trials == 0:
	case p.reader.Place.Mode != place.Compare:
		return errors.New("--trials is for a comparison, as in boardwalk queens 8 --mode compare --trials 1000")
	case len(queens.RandomSearches(p.Racers)) == 0:
		random := text.List(search.Names(queens.RandomSearches(queens.Racers())), "or")
		return fmt.Errorf("--trials needs a random search, since the others never vary; use --algorithm %s", random)
	}
	return nil
}

func (p *parser) checkVersus() error {
	if p.reader.Place.Tree.Versus == "" {
		return nil
	}
	other, err := search.Pick("algorithm", p.reader.Place.Tree.Versus, queens.Algorithms)
	if err != nil {
		return fmt.Errorf("--versus: %w", err)
	}
	if !other.Complete {
		return fmt.Errorf("--versus: %s is a local search, and keeps no tree; try forward-checking", other)
	}
	return nil
}
