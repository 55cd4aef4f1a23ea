package queensview

import (
	"fmt"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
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
func drawClass(a canvas.Area, solution queens.Solution, replay *queens.Symmetry) {
	members := solution.Members()
	columns := classColumns(a.Size, len(members), len(solution.Board))
	rows := (len(members) + columns - 1) / columns
	size := len(solution.Board)
	chosen := solution.Label
	if replay != nil {
		chosen = imageOf(solution, *replay).Label()
	}
	unchosen := role.OtherPiece
	if a.Mono() || a.ASCII() {
		unchosen = role.RelatedPiece // the other role would get an attacker's sign
	}
	for i, member := range members {
		slot := a.Part(i%columns*a.W/columns, i/columns*(a.H/rows), a.W/columns, a.H/rows)
		board := PlainBoard(member.Board, unchosen)
		label := canvas.Dim(symmetryName(member.Label, slot.W))
		if member.Label == chosen {
			board = PlainBoard(member.Board, role.Piece)
			label = canvas.BoldTinted(role.Accent, "▸ "+label.Text)
		}
		board.NoAxes = true
		room := canvas.Size{W: slot.W - 2, H: slot.H - 1}
		picture := board.Measure(room)
		if picture.H > room.H || picture.W >= slot.W {
			picture = canvas.Size{W: (size + 1) / 2, H: (size + 3) / 4}
		}
		heading, below := slot.Centered(canvas.Size{W: slot.W, H: picture.H + 1}).SplitTop(1)
		heading.Center(0, label)
		board.Draw(below.Centered(picture))
	}
}

// classColumns is four, which keeps the turns in one row, unless two make the boards larger or their labels whole.
func classColumns(room canvas.Size, members, size int) int {
	if members <= 2 {
		return members
	}
	scale := func(columns int) int {
		slot := canvas.Size{W: room.W/columns - 2, H: room.H/(members/columns) - 1}
		return Chessboard{Size: size, NoAxes: true}.Scale(slot)
	}
	narrow := room.W < classWidth && room.H/(members/2) > (size+1)/2
	if scale(2) > scale(4) || narrow {
		return 2
	}
	return 4
}

// symmetryName is the handout's label, or a shorter form of it if that and its marker would not fit a width.
func symmetryName(s queens.Symmetry, width int) string {
	narrow := width < len("> Unique Solution")
	turnedMirror := s.Mirrored() && s.Turns() > 0
	cramped := width < len("> Mirror + 090")
	switch {
	case cramped && turnedMirror:
		return fmt.Sprintf("Mir+%03d", 90*s.Turns())
	case cramped && s.Turns() > 0:
		return fmt.Sprintf("Rot %03d", 90*s.Turns())
	case narrow && s == queens.Identity:
		return "Unique"
	case narrow && turnedMirror:
		return fmt.Sprintf("Mirror + %03d", 90*s.Turns())
	case width < labelWidth+3 && turnedMirror:
		return fmt.Sprintf("Mirrored + %03d", 90*s.Turns())
	}
	return s.String()
}

func imageOf(solution queens.Solution, wanted queens.Symmetry) queens.Board {
	for symmetry, board := range solution.Board.Least().Images {
		if symmetry == wanted {
			return board
		}
	}
	return solution.Board
}

// replayBoard is the unique solution's own board, flipped and turned. One corner is marked for the eye to follow.
func replayBoard(solution queens.Solution, step queens.Symmetry, m *scene.Motion[queens.Symmetry]) Chessboard {
	size := len(solution.Board)
	var corner queens.Square
	if step.Mirrored() {
		corner.Row = size - 1
	}
	for range step.Turns() {
		corner = queens.Square{Row: size - 1 - corner.Col, Col: corner.Row}
	}
	unmarked := PlainBoard(imageOf(solution, step), role.Piece)
	board := unmarked
	board.Inverted = (corner.Row+corner.Col)%2 == 1 // the marked corner is always a light square
	board.At = func(at queens.Square) Square {
		look := unmarked.At(at)
		look.Cursor = at == corner
		return look
	}
	if m == nil {
		return board
	}
	return board.Turning(turnToward(step, *m))
}

// turnToward is what is left of the way to a symmetry. The flip is of the unique solution,
// so a board that has made three quarter turns first makes the fourth.
func turnToward(step queens.Symmetry, m scene.Motion[queens.Symmetry]) Turn {
	left := 1 - m.Progress
	switch {
	case step.Turns() > 0:
		return Turn{Quarter: left}
	case m.From == queens.Identity:
		return Turn{Flip: left}
	}
	return Turn{Quarter: max(0, 2*left-1), Flip: min(1, 2*left)}
}

// mapKey is a board as the handout's map writes it.
func mapKey(board queens.Board) string { return "m[" + board.Key() + "]" }

func replaySentence(solution queens.Solution, step queens.Symmetry) scene.Sentence {
	key := mapKey(imageOf(solution, step))
	var said scene.Sentence
	switch {
	case step == queens.Identity:
		said = scene.Say("Start from the unique solution, %s.", key)
	case step.Turns() == 0:
		said = scene.Say("Flip the unique solution top to bottom: %s, %s.", step, key)
	default:
		said = scene.Say("Turn it a quarter to the left: %s, %s.", step, key)
	}
	return said.Stress(search.Neutral, key)
}

func labelSentence(s queens.Solution) scene.Sentence {
	said := scene.Say("%s: %s.", plain.Label(s), explainLabel(s))
	if len(s.Board) > 20 { // the key leaves no room for more
		said = scene.Say("%s.", plain.Label(s))
	}
	return said.Stress(search.Neutral, mapKey(s.Board))
}

func explainLabel(s queens.Solution) string {
	turned := fmt.Sprintf("turned %d° left", 90*s.Label.Turns())
	switch {
	case s.Label == queens.Identity && len(s.Board) == 1:
		return "the only board of its class"
	case s.Label == queens.Identity:
		return fmt.Sprintf("the least of the %d boards in its class", len(s.Members()))
	case !s.Label.Mirrored():
		return "the unique solution " + turned
	case s.Label.Turns() == 0:
		return "the unique solution flipped top to bottom"
	}
	return "flipped, then " + turned
}
