package queens

// classes is the handout's map from a solution to its label. It must meet all
// the solutions in lexicographic order: then a board that is not in the map is
// the least of a new class, and its images are stored for when they turn up.
type classes struct {
	expected map[pattern]membership
	count    int64
	peak     int
}

type pattern [MaxSize]uint8

type membership struct {
	class uint32
	label Symmetry
}

// bytesPerPattern is a slot of the map, with the room that a map keeps free.
const bytesPerPattern = 80

func patternOf(board Board) (p pattern) {
	for row, col := range board {
		p[row] = uint8(col)
	}
	return p
}

func newClasses() *classes { return &classes{expected: map[pattern]membership{}} }

func (c *classes) label(board Board) Solution {
	key := patternOf(board)
	if _, known := c.expected[key]; !known {
		c.count++
		for label, image := range board.Images {
			if _, repeat := c.expected[patternOf(image)]; !repeat {
				c.expected[patternOf(image)] = membership{uint32(c.count), label}
			}
		}
		c.peak = max(c.peak, len(c.expected))
	}
	member := c.expected[key]
	delete(c.expected, key) // no solution comes twice
	return Solution{board, int64(member.class), member.label}
}

func (c *classes) bytes() int64 { return int64(c.peak) * bytesPerPattern }
