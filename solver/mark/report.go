// Package mark marks what students' programs printed. It reads text, and runs nothing.
//
// Marking has two stages. Package read finds the answers and claims, and this package judges them:
// a file fails only for something that was surely read and is provably wrong, and passes only if
// all of it was read and found true. Package bugs then looks for the cause of a failure.
package mark

import (
	"cmp"
	"fmt"
	"slices"

	"boardwalk/solver/cube"
	"boardwalk/solver/mark/internal/read"
	"boardwalk/solver/queens"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// Verdict is the mark for one file.
type Verdict string

// The verdicts.
const (
	Pass       Verdict = "pass"
	Fail       Verdict = "fail"
	Unreadable Verdict = "unreadable"
)

// Report is a verdict with its reasons, the earliest in the file first.
type Report struct {
	Verdict       Verdict
	Faults, Notes []string // the faults of an unreadable file are what a person should look at

	Read    []string // what was read, and from which lines
	Cause   string   // the usual bug that explains the faults, if one does
	Kind    string   // what is wrong, in words that are the same for every file that has it
	Spot    *Spot    // where the app shows the first fault that it can show
	Command string   // that opens the app there; the caller, who knows the command line, fills it in
}

// Spot is a board or a step that the app can show. The zero value is the puzzle's own solution.
type Spot struct {
	Queens  []queens.Square // to place in Play
	Corners *cube.Corners   // to open in Play
	Start   *slider.Board   // to open in Play
	Slides  []slider.Move   // to make from there
	Search  *slider.Result  // whose algorithm and problem to trace
	At      int64           // the step of that trace, or the number of a permutation
}

// Marker marks the text of one file after another, against one puzzle.
type Marker func(contents string) Report

// Unread is the report on a file that could not be marked.
func Unread(reason string) Report {
	return Report{Verdict: Unreadable, Faults: []string{reason}, Notes: []string{}, Read: []string{}}
}

const (
	mostFaults = 10
	wholeFile  = 1 << 30 // the line of a fault that has none, which sorts last
)

// The kinds of fault. Those that wrong flags can bring about name the flags.
const (
	invalid      = "an answer is invalid"
	repeated     = "an answer is repeated"
	classRepeats = "several answers are of one class, which --unique forbids"
	missing      = "answers are missing"
	onlyOne      = "only one answer is given, which needs --one"
	onlyUnique   = "only one answer of each class is given, which needs --unique"
	otherInput   = "the answers are for another size or input"
	wrongTotal   = "the stated total is wrong"
	wrongLabel   = "a label is wrong"
	illegalMove  = "a move is illegal"
	missesGoal   = "the path does not end at the goal, which --goal sets"
	notShortest  = "the path is longer than --algorithm allows"
	wrongFigure  = "a stated figure is wrong"
	wrongDenial  = "the file is wrong about whether there is a solution"
	wrongOrder   = "the boards are expanded in an order that the search cannot have"
)

type fault struct {
	line int
	kind string
	spot *Spot
	text string
}

func (f fault) String() string {
	if f.line == wholeFile {
		return f.text
	}
	return fmt.Sprintf("line %d: %s", f.line, f.text)
}

// findings gathers a report.
type findings struct {
	faults, doubts []fault
	count          int // of the faults, of which only the first are kept
	notes, read    []string
	cause          string
}

func withFault(faults []fault, added fault) []fault {
	at, _ := slices.BinarySearchFunc(faults, added.line+1, func(known fault, line int) int {
		return cmp.Compare(known.line, line)
	})
	if at >= mostFaults {
		return faults
	}
	faults = slices.Insert(faults, at, added)
	return faults[:min(mostFaults, len(faults))]
}

// fault records something that is provably wrong. The spot may be nil.
func (f *findings) fault(line int, kind string, spot *Spot, message string) {
	f.count++
	f.faults = withFault(f.faults, fault{line, kind, spot, message})
}

// doubt records something that a person should look at.
func (f *findings) doubt(line int, kind, message string) {
	f.doubts = withFault(f.doubts, fault{line, kind, nil, message})
}

func (f *findings) takeDoubts(doubts read.Doubts) {
	for _, doubt := range doubts {
		f.doubt(doubt.Line, "", doubt.Text)
	}
}

// faultIfSure records a fault, or a doubt if it may come from a misreading.
func (f *findings) faultIfSure(sure bool, line int, kind string, spot *Spot, message string) {
	if sure {
		f.fault(line, kind, spot, message)
	} else {
		f.doubt(line, kind, "if this is read rightly, "+message)
	}
}

func (f *findings) note(message string) {
	if len(f.notes) < mostFaults && !slices.Contains(f.notes, message) {
		f.notes = append(f.notes, message)
	}
}

// saw records what was read.
func (f *findings) saw(what string, first, last int) {
	switch {
	case len(f.read) > 2*mostFaults:
	case len(f.read) == 2*mostFaults:
		f.read = append(f.read, "and more")
	case first >= last:
		f.read = append(f.read, fmt.Sprintf("%s (line %d)", what, first))
	default:
		f.read = append(f.read, fmt.Sprintf("%s (lines %d-%d)", what, first, last))
	}
}

func (f *findings) blame(cause string) { f.cause = cmp.Or(f.cause, cause) }

func (f *findings) report() Report {
	report := Report{Verdict: Pass, Faults: []string{}, Notes: append([]string{}, f.notes...)}
	report.Read = append([]string{}, f.read...)
	reasons := f.faults
	switch {
	case len(f.faults) > 0:
		report.Verdict = Fail
		report.Cause = f.cause
		for _, doubt := range f.doubts {
			report.Notes = append(report.Notes, doubt.String())
		}
	case len(f.doubts) > 0:
		report.Verdict = Unreadable
		reasons = f.doubts
	}
	for _, reason := range reasons {
		report.Faults = append(report.Faults, reason.String())
		report.Kind = cmp.Or(report.Kind, reason.kind)
		report.Spot = cmp.Or(report.Spot, reason.spot)
	}
	if more := f.count - len(f.faults); more > 0 {
		report.Faults = append(report.Faults, "and "+text.Number(more)+" more")
	}
	if report.Verdict == Fail && report.Spot == nil {
		report.Spot = &Spot{}
	}
	return report
}
