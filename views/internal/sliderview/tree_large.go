package sliderview

import (
	"strings"

	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/searchview"
)

// LargeStyles set the number that the search goes by in numerals, beside each board or under it.
func (s sliderTree) LargeStyles() []picture.NodeStyle {
	if s.score() == "" || s.RootKind() != searchview.OneStart {
		return nil
	}
	styles := s.PictureStyles()
	lined, card := styles[0], styles[1]
	return []picture.NodeStyle{
		s.withScoreBeside(lined, canvas.TallNumerals),
		s.withScoreBeside(lined, canvas.MediumNumerals),
		s.withScoreUnder(lined, canvas.MediumNumerals),
		s.withScoreBeside(card, canvas.MediumNumerals),
		s.withScoreUnder(card, canvas.MediumNumerals),
	}
}

// scoreOf is the number in which a node's note ends.
func (s sliderTree) scoreOf(id tree.ID, face role.Role) canvas.Span {
	note := s.note(s.Node(id))
	return canvas.BoldTinted(picture.WritingFor(face), note[strings.LastIndex(note, "=")+1:])
}

func (s sliderTree) scoreWidth(numerals canvas.Numerals) (width int) {
	for id := range tree.ID(s.Len()) {
		width = max(width, numerals.Width(s.scoreOf(id, role.None)))
	}
	return width
}

func (s sliderTree) withScoreBeside(style picture.NodeStyle, numerals canvas.Numerals) picture.NodeStyle {
	board, drawBoard := style.Picture, style.DrawPicture
	style.Picture = canvas.Size{W: board.W + s.scoreWidth(numerals), H: max(board.H, numerals.Rows())}
	style.DrawPicture = func(a canvas.Area, m tree.Moment, id tree.ID, face role.Role) {
		drawBoard(a.Part(0, 0, board.W, board.H), m, id, face)
		numerals.Write(a, board.W+1, s.scoreOf(id, face))
	}
	return style
}

func (s sliderTree) withScoreUnder(style picture.NodeStyle, numerals canvas.Numerals) picture.NodeStyle {
	board, drawBoard := style.Picture, style.DrawPicture
	style.Picture = canvas.Size{W: max(board.W, s.scoreWidth(numerals)-1), H: board.H + numerals.Rows()}
	style.DrawPicture = func(a canvas.Area, m tree.Moment, id tree.ID, face role.Role) {
		top, rest := a.SplitTop(board.H)
		drawBoard(top.Centered(board), m, id, face)
		numerals.Center(rest, s.scoreOf(id, face))
	}
	return style
}
