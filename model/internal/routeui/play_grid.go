package routeui

import (
	"slices"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/place"
	"boardwalk/solver/route"
	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
)

func (p *playScreen) gridKeys(expand action.Action) []action.Action {
	here := func() string { return p.input.Map.Name(p.scene.Cursor) }
	editing := []action.Action{
		action.On("w", "wall", "build or clear a wall here", p.toggleWall),
		action.On("s", "start", "put the start here", func() { p.edit(p.input.withEnds(here(), "")) }),
		action.On("g", "goal", "put the goal here", func() { p.edit(p.input.withEnds("", here())) }),
		action.OnEach("shift+up shift+down shift+left shift+right", "", "move, and build a wall", p.drawWall).
			Labelled("shift+arrow"),
	}
	if !p.watching() {
		expand = expand.When(p.open())
	}
	searching := []action.Action{
		expand,
		action.OnPair("N n", "waiting", "next, previous waiting square", p.nextChoice).Labelled("n N").When(p.open()),
	}
	move := []action.Action{action.OnArrows("move", "move the cursor", p.moveCursor)}
	if p.watching() {
		return slices.Concat(move, editing, searching)
	}
	return slices.Concat(move, searching, editing)
}

func (p *playScreen) moveCursor(down, right int) {
	rows, cols, _ := p.input.Map.Squares()
	row := max(0, min(int(p.scene.Cursor)/cols+down, rows-1))
	col := max(0, min(int(p.scene.Cursor)%cols+right, cols-1))
	p.scene.Cursor = statespace.State(row*cols + col)
}

func (p *playScreen) drawWall(arrow int) {
	step := [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}[arrow]
	p.moveCursor(step[0], step[1])
	if _, _, costs := p.input.Map.Squares(); costs[p.scene.Cursor] != route.Wall {
		p.toggleWall()
	}
}

func (p *playScreen) toggleWall() {
	s := p.input.setup
	changed, err := s.Map.WithWallToggled(p.scene.Cursor)
	s.Map = changed
	s.source = source{}
	p.edit(s, err)
}

// edit makes a changed grid the input of every mode. This screen stays, with its cursor, and starts a new game.
func (p *playScreen) edit(changed setup, refusal error) {
	if refusal != nil {
		p.Window.Notice = text.Sentence(refusal.Error())
		return
	}
	p.game.Stop()
	p.input.use(changed, place.Solve, place.Trace, place.Tree, place.Compare)
	p.begin()
}
