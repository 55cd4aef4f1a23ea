package sliderui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/place"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// parser reads and writes the puzzle's part of a place.
type parser struct {
	Part
	reader *place.Reader
	shape  slider.Shape // of a flat or random board

	// These wait, as they were typed, until the board is known.
	depth                          *int
	goal, searches, moves, logFile string
	noGoalHint                     bool
}

func newParser(r *place.Reader, part Part) *parser { return &parser{Part: part, reader: r} }

func (p *parser) Parsed() place.Part  { return p.Part }
func (p *parser) Flags() []flags.Flag { return options.Flags(p) }
func (p *parser) WriteInput() string  { return p.Problem.Start.String() }

func (p *parser) ReadInput(ctx context.Context, typed *string) error {
	if p.reader.File != "" && typed != nil {
		return errors.New("give a board or --file, not both")
	}
	if err := p.readGoal(typed); err != nil {
		return err
	}
	random := search.NewRandom(p.reader.Seed())
	switch {
	case p.depth != nil:
		return p.takeBoardAtDepth(ctx, typed, random)
	case p.reader.File != "":
		return nil
	case typed != nil:
		return p.takeBoard(*typed, random)
	case p.randomShape() != slider.Classic:
		goal, err := p.Goal.For(p.randomShape())
		if err != nil {
			return err
		}
		return p.setStart(slider.RandomSolvable(goal, random))
	}
	return p.setStart(p.Problem.Start)
}

func (p *parser) readGoal(start *string) error {
	if err := p.readValuesFile(); err != nil { // which may bring the goal
		return err
	}
	if p.goal == "" {
		return nil
	}
	goal, err := slider.ParseGoal(p.goal, p.shape)
	if err != nil && start != nil { // a flat goal may take its shape from the board's rows
		if board, boardErr := slider.Parse(*start, p.shape); boardErr == nil {
			goal, err = slider.ParseGoal(p.goal, board.Shape)
		}
	}
	if err != nil {
		return err
	}
	p.Goal = goal
	if shape := goal.Shape(); shape.Rows != shape.Cols { // a flat board could not otherwise take it
		p.shape = cmp.Or(p.shape, shape)
	}
	return nil
}

func (p *parser) randomShape() slider.Shape {
	return cmp.Or(p.shape, p.Goal.Shape(), slider.Classic)
}

// setStart makes a board the start, if the goal and the heuristics suit it.
func (p *parser) setStart(board slider.Board) error {
	s := &p.Setup
	for _, heuristic := range s.Field.Heuristics {
		if err := heuristic.Suits(board.Shape); err != nil {
			return err
		}
	}
	changed := *s
	if err := cmp.Or(changed.SetBoards(board, s.Goal), changed.checkValues()); err != nil {
		return err
	}
	*s = changed
	return nil
}

// takeBoard makes a typed or named board the start.
func (p *parser) takeBoard(typed string, random *search.Random) (err error) {
	board, named := slider.Named(typed, p.randomShape(), random)
	if !named {
		board, err = slider.Parse(typed, p.shape)
		if err != nil {
			return err
		}
	}
	if named && board.Shape != cmp.Or(p.shape, board.Shape) {
		const advice = "use random, or type a board"
		return fmt.Errorf("%s is a %s board, not %s; %s", text.Quote(typed), board.Shape, p.shape, advice)
	}
	if err := p.setStart(board); err != nil {
		return err
	}
	p.Typed = !named
	return nil
}

func (p *parser) takeBoardAtDepth(ctx context.Context, typed *string, random *search.Random) error {
	shape := p.randomShape()
	switch {
	case p.reader.File != "" || typed != nil && !strings.EqualFold(strings.TrimSpace(*typed), "random"):
		return errors.New("--depth makes a random board, so it takes no other; try random --depth 12 --seed 1")
	case !shape.Small():
		return fmt.Errorf("--depth works up to 3x3, where every distance is known, and not on %s", shape)
	}
	goal, err := p.Goal.For(shape)
	if err != nil {
		return err
	}
	board, err := randomAtDepth(ctx, goal, *p.depth, random)
	if err != nil {
		return err
	}
	return p.setStart(board)
}
