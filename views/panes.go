package views

import (
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
)

// Pane names a part of a scene that can be shown or left out.
type Pane = scene.PaneName

// The panes. A scene has only some of them.
const (
	BoardPane    = scene.Board
	CodePane     = scene.Code
	FrontierPane = scene.Frontier
	StackPane    = scene.Stack
	TreePane     = scene.Tree
	CountsPane   = scene.Counts
	ChartPane    = scene.Chart
)

// drawBody draws the scene's panes, and says so if one that was chosen has no room.
func (p Page) drawBody(a canvas.Area) {
	var missing []string
	for _, placed := range scene.Draw(a, p.Scene.body(), scene.View{Projected: p.Projector, Chosen: p.Show}) {
		if placed.Area.W == 0 {
			missing = append(missing, placed.Name.String())
		}
		placed.Area.MarkPane(placed.Name.String())
	}
	if len(missing) > 0 {
		a.Right(a.H-1, canvas.Tinted(role.Accent, " No room for "+text.List(missing, "or")+" "))
	}
}

// PlacedPane is where a pane stands in the window. One that was chosen and has no room has no size.
type PlacedPane struct {
	Pane Pane
	X, Y int
	Size Size
}

// Panes lists those that the page shows. It is empty for a scene that is drawn whole.
func (p Page) Panes() (panes []PlacedPane) {
	for _, marked := range p.draw().Panes {
		a := marked.Area
		panes = append(panes, PlacedPane{Pane(marked.Name), a.X, a.Y, Size(a.Size)})
	}
	return panes
}
