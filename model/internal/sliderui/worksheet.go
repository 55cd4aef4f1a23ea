package sliderui

import (
	"boardwalk/model/internal/sheet"
	"boardwalk/solver/exercise"
	"boardwalk/solver/slider"
	"boardwalk/views"
	"boardwalk/views/plain"
)

func mixedExercises(mixed exercise.Sheet) []sheet.Exercise {
	start := sheet.Drawing{
		Caption: "The start",
		Figure:  func() views.Figure { return views.SliderFigure(mixed.Puzzle.Start) },
		Text:    plain.Tiles(mixed.Puzzle.Start),
	}
	queue := sheet.Table{
		Columns: []sheet.Column{{Head: "the queue after these, front first", Share: 1}},
		Room:    2,
		Rows:    [][]string{{sheet.List(spacedBoards(mixed.Queue))}},
	}
	return []sheet.Exercise{{
		Title: "Run breadth first search",
		Task:  "The goal is " + mixed.Puzzle.Goal.Spaced() + ". Write the first states that are expanded.",
		Rules: []string{"The gap tries up, down, left, right, and a state that was seen is not queued again."},
		Parts: []sheet.Part{{
			Pictures: []sheet.Picture{{Drawing: start}},
			Beside:   true,
			Table:    sheet.Numbered("order", "state expanded", spacedBoards(mixed.Expanded)),
		}, {
			Table: queue,
			Blanks: []sheet.Blank{
				{Label: "The gap's moves on a shortest path to the goal", Answer: slider.Letters(mixed.Moves)},
			},
		}},
	}}
}

func spacedBoards(nodes []slider.Node) (boards []string) {
	for _, node := range nodes {
		boards = append(boards, node.Board.Spaced())
	}
	return boards
}
