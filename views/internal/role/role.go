// Package role names what each part of a picture means. A picture draws with roles and never with colours:
// canvas gives each role its colour in a terminal, and vector its colour on paper.
package role

// Role is what a part of a picture means.
type Role uint8

// The roles.
const (
	// The roles of text and of the page.

	None  Role = iota // the terminal's own text or background; on paper, nothing
	Muted             // what matters less
	Border
	Accent // what matters most
	Link   // titles, and what can be followed
	Good
	Bad
	Selection // the bar under a list's current item
	OnSelection
	PuzzleTab
	ModeTab

	// The roles of any picture.

	Paper    // the ground of a figure
	Line     // outlines and writing on that ground
	Guide    // a ring or a rule that is there to measure by
	OnDark   // writing on a dark face
	OnBright // writing on a face that stands out
	Filled   // a shape that must show on a screen without colours

	// The roles of tiles and cards, and of the states on them.

	Tile      // one with nothing to say
	QuietTile // one that stands back
	Gap       // where a tile is missing
	Current   // what this step is about
	Cursor    // what the user points at
	Next      // a state that waits its turn
	Settled   // in its final place
	Added     // a child that joins the search
	Discarded // a child that is cut, or a repeat
	Conflict  // what is refused, and the line of an attack

	// The roles of a search's map.

	Expanded
	ExpandedMedium // expanded later, or less densely
	ExpandedSparse // expanded last, or least densely
	Frontier
	FrontierEnd // the dot at the end of a line into the frontier
	Path
	Goal     // where the path ends
	Solution // one of the many that a search lists
	Related  // another solution of the same class
	Spared   // what only the other search of two makes

	// The roles of a graph and of a maze.

	Unvisited // the face of a node that the search has not met
	Tag       // the face of a short label on a node or a square
	Terminus  // the square of the start, or of a goal
	Wall
	Rough // a square whose cost is not 1
	Wave1 // the squares that were expanded first; Wave1 to Wave8 follow each other
	Wave2
	Wave3
	Wave4
	Wave5
	Wave6
	Wave7
	Wave8

	// The roles of a checkered board's squares.

	LightSquare
	DarkSquare
	LightAttacked
	DarkAttacked
	CursorSquare
	Support        // a square that lets another keep its place
	Unsupported    // a square that arc consistency has struck out, though no queen attacks it
	FirstPartLight // the squares on one side of a cut
	FirstPartDark
	SecondPartLight // and those on the other
	SecondPartDark
	HeatLow // a square through which few solutions pass
	HeatMid
	HeatHigh

	// The roles of the pieces on such a board.

	Piece
	FixedPiece   // placed by the user, and never moved
	Attacker     // the piece for whose sake another is refused
	OtherPiece   // on a board that is not the chosen one
	RelatedPiece // on a board of the chosen one's class
	PieceOnPale  // these three stand in on the pale squares of a light background
	FixedOnPale
	ConflictOnPale

	// The roles of a solid.

	TopFace
	FrontFace
	SideFace
	FirstFace // one of two faces that are compared
	SecondFace
	BothFaces // where one is seen through the other
	OnFace
	Edge
	HiddenEdge
	Corner

	// The roles of a chart. Its first series is a Line.

	Bar
	QuietBar // a bar beside the one that is picked out
	SecondSeries
	ThirdSeries

	// Count is the number of roles.
	Count
)

// Solid reports whether a role stands out. It is drawn even where there are no colours, and takes dark writing.
func (r Role) Solid() bool {
	switch r {
	case Muted, Accent, Link, Good, PuzzleTab, ModeTab, OnDark, Filled, Current, Next, Conflict,
		Frontier, FrontierEnd, Path, Goal, Solution, Related, Piece, FixedPiece, Attacker, OtherPiece, RelatedPiece:
		return true
	}
	return false
}
