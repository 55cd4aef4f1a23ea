package queensview

import (
	"fmt"

	"boardwalk/solver/queens"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// geneticTrace is genetic search: the population, and the two parents beside their child.
type geneticTrace struct{ localTrace }

func (g geneticTrace) Headline() []widget.Stat {
	best := widget.KeyStat("Best score", "-")
	if g.filled() {
		best.Value = fmt.Sprintf("%d of %d", g.State.Board.Score(), g.State.Board.BestScore())
	}
	return []widget.Stat{best, widget.CountStat("Children", g.State.Counter("moves"))}
}

const (
	familySize     = 3 // two parents and a child
	populationSize = 8
	populationRows = populationSize + 2 // of the list, with its pane
)

func (g geneticTrace) Panes(view scene.View) []scene.Pane {
	size := len(g.State.Board)
	family := scene.BoardPane(g.drawFamily, func(room canvas.Size) canvas.Size {
		slot := portraitRoom(room)
		one := Chessboard{Size: size}.largestIn(slot).Measure(slot)
		return canvas.Size{W: familySize*(one.W+1) - 1, H: one.H + portraitRows}
	})
	if view.Projected && view.Chosen == nil { // the other panes have only what the family leaves
		family.Least = family.Measure(canvas.Size{W: view.Room.W, H: view.Room.H - 1})
	}
	population := scene.Pane{
		Name: scene.Frontier, Draw: g.drawPopulationList, Weight: 2,
		Least: canvas.Size{W: 20, H: populationRows}, Most: canvas.Size{W: 60, H: populationRows},
	}
	strip := canvas.Size{W: populationSize*(2*size+2) + widget.PaneMargin.W, H: size + 1 + widget.PaneMargin.H}
	if view.Roomy() && strip.W <= view.Room.W {
		population.Draw = g.drawPopulationBoards
		population.Least = strip
		population.Most = canvas.Size{H: strip.H}
	}
	return []scene.Pane{
		family,
		g.CodePane(view, "").ShownIf(!view.Projected),
		population,
		g.chartPane("Least h"),
		scene.CountsPane(view, g.Headline()).
			ShownIf(view.Projected || view.Roomy()),
	}
}

// role names the part that a board of the population has in this step.
func (g geneticTrace) role(member queens.Individual) canvas.Span {
	switch breeding := g.State.Breeding; member.Born {
	case breeding.Parents[0].Born:
		return canvas.BoldTinted(role.Good, "A")
	case breeding.Parents[1].Born:
		return canvas.BoldTinted(role.Bad, "B")
	case breeding.Child.Born:
		return canvas.BoldTinted(role.Accent, "new")
	}
	return canvas.Span{}
}

func (g geneticTrace) populationPane(a canvas.Area) canvas.Area {
	title, note := "Safe pairs", fmt.Sprint("of ", g.State.Board.BestScore())
	if a.W > scene.SideWidth {
		title, note = "Population", "safe pairs, out "+note
	}
	a = widget.Pane(a, title, note)
	if len(g.State.Breeding.Population) == 0 {
		a.Message("None yet.")
	}
	return a
}

func (g geneticTrace) drawPopulationList(a canvas.Area) { g.drawScores(g.populationPane(a)) }

// drawScores gives each board a row: its columns, its score, its role, and a bar if there is room.
func (g geneticTrace) drawScores(a canvas.Area) {
	best := g.State.Board.BestScore()
	scoreWidth := len(text.Number(best))
	const roleWidth = len(" new ")
	keyWidth := 0
	for _, member := range g.State.Breeding.Population {
		keyWidth = max(keyWidth, len(member.Board.Key()))
	}
	keyWidth = min(keyWidth, a.W-scoreWidth-roleWidth)
	for y, member := range g.State.Breeding.Population {
		key := member.Board.Key()
		if len(key) > keyWidth {
			key = key[:max(0, keyWidth-1)] + "…"
		}
		score := canvas.PadLeft(text.Number(member.Score), scoreWidth)
		end := a.Write(0, y, canvas.Normal(canvas.PadRight(key, keyWidth)+" "), canvas.Bold(score))
		a.Write(end+1, y, g.role(member))
		if room := a.W - end - roleWidth; room >= 10 && best > 0 {
			a.Write(end+roleWidth, y, canvas.Tinted(role.Link, widget.Bar(float64(member.Score)/float64(best), room)))
		}
	}
}

func (g geneticTrace) drawPopulationBoards(a canvas.Area) {
	a = g.populationPane(a)
	population := g.State.Breeding.Population
	for i, member := range population {
		label, room := slotOf(a, i, len(population)).SplitTop(1)
		board := conflictBoard(member.Board, g.State.Fixed, nil)
		board.NoAxes = true
		board.Draw(room)
		label.Center(0, canvas.Bold(text.Number(member.Score)+" "), g.role(member))
	}
}

// slotOf returns one of some equal columns.
func slotOf(a canvas.Area, i, count int) canvas.Area {
	width := a.W / count
	return a.Part(a.W%count/2+i*width, 0, width, a.H)
}

// portrait is a board under its caption.
type portrait struct {
	caption []canvas.Span
	board   Chessboard
}

// portraitRows is what a portrait takes beside its board: its caption, and the cut.
const portraitRows = 2

// portraitRoom is the room for one board of a family.
func portraitRoom(family canvas.Size) canvas.Size {
	return canvas.Size{W: (family.W+1)/familySize - 1, H: family.H - portraitRows}
}

// largestIn drops the numbers of the rows and columns if that makes the squares larger.
func (b Chessboard) largestIn(room canvas.Size) Chessboard {
	bare := b
	bare.NoAxes = true
	if bare.Scale(room) > b.Scale(room) {
		return bare
	}
	return b
}

func (g geneticTrace) drawFamily(a canvas.Area) {
	portraits := g.family()
	breeding := g.State.Breeding
	for i, p := range portraits {
		pitch := (a.W + 1) / len(portraits)
		slot := a.Part(i*pitch, 0, pitch-1, a.H)
		p.board = p.board.largestIn(portraitRoom(a.Size))
		size := p.board.Measure(canvas.Size{W: slot.W, H: slot.H - portraitRows})
		caption, room := slot.Centered(canvas.Size{W: slot.W, H: size.H + portraitRows}).SplitTop(1)
		caption.Center(0, p.caption...)
		p.board.DrawCut(room, breeding.Cut)
	}
}

// family is the parents and the child, or the fittest boards until there are parents.
func (g geneticTrace) family() []portrait {
	s := g.State
	breeding := s.Breeding
	if len(breeding.Population) == 0 {
		return []portrait{{board: conflictBoard(s.Board, s.Fixed, nil)}}
	}
	if breeding.Parents[0].Born == 0 {
		var fittest []portrait
		for i, rank := range [familySize]string{"Fittest", "Second", "Third"} {
			fittest = append(fittest, g.portraitOf(canvas.Bold(rank), breeding.Population[i]))
		}
		return fittest
	}
	first := g.portraitOf(canvas.BoldTinted(role.Good, "Parent A"), breeding.Parents[0])
	second := g.portraitOf(canvas.BoldTinted(role.Bad, "Parent B"), breeding.Parents[1])
	if breeding.Child.Born == 0 {
		unborn := conflictBoard(queens.NewBoard(len(s.Board)), nil, nil)
		return []portrait{first, second, {[]canvas.Span{canvas.Dim("Child")}, unborn}}
	}
	child := g.portraitOf(canvas.BoldTinted(role.Accent, "Child"), breeding.Child)
	first.board = annotated(first.board, g.tintTop)
	second.board = annotated(second.board, g.tintBottom)
	child.board = annotated(child.board, func(at queens.Square, look *Square) {
		g.tintTop(at, look)
		g.tintBottom(at, look)
		markMove(s.From, s.At, at, look)
	})
	return []portrait{first, second, child}
}

func (g geneticTrace) portraitOf(name canvas.Span, member queens.Individual) portrait {
	outOf := canvas.Dim("/" + text.Number(member.Board.BestScore()))
	caption := []canvas.Span{name, canvas.Bold(" " + text.Number(member.Score)), outOf}
	return portrait{caption, conflictBoard(member.Board, g.State.Fixed, nil)}
}

// tintTop colours the rows that the child has from parent A.
func (g geneticTrace) tintTop(at queens.Square, look *Square) {
	if at.Row < g.State.Breeding.Cut {
		look.Background = checkered(at, role.FirstPartLight, role.FirstPartDark)
	}
}

// tintBottom colours those from parent B.
func (g geneticTrace) tintBottom(at queens.Square, look *Square) {
	if at.Row >= g.State.Breeding.Cut {
		look.Background = checkered(at, role.SecondPartLight, role.SecondPartDark)
	}
}

func checkered(at queens.Square, light, dark role.Role) role.Role {
	if (at.Row+at.Col)%2 == 0 {
		return light
	}
	return dark
}
