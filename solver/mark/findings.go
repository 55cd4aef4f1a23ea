package mark

import (
	"cmp"
	"fmt"
	"slices"

	"boardwalk/solver/mark/internal/read"
	"boardwalk/solver/text"
)

const (
	mostFaults = 10
	wholeFile  = 1 << 30 // the line of a fault that has none, which sorts last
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
	faults, doubts []fault // the first few of each
	faultCount     int     // with those that were not kept
	notes, read    []string
	cause          string
}

// withFault inserts a fault after those of its line and of earlier lines, and keeps only the first few.
func withFault(faults []fault, added fault) []fault {
	at := slices.IndexFunc(faults, func(known fault) bool { return known.line > added.line })
	if at < 0 {
		at = len(faults)
	}
	faults = slices.Insert(faults, at, added)
	return faults[:min(mostFaults, len(faults))]
}

// fault records something that is provably wrong. The spot may be nil.
func (f *findings) fault(line int, kind string, spot *Spot, message string) {
	f.faultCount++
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

// sawTotal records a stated total, where 0 is a claim that there is no answer.
func (f *findings) sawTotal(t read.Total) {
	if t.Value == 0 {
		f.saw("a claim that there is none", t.Line, t.Line)
	} else {
		f.saw("a total of "+text.Number(t.Value), t.Line, t.Line)
	}
}

// blame names the cause of the faults, unless one has been named.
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
		report.kind = cmp.Or(report.kind, reason.kind)
		report.Spot = cmp.Or(report.Spot, reason.spot)
	}
	if more := f.faultCount - len(f.faults); more > 0 {
		report.Faults = append(report.Faults, "and "+text.Number(more)+" more")
	}
	if report.Verdict == Fail && report.Spot == nil {
		report.Spot = &Spot{}
	}
	return report
}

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
