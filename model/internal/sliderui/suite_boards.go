package sliderui

import (
	"slices"

	"boardwalk/model/internal/suite"
	"boardwalk/solver/slider"
)

// A trap is a board on which one buggy search finds too long a path. The traps of a tag together catch their bug
// under all 24 orders of the moves and the usual rules for ties. They were found by trying boards, the nearest first.
const (
	atGoal        suite.Tag = "at goal"
	rowEnd        suite.Tag = "row end"   // a gap that wraps finds a shorter way
	greedyTrap    suite.Tag = "greedy"    // which A* with a weight of up to 3 still gets right
	weightTrap    suite.Tag = "weight"    // for a weight of 1.5 or 2
	improveTrap   suite.Tag = "improve"   // for an A* that never improves a waiting state
	misplacedTrap suite.Tag = "misplaced" // for the same, when h counts the misplaced tiles
	gapTrap       suite.Tag = "gap"       // for an h that counts the gap, in an A* that reopens no state
	deepest       suite.Tag = "deepest"
	unsolvable    suite.Tag = "unsolvable"
)

var aboutTags = map[suite.Tag]string{
	atGoal:        "the start is the goal",
	rowEnd:        "the gap meets the end of a row",
	greedyTrap:    "the move that looks best is wrong",
	weightTrap:    "too high an h misleads",
	improveTrap:   "a waiting state is reached again, by a shorter way",
	misplacedTrap: "a waiting state is reached again, by a shorter way",
	gapTrap:       "an h that counts the gap misleads",
	deepest:       "no board needs more",
	unsolvable:    "no solution",
}

type suiteBoard struct {
	tiles string
	depth int // 0 if it has no solution
	tag   suite.Tag
}

// suites has a list for each kind of home that the gap may have: a corner, the centre and an edge.
// Each begins with its goal. Any other goal is one of these, turned and with its tiles renamed.
var suites = [][]suiteBoard{
	{
		{"123456780", 0, atGoal}, {"123456708", 1, ""}, {"123450786", 1, ""}, {"123405786", 2, ""},
		{"123485706", 3, ""}, {"152483706", 5, ""}, {"123740586", 7, rowEnd}, {"413726580", 8, ""},
		{"413750826", 9, greedyTrap}, {"123685407", 11, rowEnd}, {"123867405", 11, improveTrap},
		{"451720863", 13, weightTrap}, {"813256407", 13, misplacedTrap}, {"813402765", 14, ""},
		{"315286470", 16, gapTrap}, {"375148062", 20, ""},
		{"123456870", 0, unsolvable}, {"512483706", 0, unsolvable},
		{"867254301", 31, deepest}, {"647850321", 31, deepest},
	},
	{
		{"123804765", 0, atGoal}, {"123084765", 1, ""}, {"103824765", 1, ""}, {"123845760", 2, ""},
		{"813024765", 3, ""}, {"123674805", 5, ""}, {"208143765", 7, rowEnd}, {"613204875", 8, ""},
		{"841023765", 9, greedyTrap}, {"201483765", 11, rowEnd},
		{"683104275", 12, improveTrap}, {"146803752", 12, improveTrap},
		{"802341765", 13, gapTrap}, {"273064815", 13, gapTrap}, {"013867254", 14, weightTrap},
		{"610743285", 14, ""}, {"647235018", 20, ""},
		{"213804765", 0, unsolvable}, {"213674805", 0, unsolvable},
		{"057628341", 30, deepest}, {"570426381", 30, deepest},
	},
	{
		{"123456708", 0, atGoal}, {"123456780", 1, ""}, {"123406758", 1, ""}, {"123046758", 2, ""},
		{"023156478", 3, ""}, {"120563478", 5, ""}, {"123507486", 7, rowEnd}, {"103527486", 8, ""},
		{"013476528", 9, greedyTrap}, {"123504876", 11, rowEnd},
		{"135408762", 11, improveTrap}, {"513706248", 11, improveTrap},
		{"236548107", 12, weightTrap}, {"346150782", 12, misplacedTrap}, {"326180547", 14, ""},
		{"138762054", 15, gapTrap}, {"625370481", 20, ""},
		{"213456708", 0, unsolvable}, {"210563478", 0, unsolvable},
		{"867254031", 31, deepest}, {"847652310", 31, deepest},
	},
}

// cellMap says to which cell each cell of a 3x3 board goes.
type cellMap [9]int

var (
	// flips keep rows as rows. The half turn comes first, since it also keeps the ends of two rows next to each other.
	flips = []cellMap{
		{0, 1, 2, 3, 4, 5, 6, 7, 8}, {8, 7, 6, 5, 4, 3, 2, 1, 0},
		{2, 1, 0, 5, 4, 3, 8, 7, 6}, {6, 7, 8, 3, 4, 5, 0, 1, 2},
	}
	// diagonalFlips bring the bottom edge to the right and to the left.
	diagonalFlips = []cellMap{{0, 3, 6, 1, 4, 7, 2, 5, 8}, {8, 5, 2, 7, 4, 1, 6, 3, 0}}
)

// suiteFor returns the boards for any 3x3 goal.
func suiteFor(goal slider.Board) []suiteBoard {
	home := goal.Find(slider.Gap)
	for _, to := range slices.Concat(flips, diagonalFlips) {
		for _, boards := range suites {
			if to[slices.Index([]byte(boards[0].tiles), '0')] == home {
				return carried(boards, to, goal)
			}
		}
	}
	return nil
}

// carried moves the cells of some boards and renames their tiles, so that the first becomes the goal.
func carried(boards []suiteBoard, to cellMap, goal slider.Board) []suiteBoard {
	names := map[rune]byte{}
	for cell, tile := range boards[0].tiles {
		names[tile] = byte('0' + goal.Tile(to[cell]))
	}
	moved := slices.Clone(boards)
	for i, b := range boards {
		tiles := make([]byte, len(to))
		for cell, tile := range b.tiles {
			tiles[to[cell]] = names[tile]
		}
		moved[i].tiles = string(tiles)
	}
	return moved
}
