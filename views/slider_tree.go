package views

import (
	"fmt"
	"strconv"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/figure"
	"boardwalk/views/internal/vector"
	"boardwalk/views/internal/widget"
)

type sliderTree struct{ *slider.Tree }

// SliderTree makes a slider search's tree ready to draw.
func SliderTree(t *slider.Tree) *SearchTree {
	subject := sliderTree{t}
	return newPathTree(t.Tree, t.Title, subject, newDiscMap(t.Tree, t.Disc(), subject))
}

// tileArrows shows the way that the tile slides, by the move of the gap.
var tileArrows = [...]string{slider.Up: "↓", slider.Down: "↑", slider.Left: "→", slider.Right: "←"}

func slideLabel(node slider.Node) string {
	return strconv.Itoa(node.Board.MovedTile(node.Move)) + tileArrows[node.Move]
}

func (s sliderTree) labelStyle() figure.NodeStyle {
	return figure.NodeStyle{
		LabelWidth: len(strconv.Itoa(s.Problem.Start.Cells()-1)) + 1,
		Label: func(id tree.ID) string {
			return slideLabel(slider.Node{Board: s.Board(id), Move: s.LastMove(id)})
		},
		CutLabel:  func(parent tree.ID, slot uint8) string { return slideLabel(s.Cut(parent, slot)) },
		RootName:  s.rootName,
		LevelName: text.Number[int],
	}
}

func (s sliderTree) legend() string { return "a tile, and the way it slides" }

func (s sliderTree) rootName(root tree.ID) string {
	if bound, deepening := s.Bound(root); deepening {
		return fmt.Sprint("bound ", bound)
	}
	if s.FromGoal(root) {
		return "goal"
	}
	return "start"
}

func (s sliderTree) rootKind() rootKind {
	if _, deepening := s.Bound(s.Roots[0]); deepening {
		return Rounds
	}
	if len(s.Roots) == 2 && s.FromGoal(s.Roots[1]) {
		return TwoEnds
	}
	return OneStart
}

func (s sliderTree) boardSize() canvas.Size { return figure.CardSize(s.Problem.Start.Shape) }

func (s sliderTree) nodeSquares() int { return s.Problem.Start.Cells() }

// pathCost is empty, since every move costs 1.
func (s sliderTree) pathCost(tree.Moment) string { return "" }

func (s sliderTree) costs(id tree.ID) []widget.Stat {
	node := s.Node(id)
	if !s.Algorithm.Informed {
		return []widget.Stat{widget.CountStat("Depth", node.G)}
	}
	return []widget.Stat{
		widget.CountStat("g, moves made", node.G),
		widget.CountStat("h, moves guessed", node.H),
		widget.KeyStat("f", s.F(node).String()),
	}
}

var cardColors = map[canvas.Color]canvas.Color{
	canvas.NoColor: canvas.DarkSquare, canvas.Good: canvas.HomeTile, canvas.Accent: canvas.Gold,
}

func (s sliderTree) pictureStyles() []figure.NodeStyle {
	style := s.labelStyle()
	style.Picture = figure.CardSize(s.Problem.Start.Shape)
	style.RootPicture = true
	style.DrawPicture = func(a canvas.Area, id tree.ID, color canvas.Color) {
		figure.DrawCard(a, s.Board(id), cardColors[color])
	}
	style.Note = s.note
	style.NoteWidth = len("#" + text.Number(s.Whole().Expansions()))
	if s.Algorithm.Informed {
		oddH := s.Node(s.Roots[0]).H | 1 // which a weight of 1.5 gives a fraction
		widestF := s.F(slider.Node{G: s.Depth, H: oddH})
		style.NoteWidth += len(" f=" + widestF.String())
	}
	return []figure.NodeStyle{style}
}

// note gives a node's place in the order of expansion, and its f.
func (s sliderTree) note(m tree.Moment, id tree.ID) string {
	order := ""
	if place := m.ExpansionOrder(id); place > 0 {
		order = "#" + text.Number(place)
	}
	switch {
	case !s.Algorithm.Informed:
		return order
	case order != "":
		order += " "
	}
	return fmt.Sprintf("%sf=%s", order, s.F(s.Node(id)))
}

func (s sliderTree) drawBoard(a canvas.Area, id tree.ID) {
	tiles := figure.Tiles{Board: s.Board(id), Goal: s.Problem.Goal}
	if s.DepthOf(id) > 0 {
		tiles.Highlight = tiles.Board.MovedTile(s.LastMove(id))
	}
	tiles.Draw(a)
}

func (s sliderTree) name(id tree.ID) string {
	node := s.Node(id)
	name := "this state"
	switch {
	case node.G == 0 && s.FromGoal(id):
		return "the goal"
	case node.G == 0:
		if bound, deepening := s.Bound(id); deepening {
			return fmt.Sprint("the start, with the bound at ", bound, ",")
		}
		return "the start"
	case node.Board.Small():
		name = node.Board.Spaced()
	}
	if s.Algorithm.Informed {
		return fmt.Sprintf("%s (g = %s, h = %d)", name, text.Number(node.G), node.H)
	}
	return fmt.Sprintf("%s (depth %s)", name, text.Number(node.G))
}

func (s sliderTree) saySolution(m tree.Moment, _ tree.ID) sentence {
	path, expanded := text.Count(pathMoves(m), "move"), text.Count(m.Expansions(), "state")
	if s.rootKind() == TwoEnds {
		met := "The two searches meet"
		return say("%s here, on a path of %s, after expanding %s.", met, path, expanded).stress(search.Good, met)
	}
	if weight := s.Problem.Weight; weight.IsSet() && s.Algorithm.Weighs {
		const format = "This is the goal, %s away, found after expanding %s. " +
			"The path is not surely shortest, but at most %s times that."
		return say(format, path, expanded, weight).stress(search.Good, "the goal")
	}
	return say("This is the goal, %s away, found after expanding %s.", path, expanded).
		stress(search.Good, "the goal")
}

func (s sliderTree) whyDeadEnd(tree.ID) string {
	return "parity shows that it has no solution, so nothing is searched"
}

func (s sliderTree) nodeFigure(m tree.Moment, id tree.ID) vector.Drawing {
	board := s.Board(id)
	moved := slider.Gap
	note := s.note(m, id)
	if s.DepthOf(id) > 0 {
		moved = board.MovedTile(s.LastMove(id))
	} else if len(m.Roots) > 1 {
		note = strings.TrimSpace(s.rootName(id) + " " + note)
	}
	return vector.Column(1, diagram.Tiles(board, moved, 11), vector.Label(note, diagram.Small))
}
