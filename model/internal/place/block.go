package place

// BlockTaker is a part whose input a deck may hold in a block of code. The block's language is the puzzle's name.
type BlockTaker interface {
	// NewBlock keeps a block's text for the scenes that use it. It reads nothing yet.
	NewBlock(BlockText) Block
	// InBlock returns the input as a block, and the part whose words leave it out.
	// It is false for an input that needs no block, since a name stands for it.
	InBlock() (BlockText, Part, bool)
	// Inline returns the part whose words hold such an input themselves, and name no file.
	Inline() Part
}

// BlockText is a block as it is written.
type BlockText struct {
	Title string // follows the language, and names the input; may be ""
	Lines string
}

// Block is an input that stands in a deck. Its type is the puzzle's own, and scenes share it.
type Block interface {
	// Tidy reads the block by itself, and returns its lines as InBlock would write them.
	// An error counts lines from the block's first, as in "line 2".
	Tidy() (string, error)
}
