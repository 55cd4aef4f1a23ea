package views

import "boardwalk/views/internal/scene"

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
