package queensview

import (
	"fmt"

	"boardwalk/solver/queens"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/searchview"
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
	familySize     = 3  // two parents and a child
	populationRows = 10 // of the list, with its pane
)

func (g geneticTrace) Draw(a canvas.Area) {
	codeRows := len(g.Code) + widget.PaneMargin.H
	if a.H < 2*populationRows+codeRows {
		listWidth := canvas.Clamp(a.W*4/15, 20, 36)
		left, right := a.SplitLeft(a.W-listWidth-1, 1)
		family, code := left.SplitTop(left.H - codeRows)
		list, chart := right.SplitTop(populationRows)
		g.drawFamily(family)
		g.DrawCode(code, "")
		g.drawPopulationList(list)
		g.drawHistory(chart, "Least h")
		return
	}
	top, bottom := a.SplitTop(a.H - populationRows)
	code, rest := bottom.SplitLeft(scene.SideWidth+1, 1)
	middle, chart := rest.SplitLeft(min(36, rest.W/2), 1)
	if family, strip, fits := g.splitOffStrip(top); fits {
		top = family
		g.drawPopulationBoards(strip)
		searchview.DrawCounters(middle, g.TraceScene.Headline())
	} else {
		g.drawPopulationList(middle)
	}
	g.drawFamily(top)
	g.DrawCode(code, "")
	g.drawHistory(chart, "Least h")
}

func (g geneticTrace) DrawProjected(a canvas.Area) {
	if family, strip, fits := g.splitOffStrip(a); fits {
		g.drawFamily(family)
		g.drawPopulationBoards(strip)
		return
	}
	family, list := a.SplitTop(a.H - populationRows + widget.PaneMargin.H)
	g.drawFamily(family)
	g.drawScores(list.Centered(canvas.Size{W: max(60, list.W*2/3), H: list.H}))
}

// splitOffStrip makes room for the population's boards in a row, if the family's then stay larger.
func (g geneticTrace) splitOffStrip(a canvas.Area) (family, strip canvas.Area, fits bool) {
	size := len(g.State.Board)
	rows := size + 1 + widget.PaneMargin.H
	family, strip = a.SplitTop(a.H - rows)
	wideEnough := a.W-widget.PaneMargin.W >= len(g.State.Breeding.Population)*(2*size+2)
	return family, strip, wideEnough && family.H >= 2*size+2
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

func (g geneticTrace) drawFamily(a canvas.Area) {
	portraits := g.family()
	breeding := g.State.Breeding
	// A question needs whole squares more than it needs every board.
	if g.Quiz != nil && a.W < familySize*2*len(g.State.Board) && len(portraits) == familySize {
		if breeding.Child.Born == 0 {
			portraits = portraits[:2]
		} else {
			portraits = portraits[2:]
		}
	}
	for i, p := range portraits {
		slot := slotOf(a, i, len(portraits))
		size := p.board.Measure(canvas.Size{W: slot.W, H: slot.H - 1})
		caption, room := slot.Centered(canvas.Size{W: slot.W, H: size.H + 1}).SplitTop(1)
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
		if g.letterAt(at) != "" { // a question asks about a mutation to this square
			look.Cursor = true
			look.Mark = canvas.BoldTinted(role.OnDark, "?")
		}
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
