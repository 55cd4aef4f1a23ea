package place

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

func (r *Reader) readSlider(ctx context.Context, typed *string) error {
	if r.File != "" && typed != nil {
		return errors.New("give a board or --file, not both")
	}
	if err := r.readGoal(typed); err != nil {
		return err
	}
	random := search.NewRandom(r.Seed())
	switch {
	case r.depth != nil:
		return r.takeBoardAtDepth(ctx, typed, random)
	case r.File != "":
		return nil
	case typed != nil:
		return r.TakeBoard(*typed, random)
	case r.randomShape() != slider.Classic:
		goal, err := r.Place.Slider.Goal.For(r.randomShape())
		if err != nil {
			return err
		}
		return r.SetStart(slider.RandomSolvable(goal, random))
	}
	return r.SetStart(r.Place.Slider.Problem.Start)
}

func (r *Reader) readGoal(start *string) error {
	if r.goal == "" {
		return nil
	}
	goal, err := slider.ParseGoal(r.goal, r.Shape)
	if err != nil && start != nil { // a flat goal may take its shape from the board's rows
		if board, boardErr := slider.Parse(*start, r.Shape); boardErr == nil {
			goal, err = slider.ParseGoal(r.goal, board.Shape)
		}
	}
	if err != nil {
		return err
	}
	r.Place.Slider.Goal = goal
	if shape := goal.Shape(); shape.Rows != shape.Cols { // a flat board could not otherwise take it
		r.Shape = cmp.Or(r.Shape, shape)
	}
	return nil
}

func (r *Reader) randomShape() slider.Shape {
	return cmp.Or(r.Shape, r.Place.Slider.Goal.Shape(), slider.Classic)
}

// SetStart makes a board the start, if the goal and the heuristics suit it.
func (r *Reader) SetStart(board slider.Board) error {
	s := &r.Place.Slider
	for _, heuristic := range s.Field.Heuristics {
		if err := heuristic.Suits(board.Shape); err != nil {
			return err
		}
	}
	return s.SetBoards(board, s.Goal)
}

// TakeBoard makes a typed or named board the start.
func (r *Reader) TakeBoard(typed string, random *search.Random) (err error) {
	board, named := slider.Named(typed, r.randomShape(), random)
	if !named {
		board, err = slider.Parse(typed, r.Shape)
		if err != nil {
			return err
		}
	}
	if named && board.Shape != cmp.Or(r.Shape, board.Shape) {
		const advice = "use random, or type a board"
		return fmt.Errorf("%s is a %s board, not %s; %s", text.Quote(typed), board.Shape, r.Shape, advice)
	}
	if err := r.SetStart(board); err != nil {
		return err
	}
	r.Place.Slider.Typed = !named
	return nil
}

func (r *Reader) takeBoardAtDepth(ctx context.Context, typed *string, random *search.Random) error {
	shape := r.randomShape()
	switch {
	case r.File != "" || typed != nil && !strings.EqualFold(strings.TrimSpace(*typed), "random"):
		return errors.New("--depth makes a random board, so it takes no other; try random --depth 12 --seed 1")
	case !shape.Small():
		return fmt.Errorf("--depth works up to 3x3, where every distance is known, and not on %s", shape)
	}
	goal, err := r.Place.Slider.Goal.For(shape)
	if err != nil {
		return err
	}
	board, err := slider.TakeCensus(ctx, goal).Random(*r.depth, random)
	if err != nil {
		return err
	}
	return r.SetStart(board)
}
