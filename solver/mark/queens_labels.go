package mark

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"boardwalk/solver/mark/internal/bugs"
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

const wrongLabel = "a label is wrong"

// convention is a way to name the symmetries. The zero value is the handout's.
type convention struct {
	clockwise   bool
	leftToRight bool // its mirror
	turnsFirst  bool // and mirrors after that
}

// meaning is the handout's name for what a label means in this convention. It also leads back.
func (c convention) meaning(label queens.Symmetry) queens.Symmetry {
	turns := label.Turns()
	if c.clockwise != (c.turnsFirst && label.Mirrored()) {
		turns = 4 - turns
	}
	if c.leftToRight && label.Mirrored() { // one mirror is the other and a half turn
		turns += 2
	}
	return symmetryOf(label.Mirrored(), turns%4)
}

// wrongIn returns the claims whose labels are untrue in this convention.
func (c convention) wrongIn(claims []entry) []entry {
	return slices.DeleteFunc(slices.Clone(claims), func(claim entry) bool {
		label, _ := readLabel(claim.Label)
		return hasLabel(boardOf(claim), c.meaning(label))
	})
}

const (
	mirrorsOtherWay = "its mirror goes from left to right; the handout's goes from top to bottom"
	turnsFirst      = "it turns the board and then mirrors it; the handout mirrors first"
)

// mistakenConvention names the one departure from the handout under which every label is true, or returns "".
func mistakenConvention(claims []entry) string {
	var causes []string
	for _, mistake := range []struct {
		convention
		cause string
	}{
		{convention{leftToRight: true}, mirrorsOtherWay},
		{convention{turnsFirst: true}, turnsFirst},
		{convention{leftToRight: true, turnsFirst: true}, mirrorsOtherWay + ", and comes before the turn"},
	} {
		clockwise := mistake.convention
		clockwise.clockwise = true
		if len(mistake.wrongIn(claims)) == 0 || len(clockwise.wrongIn(claims)) == 0 {
			causes = append(causes, mistake.cause)
		}
	}
	if len(causes) == 2 && causes[0] == mirrorsOtherWay && causes[1] != turnsFirst { // both have that mirror
		return mirrorsOtherWay
	}
	return bugs.Sole(causes)
}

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
func (m *queensMarker) checkLabels(j *setJudge, claims []entry, byClass bool) {
	var labelled []entry
	numberedAsHandout := len(m.Problem.Fixed) == 0
	for _, c := range claims {
		board := boardOf(c)
		label, ok := readLabel(c.Label)
		switch {
		case strings.Trim(c.Label, " \t,;\"") == "":
		case !ok:
			j.faultOn(c, c.Line, wrongLabel,
				fmt.Sprintf("%s is not a label; %s is %s", text.Quote(c.Label), c.key, board.Label()))
		case byClass && label == queens.Identity:
			numberedAsHandout = numberedAsHandout && hasLabel(board, label)
		default:
			labelled = append(labelled, c)
		}
	}
	m.checkSymmetries(j, labelled)
	if numberedAsHandout {
		m.checkClassNumbers(j, claims)
	}
}

// checkSymmetries lets the turns go either way, but in one way throughout.
func (m *queensMarker) checkSymmetries(j *setJudge, claims []entry) {
	var used convention
	wrong := used.wrongIn(claims)
	if len(wrong) == 0 {
		return
	}
	if others := (convention{clockwise: true}).wrongIn(claims); len(others) < len(wrong) {
		used.clockwise = true
		wrong = others
	}
	cause := ""
	if len(wrong) > 1 { // one wrong label has many explanations
		cause = mistakenConvention(claims)
	}
	if cause != "" { // which is all that there is to mend, so one example is enough
		used = convention{}
		wrong = used.wrongIn(claims)
		j.blame(cause)
		j.note(fmt.Sprintf("%s are wrong, all for that one cause", text.Count(len(wrong), "label")))
		wrong = wrong[:1]
	}
	if used.clockwise {
		j.note("its rotations turn clockwise throughout; the handout's turn counter-clockwise")
	}
	for _, c := range wrong {
		right := used.meaning(boardOf(c).Label())
		j.faultFoundBy(c.Line, wrongLabel, func() *Spot { return cmp.Or(m.inSolve(c, true), c.spot) },
			fmt.Sprintf("%s has the wrong label %s; it is %s", c.key, text.Quote(strings.TrimSpace(c.Label)), right))
	}
}

func (m *queensMarker) checkClassNumbers(j *setJudge, claims []entry) {
	for _, c := range claims {
		if c.Class == 0 {
			continue
		}
		if m.Problem.Size > index.Largest {
			j.doubt(c.Line, "", fmt.Sprintf("its class number cannot be checked above size %d", index.Largest))
			continue
		}
		if class := m.classOf(boardOf(c)); class != c.Class {
			j.faultOn(c, c.Line, wrongLabel,
				fmt.Sprintf("%s has the wrong class #%d; it is in #%d", c.key, c.Class, class))
		}
	}
}
