package views

import (
	"boardwalk/solver/slider"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/searchview"
	"boardwalk/views/internal/sliderview"
)

// SliderSolve is the Slider screen in Solve mode.
type SliderSolve sliderview.Solve

// SliderPlay is the Slider screen in Play mode.
type SliderPlay sliderview.Play

// SliderCompare is the Slider screen in Compare mode.
type SliderCompare sliderview.Compare

// SliderTruth is Compare mode's picture of a heuristic against the true distance.
type SliderTruth sliderview.Truth

func (s SliderTruth) body() scene.Scene   { return sliderview.Truth(s) }
func (s SliderSolve) body() scene.Scene   { return sliderview.Solve(s) }
func (s SliderPlay) body() scene.Scene    { return sliderview.Play(s) }
func (s SliderCompare) body() scene.Scene { return sliderview.Compare(s) }

// SliderTrace is the Slider screen in Trace mode.
type SliderTrace struct {
	Trace[slider.Snapshot]
	Rules     string
	OwnRules  string // for skipping and for ties, unless they are the usual ones
	ExplainH  bool
	Heuristic slider.Heuristic // the one to explain
}

func (s SliderTrace) body() scene.Scene {
	step := searchview.TraceScene[slider.Snapshot]{Trace: s.Trace}
	return sliderview.Trace{
		TraceScene: step, Rules: s.Rules, OwnRules: s.OwnRules, ExplainH: s.ExplainH, Heuristic: s.Heuristic,
	}
}

// SliderTree makes a slider search's tree ready to draw.
func SliderTree(t *slider.Tree) *SearchTree { return sliderview.Tree(t) }

// Depths is how many states lie at each distance from the goal, and where the start does.
type Depths = sliderview.Depths

// SliderFigure draws a board alone.
func SliderFigure(board slider.Board) Figure {
	return Figure{drawing: sliderview.BareBoard(board).Padded(2)}
}
