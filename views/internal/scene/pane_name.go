package scene

// PaneName is the name by which a user chooses a pane.
type PaneName string

// The names, as typed after --show.
const (
	Board    PaneName = "board"
	Code     PaneName = "code"
	Frontier PaneName = "frontier"
	Stack    PaneName = "stack"
	Tree     PaneName = "tree"
	Counts   PaneName = "counts"
	Chart    PaneName = "chart"
)

func (n PaneName) String() string { return string(n) }
