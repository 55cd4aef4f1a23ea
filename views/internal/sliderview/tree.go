package sliderview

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
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/searchview"
	"boardwalk/views/internal/vector"
	"boardwalk/views/internal/widget"
)

type sliderTree struct{ *slider.Tree }

// Tree makes a slider search's tree ready to draw.
func Tree(t *slider.Tree) *searchview.SearchTree {
	subject := sliderTree{t}
	title := append([]string{t.Title}, t.Problem.OwnRules()...)
	if t.Result.Outcome == search.Stuck {
		title[0] += " (endless)"
	}
	discs := searchview.NewDiscMap(t.Tree, t.Disc(), subject)
	return searchview.NewPathTree(t.Tree, strings.Join(title, ", "), subject, discs)
}

// tileArrows shows the way that the tile slides, by the move of the gap.
var tileArrows = [...]string{slider.Up: "↓", slider.Down: "↑", slider.Left: "→", slider.Right: "←"}

func slideLabel(node slider.Node) string {
	return strconv.Itoa(node.Board.MovedTile(node.Move)) + tileArrows[node.Move]
}

func (s sliderTree) LabelStyle() picture.NodeStyle {
	return picture.NodeStyle{
		LabelWidth: len(strconv.Itoa(s.Problem.Start.Cells()-1)) + 1,
		Label: func(id tree.ID) string {
			return slideLabel(slider.Node{Board: s.Board(id), Move: s.LastMove(id)})
		},
		CutLabel:  func(parent tree.ID, slot uint8) string { return slideLabel(s.Cut(parent, slot)) },
		RootName:  s.rootName,
		LevelName: text.Number[int],
	}
}

func (s sliderTree) Legend() string { return "a tile, and the way it slides" }

func (s sliderTree) rootName(root tree.ID) string {
	if bound, deepening := s.Bound(root); deepening {
		return fmt.Sprint("bound ", bound)
	}
	if s.FromGoal(root) {
		return "goal"
	}
	return "start"
}

func (s sliderTree) RootKind() searchview.RootKind {
	if _, deepening := s.Bound(s.Roots[0]); deepening {
		return searchview.Rounds
	}
	if len(s.Roots) == 2 && s.FromGoal(s.Roots[1]) {
		return searchview.TwoEnds
	}
	return searchview.OneStart
}

func (s sliderTree) BoardSize() canvas.Size { return CardSize(s.Problem.Start.Shape) }

func (s sliderTree) NodeSquares() int { return s.Problem.Start.Cells() }

// PathCost is empty, since every move costs 1.
func (s sliderTree) PathCost(tree.Moment) string { return "" }

func (s sliderTree) Costs(id tree.ID) []widget.Stat {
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

var cardRoles = map[role.Role]role.Role{
	role.None: role.QuietTile, role.Good: role.Settled, role.Accent: role.Current,
}

func (s sliderTree) PictureStyles() []picture.NodeStyle {
	style := s.LabelStyle()
	style.Picture = CardSize(s.Problem.Start.Shape)
	style.RootPicture = true
	style.DrawPicture = func(a canvas.Area, _ tree.Moment, id tree.ID, color role.Role) {
		drawBoardCard(a, s.Board(id), cardRoles[color])
	}
	style.Note = s.note
	style.NoteWidth = len("#" + text.Number(s.Whole().Expansions()))
	if s.Algorithm.Informed {
		oddH := s.Node(s.Roots[0]).H | 1 // which a weight of 1.5 gives a fraction
		widestF := s.F(slider.Node{G: s.Depth, H: oddH})
		style.NoteWidth += len(" f=" + widestF.String())
	}
	return []picture.NodeStyle{style}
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

func (s sliderTree) DrawBoard(a canvas.Area, id tree.ID) {
	tiles := Tiles{Board: s.Board(id), Goal: s.Problem.Goal}
	if s.DepthOf(id) > 0 {
		tiles.Highlight = tiles.Board.MovedTile(s.LastMove(id))
	}
	tiles.Draw(a)
}

func (s sliderTree) Name(id tree.ID) string {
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

func (s sliderTree) SaySolution(m tree.Moment, _ tree.ID) scene.Sentence {
	path, expanded := text.Count(searchview.PathMoves(m), "move"), text.Count(m.Expansions(), "state")
	if s.RootKind() == searchview.TwoEnds {
		met := "The two searches meet"
		return scene.Say("%s here, on a path of %s, after expanding %s.", met, path, expanded).Stress(search.Good, met)
	}
	if s.Result.Proved() && !s.Result.Shortest() {
		const format = "This is the goal, %s away, found after expanding %s. " +
			"The search's own bound shows that no path is shorter."
		return scene.Say(format, path, expanded).Stress(search.Good, "the goal")
	}
	if weight := s.Problem.Weight; weight.IsSet() && !s.Result.LosesPromise() {
		const format = "This is the goal, %s away, found after expanding %s. " +
			"The path is not surely shortest, but at most %s times that."
		return scene.Say(format, path, expanded, weight).Stress(search.Good, "the goal")
	}
	return scene.Say("This is the goal, %s away, found after expanding %s.", path, expanded).
		Stress(search.Good, "the goal")
}

func (s sliderTree) WhyDeadEnd(tree.ID) string {
	if !s.Result.ByParity {
		return "its state had been expanded before, so it was dropped"
	}
	return "parity shows that it has no solution, so nothing is searched"
}

func (s sliderTree) NodeFigure(m tree.Moment, id tree.ID) vector.Drawing {
	board := s.Board(id)
	moved := slider.Gap
	note := s.note(m, id)
	if s.DepthOf(id) > 0 {
		moved = board.MovedTile(s.LastMove(id))
	} else if len(m.Roots) > 1 {
		note = strings.TrimSpace(s.rootName(id) + " " + note)
	}
	return vector.Column(1, tilesFigure(board, moved, 11), vector.Label(note, diagram.Small))
}
