package sliderview

import (
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/vector"
)

// namedBoard is a board that a question is about, under a word for it.
type namedBoard struct {
	name  string
	tiles Tiles
}

// VotePictures gives each choice its board if it is a state, and shows the boards that the question is about.
func (s Trace) VotePictures() (pictures scene.VotePictures) {
	question := s.Quiz.Question
	boards := s.boardsAskedAbout()
	if card := question.Choices[0].Card; card != nil && card.State != nil {
		boardOf := func(choice int) slider.Board { return s.State.Goal.Arranged(question.Choices[choice].Card.State) }
		pictures.Measure = Tiles{Board: s.State.Goal}.Measure
		pictures.OfChoice = func(a canvas.Area, choice int) {
			face := role.Tile
			if s.Quiz.Answered && choice == question.Answer {
				face = role.Settled
			}
			Tiles{Board: boardOf(choice), color: face}.Draw(a)
		}
		pictures.ChoiceFigure = func(choice int) vector.Drawing {
			return tilesFigure(boardOf(choice), slider.Gap, choiceTile)
		}
	}
	if boards != nil {
		pictures.Evidence = func(a canvas.Area) { drawNamedBoards(a, boards) }
		pictures.EvidenceFigure = func() vector.Drawing { return namedBoardsFigure(boards) }
	}
	return pictures
}

func (s Trace) boardsAskedAbout() []namedBoard {
	state, question := s.State, s.Quiz.Question
	plain := func(name string, board slider.Board) namedBoard {
		return namedBoard{name, Tiles{Board: board, color: role.Tile}}
	}
	switch {
	case question.Kind == search.AskH:
		board := Tiles{Board: state.Goal.Arranged(question.About), Goal: state.Goal}
		if !s.Quiz.Answered { // the tiles that are at home are for the class to find
			board.color = role.Tile
		}
		return []namedBoard{{"this board", board}, {"the goal", Tiles{Board: state.Goal, color: role.QuietTile}}}
	case question.Kind == search.AskWaiting:
		expanded := Tiles{Board: state.Current.Board, Goal: state.Goal}
		if state.Current.G > 0 { // which tells its parent
			expanded.Highlight = expanded.Board.MovedTile(state.Current.Move)
		}
		return []namedBoard{{"just expanded", expanded}}
	case question.About != nil:
		child := state.Goal.Arranged(question.About)
		moved := child.Tile(state.Current.Board.Find(slider.Gap))
		tiles := Tiles{Board: child, Goal: state.Goal, Highlight: moved}
		return []namedBoard{plain("the parent", state.Current.Board), {"the child", tiles}}
	case question.Choices[0].Mark == search.NoMark:
		return []namedBoard{plain("this state", state.Current.Board)}
	}
	return nil
}

// choiceTile is the side of a tile in a vote's figure.
const choiceTile = 22

func namedBoardsFigure(boards []namedBoard) vector.Drawing {
	figures := make([]vector.Drawing, len(boards))
	for i, board := range boards {
		figures[i] = diagram.Named(tilesFigure(board.tiles.Board, board.tiles.Highlight, choiceTile), board.name)
	}
	return vector.Row(choiceTile, figures...)
}

// drawNamedBoards sets boards side by side or one above another, whichever draws them larger.
func drawNamedBoards(a canvas.Area, boards []namedBoard) {
	const gap = 3
	count := len(boards)
	across := canvas.Size{W: (a.W+gap)/count - gap, H: a.H - 1}
	down := canvas.Size{W: a.W, H: a.H/count - 1}
	tiles := boards[0].tiles
	size := tiles.Measure(across)
	step := canvas.Size{W: size.W + max(gap, (a.W-count*size.W)/(count+1))}
	if stacked := tiles.Measure(down); stacked.H > size.H && stacked.H <= down.H || size.W > across.W {
		size = stacked
		step = canvas.Size{H: a.H / count}
	}
	a = a.Centered(canvas.Size{W: size.W + (count-1)*step.W + 2*gap, H: 1 + size.H + (count-1)*step.H})
	margin := (a.W - size.W - (count-1)*step.W) / 2
	for i, board := range boards {
		a.Part(i*step.W, i*step.H, size.W+2*margin, 1).Center(0, canvas.Bold(board.name))
		board.tiles.Draw(a.Part(margin+i*step.W, 1+i*step.H, size.W, size.H))
	}
}
