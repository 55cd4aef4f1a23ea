// Package mark marks what students' programs printed. It reads text, and runs nothing.
//
// Marking has two stages. Package read finds the answers and claims, and this package judges them:
// a file fails only for something that was surely read and is provably wrong, and passes only if
// all of it was read and found true. Package bugs then looks for the cause of a failure.
//
// A puzzle's marker is the files that bear its name, here and in those two packages. It gives newMarker
// a function from a text to its findings, and no other file knows of it.
package mark

import (
	"boardwalk/solver/cube"
	"boardwalk/solver/queens"
	"boardwalk/solver/slider"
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
	Spot    *Spot    // where the app shows the first fault that it can show
	Command string   // that opens the app there; the caller, who knows the command line, fills it in
	Gist    Gist

	kind string // of the first fault, by which Class tells that many files go wrong in one way
}

// Spot is a board or a step that the app can show. The zero value is the puzzle's own solution.
type Spot struct {
	Queens  []queens.Square // to place in Play
	Corners *cube.Corners   // to open in Play
	Start   *slider.Board   // to open in Play
	Slides  []slider.Move   // to make from there
	Search  *slider.Result  // whose algorithm and problem to trace
	At      int64           // the step of that trace, or the number of a permutation

	// A puzzle needs no field of its own here: its marker can name any screen by Flags.
	Flags []string // further flags of the puzzle's place, such as "--class"
	Fault string   // what is wrong there, as the report words it
}

// Unread is the report on a file that could not be marked.
func Unread(reason string) Report {
	return Report{Verdict: Unreadable, Faults: []string{reason}, Notes: []string{}, Read: []string{}}
}
