package queensview

import (
	"slices"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/vector"
)

// VotePictures is the board that a question is about, with each choice's letter on its square.
func (q queensStep) VotePictures() scene.VotePictures {
	if q.asksForChild() {
		return scene.VotePictures{Evidence: q.drawParents, EvidenceFigure: q.parentsFigure}
	}
	board := q.voteBoard()
	figure := func() vector.Drawing { return chessboardFigure(board) }
	return scene.VotePictures{Evidence: board.Draw, Measure: board.Measure, EvidenceFigure: figure}
}

func (q queensStep) asksForChild() bool {
	return q.State.Breeding != nil && q.Quiz.Question.About != nil
}

// drawParents draws the two boards that are about to be crossed, each with its cut.
func (q queensStep) drawParents(a canvas.Area) {
	for i, parent := range q.State.Breeding.Parents {
		PlainBoard(parent.Board, role.Piece).DrawCut(a.Part(i*a.W/2, 0, a.W/2, a.H), q.askedCut())
	}
}

func (q queensStep) parentsFigure() vector.Drawing {
	var boards []vector.Drawing
	for i, name := range []string{"Parent A", "Parent B"} {
		board := smallBoard(PlainBoard(q.State.Breeding.Parents[i].Board, role.Piece))
		share := float64(q.askedCut()) / float64(len(q.State.Board))
		boards = append(boards, diagram.Named(cutAbove(board, share), name))
	}
	return vector.Row(18, boards...)
}

// askedCut is how many rows the child takes from its first parent.
func (q queensStep) askedCut() int { return q.squareOf(q.Quiz.Question.About[0]).Row }

func (q queensStep) markOf(at queens.Square) int { return at.Row*len(q.State.Board) + at.Col }

func (q queensStep) squareOf(mark int) queens.Square {
	size := len(q.State.Board)
	return queens.Square{Row: mark / size, Col: mark % size}
}

// isAbout reports whether the question points to a square.
func (q queensStep) isAbout(at queens.Square) bool {
	return slices.Contains(q.Quiz.Question.About, q.markOf(at))
}

func (q queensStep) voteBoard() Chessboard {
	s := q.State
	switch {
	case s.Breeding != nil:
		return q.mutationBoard()
	case s.Cooling != nil && q.Quiz.Question.Kind != search.AskH:
		return annotated(conflictBoard(s.Board, s.Fixed, nil), func(at queens.Square, look *Square) {
			markMove(s.From, s.At, at, look)
		})
	case q.Quiz.Question.Kind == search.AskH:
		var lines map[queens.Square]string
		if q.Quiz.Answered {
			lines = attackLines(s.Board)
		}
		return conflictBoard(s.Board, s.Fixed, lines)
	case s.History != nil:
		return annotated(conflictBoard(s.Board, s.Fixed, nil), q.putLetter)
	}
	standing := WithFixed(PlainBoard(s.Board, role.Piece), s.Fixed)
	switch {
	case s.Walk != nil:
		return annotated(standing, q.markSettledRows())
	case q.Quiz.Question.Kind == search.AskWhy:
		return annotated(standing, q.markRefusal)
	case q.Quiz.Question.Kind == search.AskSafe:
		return annotated(standing, q.markSafeSquares)
	}
	return annotated(standing, q.markNextSquares)
}

// putLetter gives a choice's square its letter.
func (q queensStep) putLetter(at queens.Square, look *Square) {
	isHere := func(choice search.Choice) bool { return choice.Mark == q.markOf(at) }
	if choice := slices.IndexFunc(q.Quiz.Question.Choices, isHere); choice >= 0 {
		look.Letter = scene.ChoiceLetter(choice)
		look.Background = scene.LetterGround(q.Quiz, choice)
	}
}

// markNextSquares shows what a complete search knows: the squares that are crossed out or tried, and an arc's supports.
func (q queensStep) markNextSquares(at queens.Square, look *Square) {
	s := q.State
	isFree := s.Board[at.Row] == queens.Empty
	_, attacked := at.Attacker(s.Board.Queens())
	switch {
	case q.isAbout(at) && s.Arcs != nil && q.Quiz.Question.Choices[0].Card.Terms == nil:
		*look = Square{Background: role.Support, Mark: canvas.BoldTinted(role.OnDark, "●")}
	case q.isAbout(at):
		*look = Square{Threatened: true, Crossed: true}
	case isFree && s.Domains != nil && !s.Domains.Has(at):
		*look = Square{Threatened: true, Mark: canvas.Tinted(role.OnDark, "×")}
	case isFree && s.Domains == nil && q.Quiz.Answered:
		look.Threatened = attacked
	}
	q.putLetter(at, look)
}

// markRefusal points to the square that is ruled out, and with the answer draws the line of its attacker.
func (q queensStep) markRefusal(at queens.Square, look *Square) {
	refused := q.squareOf(q.Quiz.Question.About[0])
	attacker, attacked := refused.Attacker(q.State.Board.Queens())
	switch {
	case at == refused:
		*look = Square{Letter: "?", Background: role.CursorSquare}
	case !q.Quiz.Answered || !attacked:
	case at == attacker:
		look.Queen = role.Attacker
	case StrokeBetween(attacker, refused, at) != "":
		look.Line = StrokeBetween(attacker, refused, at)
		look.Threatened = true
	}
}

// markSafeSquares lights the row that is asked about, and with the answer tells its safe squares from the others.
func (q queensStep) markSafeSquares(at queens.Square, look *Square) {
	switch {
	case !q.isAbout(at):
	case !q.Quiz.Answered:
		look.Background = checkered(at, role.CursorSquare, role.Selection)
		look.Mark = canvas.BoldTinted(role.OnDark, "?")
	case q.State.Board.ConflictsAt(at) > 0:
		*look = Square{Threatened: true, Crossed: true}
	default:
		*look = Square{Background: role.Support, Mark: canvas.BoldTinted(role.OnDark, "✓")}
	}
}

// markSettledRows sets apart the rows whose places the walk has settled. A fixed queen's row is no place of it.
func (q queensStep) markSettledRows() func(queens.Square, *Square) {
	var rows []int
	for row := range q.State.Board {
		if !slices.ContainsFunc(q.State.Fixed, func(fixed queens.Square) bool { return fixed.Row == row }) {
			rows = append(rows, row)
		}
	}
	settled := rows[:len(q.State.Walk.Path)]
	return func(at queens.Square, look *Square) {
		if slices.Contains(settled, at.Row) {
			look.Background = checkered(at, role.FirstPartLight, role.FirstPartDark)
		}
	}
}

// mutationBoard is the child of genetic search, with the move that it is about to undergo.
func (q queensStep) mutationBoard() Chessboard {
	child := q.State.Breeding.Child.Board
	to := q.squareOf(q.Quiz.Question.Choices[0].Mark)
	return annotated(conflictBoard(child, q.State.Fixed, nil), func(at queens.Square, look *Square) {
		markMove(queens.Square{Row: to.Row, Col: child[to.Row]}, to, at, look)
	})
}
