package sliderui

import (
	"fmt"
	"strings"

	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/place"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

func (p *parser) ScreenFlags() []flags.Flag {
	const usage = "in Solve, a row for each, as in bfs,astar:misplaced:w=2,dfs:d=20"
	searches := flags.Text("searches", "LIST", usage, &p.searches)
	searches.Write = func() string {
		var names []string
		for _, s := range p.Searches {
			names = append(names, s.Spelling(p.Problem))
		}
		return strings.Join(names, ",")
	}
	row := flags.Number("row", "R", "in Solve, the selected row, from 1", 1, 1000, func(n int64) { p.Row = int(n - 1) })
	shownCase := flags.Number("case", "K", "with --truth, the case on show, from 1", 1, 1000,
		func(n int64) { p.Case = int(n - 1) })
	writeMoves := func() string { return slider.Letters(p.Slides) }
	game := p.reader.GameFlags("the moves of the gap, as in ULDR", &p.moves, writeMoves)
	return append(game,
		searches,
		place.LogFlag(&p.logFile),
		p.reader.VersusFlag("astar:misplaced"),
		row.WrittenBy(func() string { return flags.Unless(p.Row+1, 1) }),
		flags.Switch("explain-h", "in Solve, Trace and Play, show each tile's share of h", &p.ExplainH),
		flags.Switch("truth", "in Compare, set h against the true distance of every board", &p.Truth),
		shownCase.WrittenBy(func() string { return flags.Unless(p.Case+1, 1) }),
		flags.Switch("no-goal-hint", "do not name another goal that the board could reach", &p.noGoalHint).Hidden())
}

func (p *parser) ReadScreen() (err error) {
	p.Typed = p.Typed && !p.noGoalHint
	if shape := p.Problem.Start.Shape; p.Truth && !shape.Small() {
		return fmt.Errorf("--truth works up to 3x3, where every distance is known, and not on %s", shape)
	}
	for typed := range strings.FieldsFuncSeq(p.searches, func(r rune) bool { return r == ',' }) {
		s, err := ParseSearch(typed, p.Problem)
		if err != nil {
			return fmt.Errorf("--searches: %w", err)
		}
		p.Searches = append(p.Searches, s)
	}
	if err := p.checkVersus(); err != nil {
		return err
	}
	if p.Slides, err = parseSlides(p.moves, p.Problem.Start); err != nil {
		return err
	}
	return p.readLog()
}

func parseSlides(typed string, board slider.Board) ([]slider.Move, error) {
	var moves []slider.Move
	for _, letter := range strings.ToUpper(strings.Join(place.ListItems(strings.ReplaceAll(typed, ",", " ")), "")) {
		index := strings.IndexRune(slider.Order{}.String(), letter)
		if index < 0 {
			quoted := text.Quote(string(letter))
			return nil, fmt.Errorf("--moves: %s is not a move; give the gap's, such as ULDR", quoted)
		}
		move := slider.Move(index)
		next, legal := board.Slide(move)
		if !legal {
			return nil, fmt.Errorf("--moves: move %d, %s, takes the gap off the board", len(moves)+1, move)
		}
		board = next
		moves = append(moves, move)
	}
	return moves, nil
}

func (p *parser) checkVersus() error {
	if p.reader.Place.Tree.Versus == "" {
		return nil
	}
	if _, err := ParseSearch(p.reader.Place.Tree.Versus, p.Problem); err != nil {
		return fmt.Errorf("--versus: %w", err)
	}
	return nil
}
