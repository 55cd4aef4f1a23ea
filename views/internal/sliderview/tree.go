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

type sliderTree struct {
	*slider.Tree
	noteWidth int
}

// Tree makes a slider search's tree ready to draw.
func Tree(t *slider.Tree) *searchview.SearchTree {
	subject := sliderTree{Tree: t}
	subject.noteWidth = subject.widestNote()
	title := append([]string{t.Title}, t.Problem.OwnRules()...)
	if t.Result.Outcome == search.Stuck {
		title[0] += " (endless)"
	}
	discs := searchview.NewDiscMap(t.Tree, t.Disc(), subject)
	return searchview.NewPathTree(t.Tree, strings.Join(title, ", "), subject, discs)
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

func (s sliderTree) Legend() string { return "2↓ is tile 2 down" }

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

// PictureStyles are a board with lines between its tiles, and one without.
func (s sliderTree) PictureStyles() []picture.NodeStyle {
	style := s.LabelStyle()
	style.RootPicture = true
	style.Cards = true
	style.LabelWidth += len("tile ") // no legend stands beside boards
	style.CutLabel = func(parent tree.ID, slot uint8) string { return arrivalWithin(s.Cut(parent, slot), 0) }
	style.DrawPicture = func(a canvas.Area, _ tree.Moment, id tree.ID, face role.Role) {
		drawBoardCard(a, s.Board(id), face)
	}
	style.OrderWidth = len("#" + text.Number(s.Whole().Expansions()))
	style.Note = func(id tree.ID) string { return s.note(s.Node(id)) }
	style.NoteWidth = s.noteWidth
	style.Score = s.score()
	if style.Score != "" {
		style.DrawCut = func(a canvas.Area, parent tree.ID, slot uint8) string {
			cut := s.Cut(parent, slot)
			drawBoardCard(a, cut.Board, role.Discarded)
			return s.note(cut)
		}
	}
	lined, card := style, style
	card.Picture = CardSize(s.Problem.Start.Shape)
	lined.Picture = Tiles{Board: s.Problem.Start}.linedSize()
	return []picture.NodeStyle{lined, card}
}

// score names the number that the search goes by. It is empty if that is only the depth.
func (s sliderTree) score() string {
	switch {
	case s.Algorithm.Name == slider.Greedy.Name:
		return "h"
	case s.Algorithm.Name == slider.UniformCost.Name:
		return "g"
	case s.Algorithm.Informed:
		return searchview.SumScore
	}
	return ""
}

// note gives that number for a node.
func (s sliderTree) note(node slider.Node) string {
	g, h := strconv.Itoa(node.G), strconv.Itoa(node.H)
	switch s.score() {
	case "":
		return ""
	case "g":
		return "g=" + g
	case "h":
		return "h=" + h
	}
	weight := ""
	if s.Problem.Weight.IsSet() {
		weight = s.Problem.Weight.String()
	}
	return searchview.SumNote(g, weight, h, s.F(node).String())
}

// widestNote measures the first nodes and the last, and what they cut.
func (s sliderTree) widestNote() (width int) {
	const measured = 100
	for id := range tree.ID(s.Len()) {
		if id >= measured && int(id) < s.Len()-measured || s.score() == "" {
			continue
		}
		width = max(width, canvas.TextWidth(s.note(s.Node(id))))
		for _, branch := range s.Branches(id) {
			if branch.Child == tree.None {
				width = max(width, canvas.TextWidth(s.note(s.Cut(id, branch.Slot))))
			}
		}
	}
	return width
}

func (s sliderTree) BoundOf(root tree.ID) string {
	bound, _ := s.Bound(root)
	return bound.String()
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
	note := strings.TrimSpace(picture.OrderOf(m, id) + " " + s.note(s.Node(id)))
	if s.DepthOf(id) > 0 {
		moved = board.MovedTile(s.LastMove(id))
	} else if len(m.Roots) > 1 {
		note = strings.TrimSpace(s.rootName(id) + " " + note)
	}
	return vector.Column(1, tilesFigure(board, moved, 11), vector.Label(note, diagram.Small))
}
