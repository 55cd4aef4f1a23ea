package queensview

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/searchview"
	"boardwalk/views/internal/vector"
)

type queensTree struct {
	queens.Tree
	rows []int // the row that each depth fills; nil if that differs from branch to branch
}

// Tree makes a queens search's tree ready to draw.
func Tree(t queens.Tree) *searchview.SearchTree {
	q := queensTree{Tree: t}
	if t.Tree != nil {
		q.rows = t.RowsInOrder()
	}
	return searchview.NewListingTree(t.Tree, t.Algorithm.Title, q)
}

func (q queensTree) LabelStyle() picture.NodeStyle {
	digits := len(strconv.Itoa(q.Problem.Size - 1))
	style := picture.NodeStyle{
		LabelWidth: digits,
		Label:      q.label,
		CutLabel:   func(_ tree.ID, col uint8) string { return strconv.Itoa(int(col)) },
		RootName:   func(tree.ID) string { return "start" },
		LevelName:  strconv.Itoa,
	}
	if q.rows == nil {
		style.LabelWidth = 2*digits + 1
	} else {
		style.LevelName = func(depth int) string { return fmt.Sprint("r", q.rows[min(depth, len(q.rows))-1]) }
	}
	return style
}

func (q queensTree) label(id tree.ID) string {
	queen := q.Queen(id)
	if q.rows == nil {
		return fmt.Sprintf("%d,%d", queen.Row, queen.Col)
	}
	return strconv.Itoa(queen.Col)
}

func (q queensTree) Legend() string {
	if q.rows == nil {
		return "a queen's row,column"
	}
	return "a number is that row's column"
}

func (q queensTree) LevelLegend() string {
	if q.rows == nil {
		return "a band for each queen placed, in any row"
	}
	return "a band for each row"
}

func (q queensTree) PictureStyles() (styles []picture.NodeStyle) {
	size := q.Problem.Size
	pictures := []canvas.Size{{W: 4 * size, H: 2 * size}, {W: 2 * size, H: size}, {W: size, H: (size + 1) / 2}}
	for _, picture := range pictures {
		style := q.LabelStyle()
		style.Picture = picture
		style.DrawPicture = func(a canvas.Area, _ tree.Moment, id tree.ID, color role.Role) {
			board := q.board(id, pieceRoles[color])
			board.NoAxes = true
			board.Draw(a)
		}
		styles = append(styles, style)
	}
	return styles
}

// pieceRoles is the role of a node's pieces, by the role that its label would have.
var pieceRoles = map[role.Role]role.Role{
	role.None:   role.OtherPiece,
	role.Good:   role.OtherPiece,
	role.Accent: role.Piece,
	role.Link:   role.RelatedPiece,
}

func (q queensTree) board(id tree.ID, color role.Role) Chessboard {
	return WithFixed(PlainBoard(q.Board(id), color), q.Problem.Fixed)
}

// DrawBoard shades the attacked squares of the free rows, which shows why a dead end is one.
func (q queensTree) DrawBoard(a canvas.Area, id tree.ID) {
	columns := q.Board(id)
	standing := columns.Queens()
	plain := q.board(id, role.Piece)
	Chessboard{Size: plain.Size, At: func(at queens.Square) Square {
		look := plain.At(at)
		if columns[at.Row] == queens.Empty {
			_, look.Threatened = at.Attacker(standing)
		}
		return look
	}}.Draw(a)
}

func (q queensTree) NodeFigure(_ tree.Moment, id tree.ID) vector.Drawing {
	side := min(max(48/float64(q.Problem.Size), 7), 12)
	return bareChessboard(q.board(id, role.Piece), side)
}

func (q queensTree) NodeSquares() int { return q.Problem.Size * q.Problem.Size }

func (q queensTree) Name(id tree.ID) string {
	const mostLabels = 8
	var labels []string
	for _, node := range q.Path(id, q.Problem.Size+1)[1:] {
		labels = append(labels, q.label(node))
	}
	switch {
	case len(labels) == 0:
		return "the start"
	case len(labels) > mostLabels:
		labels = append([]string{"…"}, labels[len(labels)-mostLabels/2:]...)
	}
	return strings.Join(labels, " ")
}

func (q queensTree) SaySolution(m tree.Moment, id tree.ID) scene.Sentence {
	board := q.Board(id)
	label := board.Label().String()
	key := text.Shorten(board.Key())
	number := text.Number(m.SolutionNumber(id))
	return scene.Say("%s is solution %s (%s), %s.", key, number, label, searchview.SayArrival(m, id)).
		Stress(search.Neutral, label)
}

func (q queensTree) WhyDeadEnd(id tree.ID) string {
	board := q.Board(id)
	standing := board.Queens()
	if first, second, clash := queens.Clash(standing); clash {
		return fmt.Sprintf("the queens in rows %d and %d share a diagonal", first.Row, second.Row)
	}
	for row, col := range board {
		safe := false
		for at := range board {
			_, attacked := queens.Square{Row: row, Col: at}.Attacker(standing)
			safe = safe || !attacked
		}
		if col == queens.Empty && !safe {
			return fmt.Sprintf("every square of row %d is attacked", row)
		}
	}
	return "the squares that the free rows have left cannot all be used together"
}

func (q queensTree) Class(solution tree.ID) (members []tree.ID) {
	for _, member := range (queens.Solution{Board: q.Board(solution)}).Members() {
		members = append(members, q.Find(member.Board))
	}
	return slices.DeleteFunc(members, func(id tree.ID) bool { return id == tree.None || id == solution })
}
