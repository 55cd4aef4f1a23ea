package views

import (
	"fmt"
	"strings"

	"boardwalk/solver/queens"
	"boardwalk/views/plain"
)

// classWidth is the room for four labelled boards in a row.
const classWidth = 4 * len("> Mirror + 090")

// classHeight is the room for two rows of boards with their labels.
func classHeight(size, width int) int {
	if size > 16 || 4*(size+1) > width {
		return 2 * ((size+3)/4 + 2)
	}
	return 2 * ((size+1)/2 + 2)
}

func classTitle(s queens.Solution) string {
	if s.Class == 0 {
		return "Class"
	}
	return fmt.Sprintf("Class #%d", s.Class)
}

// drawClass draws every board of a solution's class, the turns in one row and the mirrors in the next.
func drawClass(a area, solution queens.Solution, replay *queens.Symmetry) {
	members := solution.Members()
	columns := min(4, len(members))
	rows := (len(members) + columns - 1) / columns
	size, chosen := len(solution.Board), solution.Label
	if replay != nil {
		chosen = image(solution, *replay).Label()
	}
	for i, member := range members {
		slot := a.part(i%columns*a.W/columns, i/columns*(a.H/rows), a.W/columns, a.H/rows)
		board, label := plainBoard(member.Board, white), dim(member.Label.String())
		if slot.W < labelWidth+3 {
			label.text = strings.Replace(label.text, "+ Rotated", "+", 1)
		}
		if slot.W < len("> Unique Solution") {
			label.text = strings.NewReplacer(" Solution", "", "Mirrored", "Mirror").Replace(label.text)
		}
		if member.Label == chosen {
			board, label = plainBoard(member.Board, gold), loud(accent, "▸ "+label.text)
		}
		board.bare = true
		room := Size{slot.W - 2, slot.H - 1}
		picture := board.measure(room)
		if picture.H > room.H || picture.W >= slot.W {
			picture = Size{(size + 1) / 2, (size + 3) / 4}
		}
		heading, below := slot.centered(Size{slot.W, picture.H + 1}).splitTop(1)
		heading.center(0, label)
		board.draw(below.centered(picture))
	}
}

func image(solution queens.Solution, wanted queens.Symmetry) queens.Board {
	for symmetry, board := range solution.Board.Least().Images {
		if symmetry == wanted {
			return board
		}
	}
	return solution.Board
}

// replayBoard shows one queen in another colour, so that the eye can follow the turn.
func replayBoard(solution queens.Solution, step queens.Symmetry) chessboard {
	size := len(solution.Board)
	followed := queens.Square{Col: solution.Board.Least()[0]}
	if step.Mirrored() {
		followed.Row = size - 1
	}
	for range step.Turns() {
		followed = queens.Square{Row: size - 1 - followed.Col, Col: followed.Row}
	}
	return withFixed(plainBoard(image(solution, step), gold), []queens.Square{followed})
}

func replaySentence(solution queens.Solution, step queens.Symmetry) string {
	key := "m[" + image(solution, step).Key() + "]"
	switch {
	case step == queens.Identity:
		return "Start from the unique solution, " + key + "."
	case step.Turns() == 0:
		return fmt.Sprintf("Flip the unique solution top to bottom: %s, %s.", step, key)
	}
	return fmt.Sprintf("Turn it a quarter to the left: %s, %s.", step, key)
}

func labelSentence(s queens.Solution) string {
	head := plain.Label(s)
	turned := fmt.Sprintf("turned %d° left", 90*s.Label.Turns())
	const original = "the unique solution"
	switch {
	case len(s.Board) > 20: // the key leaves no room for more
		return head + "."
	case s.Label == queens.Identity && len(s.Board) == 1:
		return head + ": the only board of its class."
	case s.Label == queens.Identity:
		return fmt.Sprintf("%s: the least of the %d boards in its class.", head, len(s.Members()))
	case !s.Label.Mirrored():
		return head + ": " + original + " " + turned + "."
	case s.Label.Turns() == 0:
		return head + ": " + original + " flipped top to bottom."
	}
	return head + ": flipped, then " + turned + "."
}
