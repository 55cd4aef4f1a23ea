package read

import (
	"slices"
	"strings"

	"boardwalk/solver/text"
)

// Measure is what a stated figure counts.
type Measure uint8

// The measures.
const (
	Moves  Measure = iota + 1 // the moves of the path
	Length                    // its moves or its boards
	Cost                      // its moves, or some other price
	Nodes                     // the nodes that the search looked at
	Other                     // something that cannot be checked
)

// Claim is a stated figure.
type Claim struct {
	Line     int
	Value    int64
	Measure  Measure
	Label    string
	Labelled bool // it stands on a line of the format to hand out
	Running  bool // it is the last of a series that went with the search or the path
	boards   int  // how many the attempt had before it
}

var (
	searchKinds = strings.NewReplacer("depth first", "", "depth limited", "", "uniform cost", "")
	notOfPath   = text.Pattern(`max|limit|bound|threshold|heuristic|estimat|manhattan|misplaced|queue|` +
		`frontier|fringe|stack|open|time|shuffl|scrambl|random|memory|peak|searching|trying|average|inversion|` +
		`duplicat|repeat|skip|prun|reopen|\bre exp|unexp|unvisit|\bper\b|\bleft\b|factor|` +
		`deepest|remaining|possible|at least|at most|which has|largest|\b[fgh]( n)?$`)
	ofPath = text.Pattern(`(nodes|states|boards) (in|on|along) (the )?(solution|path)|` +
		`(path|solution) (nodes|states)`)
	ofNodes = text.Pattern(`expan|explor|visit|generat|examin|nodes|states`)
	ofMoves = text.Pattern(`depth|moves|move s|move count|movements|slides`)
	ofSteps = text.Pattern(`steps|step s|step count|length|path size`)
	gaveUp  = text.Pattern(`limit (was )?(reached|exceeded)|was stopped|cut ?off|gave up|timed out|out of memory`)
)

// measureOf says what some words count, going by the last two before the others. It is 0 if they do not say.
func measureOf(words string) Measure {
	words = searchKinds.Replace(words)
	switch {
	case ofPath().MatchString(words):
		return Length
	case notOfPath().MatchString(words):
		return Other
	}
	fields := strings.Fields(words)
	nearest := strings.Join(fields[max(0, len(fields)-2):], " ")
	for _, said := range []string{nearest, words} {
		switch {
		case ofNodes().MatchString(said):
			return Nodes
		case strings.Contains(said, "cost"):
			return Cost
		case ofMoves().MatchString(said):
			return Moves
		case ofSteps().MatchString(said):
			return Length
		}
	}
	return 0
}

var units = anyWord(`^((\w+ )?(moves|steps|nodes|states|boards|slides|expansions|expanded)|move|step|node)`)

// readClaims takes a line's figures and verdicts, and reports whether it counts nodes.
func (f *sliderFile) readClaims(l line) (counts bool) {
	if l.isBare() && !f.above.awaitsValue() {
		return false
	}
	a := f.attempt()
	claims := claimsOf(l.figures(f.above))
	f.checkFigures(l, claims)
	for _, claim := range claims {
		f.Take(l.number, l.number)
		claim.Line = l.number
		claim.boards = len(a.Boards)
		switch {
		case claim.Measure == Nodes:
			a.Counts = f.withClaim(a.Counts, claim)
			counts = true
		case l.asks && !l.announces && !claim.Labelled: // what was typed at a prompt
		case claim.Value < 0:
			a.NoSolutionLine = l.number
		case !l.denies:
			a.Lengths = f.withClaim(a.Lengths, claim)
		}
	}
	switch {
	case gaveUp().MatchString(l.words) || l.denies && mentions(l.words, "within limit"):
		a.GaveUpLine = l.number
	case l.denies && (len(l.runs) == 0 || !strings.Contains(l.words, "at depth")):
		a.NoSolutionLine = l.number
	}
	return counts
}

// claimsOf keeps the figures that can be checked. Each has a label, as in "Depth: 8", or a unit, as in "8 moves".
func claimsOf(figures []figure) []Claim {
	var claims []Claim
	lastUnit := "" // which also stands before the next figure
	for _, each := range figures {
		label := strings.TrimSpace(strings.TrimPrefix(each.before, lastUnit))
		lastUnit = ""
		if !each.afterColon && slices.Contains([]string{"node", "state", "step", "move"}, lastWord(label)) {
			continue // "Step 3"
		}
		measure := measureOf(label)
		isLabelled := measure == Other || measure != 0 && (each.afterColon || lastWord(label) == "depth")
		unit := units().FindString(each.after)
		agreesInNumber := each.value == 1 || strings.HasSuffix(unit, "s") || strings.HasSuffix(unit, "d")
		if unit != "" && agreesInNumber && !isLabelled {
			measure = measureOfUnit(label, unit, each.after)
			label = unit
			lastUnit = unit
		}
		if measure != 0 && measure != Other {
			claims = append(claims, Claim{Value: each.value, Measure: measure, Label: label})
		}
	}
	return claims
}

func measureOfUnit(label, unit, after string) Measure {
	measure := measureOf(strings.TrimSuffix(unit, "s") + "s")
	searched := mentions(label+after, "expan explor visit generat found")
	switch {
	case mentions(after, "left remaining away") || notOfPath().MatchString(label):
		return Other
	case strings.Contains(unit, "board") && !searched,
		measure == Nodes && (ofPath().MatchString(after) || mentions(label, "path solution") && !searched):
		return Length
	case strings.Contains(unit, "board"):
		return Nodes
	default:
		return measure
	}
}

// withClaim adds a claim, in place of an earlier one of its wording that only showed how far the search had come.
func (f *sliderFile) withClaim(claims []Claim, claim Claim) []Claim {
	for i := len(claims) - 1; i >= 0; i-- {
		earlier := claims[i]
		if earlier.Label != claim.Label {
			continue
		}
		between := claim.boards - earlier.boards
		stepped := between > 0 && (between <= 5 || earlier.Running)
		if stepped || claim.Value == earlier.Value+1 || len(claims) > 64 {
			claim.Running = true
			return append(slices.Delete(claims, i, i+1), claim)
		}
		break
	}
	if len(claims) >= mostKept {
		return claims
	}
	return append(claims, claim)
}
