package webpage

import "boardwalk/views/internal/scene"

// Block is a paragraph of a caption, or else its lines of code or its table.
type Block struct {
	Phrases []scene.Phrase
	Code    []string
	Table   [][]Cell // the first row is the head

	Marker string // of the item of a list that it begins
	Indent int    // how deep it lies in lists, in characters
	Tight  bool   // no gap comes before it
}

// Cell is a cell of a table.
type Cell struct {
	Phrases   []scene.Phrase
	Alignment string // left, center or right
}
