package scene

import "boardwalk/views/internal/vector"

// Coded is a scene that follows some pseudocode.
type Coded interface {
	// Pseudocode gives the lines, and the number of the lit one: from 1, or 0 for none.
	Pseudocode() (lines []string, lit int)
}

// Paned is a scene with panes, such as a frontier or a stack, that a web page can set beside its figure.
type Paned interface {
	// PaneFigure draws a pane. One that the scene lacks has no title.
	PaneFigure(PaneName) (title string, pane vector.Drawing)
}
