package views

import (
	"fmt"
	"strings"

	"boardwalk/solver/queens"
)

// classWidth is the room for four labelled boards in a row.
const classWidth = 4 * (len("Unique Solution") + 1)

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
		labels := []string{member.Label.String()}
		if first, second, ok := strings.Cut(labels[0], " + "); ok && slot.W < labelWidth+2 {
			labels = []string{first + " +", second}
			if slot.H == (size+1)/2+1 || slot.H == (size+3)/4+1 {
				labels = []string{"+ " + second} // it follows MIRRORED in its row
			}
		}
		board, label := plainBoard(member.Board, white), ink{fg: muted}
		if member.Label == chosen {
			board, label = plainBoard(member.Board, gold), ink{fg: accent, bold: true}
			labels[0] = "▸ " + labels[0]
		}
		height := (size + 1) / 2
		large := board.scale(Size{slot.W - 2, slot.H - 2}) > 0
		if large {
			height = board.measure(Size{slot.W - 2, slot.H - 2}).H
		} else if height >= slot.H || size >= slot.W {
			height = (size + 3) / 4
		}
		top := max(0, slot.H-height-2) / 2
		if picture := slot.part(0, top, slot.W, height); large {
			board.draw(picture.inset(1, 0))
		} else {
			board.drawSmall(picture)
		}
		for y, line := range labels {
			slot.center(top+height+y, span{line, label})
		}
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
	class := ""
	if s.Class > 0 {
		class = fmt.Sprintf("#%d ", s.Class)
	}
	head := fmt.Sprintf("m[%s] = %s%s", s.Board.Key(), class, s.Label)
	turned := fmt.Sprintf("turned %d° to the left", 90*s.Label.Turns())
	switch {
	case len(s.Board) > 20: // the key leaves no room for more
		return head + "."
	case s.Label == queens.Identity && len(s.Board) == 1:
		return head + ": the only board of its class."
	case s.Label == queens.Identity:
		return fmt.Sprintf("%s: the least of the %d boards in its class.", head, len(s.Members()))
	case !s.Label.Mirrored():
		return head + ": the unique solution, " + turned + "."
	case s.Label.Turns() == 0:
		return head + ": the unique solution, flipped top to bottom."
	}
	return head + ": the unique solution, flipped top to bottom, then " + turned + "."
}
