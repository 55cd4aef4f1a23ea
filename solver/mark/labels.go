package mark

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"boardwalk/solver/queens"
	"boardwalk/solver/queens/index"
	"boardwalk/solver/text"
)

var angle = regexp.MustCompile(`\d+`)

func readLabel(label string) (queens.Symmetry, bool) {
	label = strings.ToLower(label)
	var symmetry queens.Symmetry
	if strings.Contains(label, "mirror") {
		symmetry = queens.Symmetries / 2
	}
	if !strings.Contains(label, "rot") {
		return symmetry, symmetry != queens.Identity || strings.Contains(label, "unique")
	}
	turns := slices.Index([]string{"", "90", "180", "270"}, strings.TrimLeft(angle.FindString(label), "0"))
	return symmetry + queens.Symmetry(turns), turns >= 0
}

// truths reports whether a label is true of a board if turns go to the left, and if they go to the right.
func truths(board queens.Board, label queens.Symmetry) (left, right bool) {
	for symmetry, image := range board.Least().Images {
		if symmetry.Mirrored() == label.Mirrored() && slices.Equal(image, board) {
			left = left || symmetry.Turns() == label.Turns()
			right = right || (symmetry.Turns()+label.Turns())%4 == 0
		}
	}
	return left, right
}

// checkLabels accepts any true label. In a list of one board for each class, any member may be the unique one.
func (m *queensMarker) checkLabels(f *findings, claims []entry, byClass bool) {
	var wrongLeft, wrongRight []entry
	numbered := len(m.Problem.Fixed) == 0
	for _, c := range claims {
		label, ok := readLabel(c.Label)
		switch left, right := truths(boardOf(c), label); {
		case strings.Trim(c.Label, " \t,;\"") == "":
		case !ok:
			f.fault(c.Line, wrongLabel, c.spot, fmt.Sprintf("%s is not a label; %s is %s",
				text.Quote(c.Label), boardOf(c).Key(), boardOf(c).Label()))
		case byClass && label == queens.Identity:
			numbered = numbered && left
		default:
			if !left {
				wrongLeft = append(wrongLeft, c)
			}
			if !right {
				wrongRight = append(wrongRight, c)
			}
		}
	}
	truth := queens.Board.Label
	if len(wrongRight) < len(wrongLeft) {
		f.note("its rotations turn clockwise throughout; the handout's turn counter-clockwise")
		wrongLeft = wrongRight
		truth = func(b queens.Board) queens.Symmetry { return b.Label()&^3 | -b.Label()&3 }
	}
	for _, c := range wrongLeft {
		f.fault(c.Line, wrongLabel, c.spot, fmt.Sprintf("%s has the wrong label %s; it is %s",
			boardOf(c).Key(), text.Quote(strings.TrimSpace(c.Label)), truth(boardOf(c))))
	}
	for _, c := range claims {
		if !numbered || c.Class == 0 {
			continue
		}
		if m.Problem.Size > index.Largest {
			f.doubt(c.Line, "", fmt.Sprintf("its class number cannot be checked above size %d", index.Largest))
			continue
		}
		if class := m.classOf(boardOf(c)); class != c.Class {
			f.fault(c.Line, wrongLabel, c.spot,
				fmt.Sprintf("%s has the wrong class #%d; it is in #%d", boardOf(c).Key(), c.Class, class))
		}
	}
}
