package mark

import (
	"fmt"
	"slices"
	"strings"

	"boardwalk/solver/queens"
	"boardwalk/solver/queens/index"
	"boardwalk/solver/text"
)

// readLabel reads a label in any case and spacing, such as "Mirrored + Rotated 090".
func readLabel(label string) (queens.Symmetry, bool) {
	label = strings.ToLower(label)
	mirrored := strings.Contains(label, "mirror")
	if !strings.Contains(label, "rot") {
		return symmetryOf(mirrored, 0), mirrored || strings.Contains(label, "unique")
	}
	angle := ""
	if numbers := strings.FieldsFunc(label, func(r rune) bool { return r < '0' || r > '9' }); len(numbers) > 0 {
		angle = strings.TrimLeft(numbers[0], "0")
	}
	turns := slices.Index([]string{"", "90", "180", "270"}, angle)
	return symmetryOf(mirrored, max(0, turns)), turns >= 0
}

func symmetryOf(mirrored bool, turns int) queens.Symmetry {
	if mirrored {
		return queens.Symmetries/2 + queens.Symmetry(turns)
	}
	return queens.Symmetry(turns)
}

// clockwise is the same symmetry, with its turns counted the other way.
func clockwise(s queens.Symmetry) queens.Symmetry { return symmetryOf(s.Mirrored(), (4-s.Turns())%4) }

// hasLabel reports whether a symmetry turns the unique solution of a board's class into that board.
func hasLabel(board queens.Board, label queens.Symmetry) bool {
	for symmetry, image := range board.Least().Images {
		if symmetry == label {
			return slices.Equal(image, board)
		}
	}
	return false
}

// checkLabels accepts any true label. In a list of one board for each class, any member may be the unique one.
func (m *queensMarker) checkLabels(f *findings, claims []entry, byClass bool) {
	var wrong, wrongIfClockwise []entry
	numberedAsHandout := len(m.Problem.Fixed) == 0
	for _, c := range claims {
		board := boardOf(c)
		label, ok := readLabel(c.Label)
		switch {
		case strings.Trim(c.Label, " \t,;\"") == "":
		case !ok:
			f.fault(c.Line, wrongLabel, c.spot,
				fmt.Sprintf("%s is not a label; %s is %s", text.Quote(c.Label), c.key, board.Label()))
		case byClass && label == queens.Identity:
			numberedAsHandout = numberedAsHandout && hasLabel(board, label)
		default:
			if !hasLabel(board, label) {
				wrong = append(wrong, c)
			}
			if !hasLabel(board, clockwise(label)) {
				wrongIfClockwise = append(wrongIfClockwise, c)
			}
		}
	}
	turnsClockwise := len(wrongIfClockwise) < len(wrong)
	if turnsClockwise {
		f.note("its rotations turn clockwise throughout; the handout's turn counter-clockwise")
		wrong = wrongIfClockwise
	}
	for _, c := range wrong {
		right := boardOf(c).Label()
		if turnsClockwise {
			right = clockwise(right)
		}
		f.fault(c.Line, wrongLabel, c.spot,
			fmt.Sprintf("%s has the wrong label %s; it is %s", c.key, text.Quote(strings.TrimSpace(c.Label)), right))
	}
	if numberedAsHandout {
		m.checkClassNumbers(f, claims)
	}
}

func (m *queensMarker) checkClassNumbers(f *findings, claims []entry) {
	for _, c := range claims {
		if c.Class == 0 {
			continue
		}
		if m.Problem.Size > index.Largest {
			f.doubt(c.Line, "", fmt.Sprintf("its class number cannot be checked above size %d", index.Largest))
			continue
		}
		if class := m.classOf(boardOf(c)); class != c.Class {
			f.fault(c.Line, wrongLabel, c.spot,
				fmt.Sprintf("%s has the wrong class #%d; it is in #%d", c.key, c.Class, class))
		}
	}
}
