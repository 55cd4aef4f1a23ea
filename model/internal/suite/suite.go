// Package suite runs a student's program on a list of cases, finds the likely cause in the pattern of
// its failures, and writes the reports. It knows no puzzle: each brings its cases and its marker.
package suite

import (
	"slices"

	"boardwalk/solver/mark"
)

// Suite is some cases, the smallest first.
type Suite struct {
	Cases []Case
	// Diagnose names the bug that a pattern of failures on these cases points to, or returns "". It may be nil.
	Diagnose func(Results) string
	Untested string // what a program that passes every case should still test; may be ""
}

// Case is one input.
type Case struct {
	Input    string // as it would be typed
	About    string // what it tries; may be ""
	Tag      Tag
	Spelling Spelling // which the command fills in
}

// Tag is shared by the cases that one bug makes fail.
type Tag string

// The verdicts on a run, beside those on its output.
const (
	Timeout mark.Verdict = "timeout"
	Crash   mark.Verdict = "crash"
)

// Result is how a program did on one case.
type Result struct {
	Case
	mark.Report
	Answer string // a right one, for a case that did not pass; may be ""

	ran            []string // the command, with its placeholders filled in; nil if the program never started
	stdin          string
	output, errors []string // the lines that a report shows
	digest         [32]byte // of the whole output
	flooded        bool
}

// Failed reports whether the case surely went wrong. An unreadable one neither failed nor passed.
func (r Result) Failed() bool { return !r.Passed() && r.Verdict != mark.Unreadable }

// Passed reports whether the answer was right.
func (r Result) Passed() bool { return r.Verdict == mark.Pass }

// Results are one program's, in the order of the cases.
type Results []Result

// Where keeps the results that a test holds for.
func (rs Results) Where(holds func(Result) bool) Results {
	return slices.DeleteFunc(slices.Clone(rs), func(r Result) bool { return !holds(r) })
}

// With keeps the results that have a verdict.
func (rs Results) With(verdict mark.Verdict) Results {
	return rs.Where(func(r Result) bool { return r.Verdict == verdict })
}

// Tagged keeps the results of the cases with any of some tags.
func (rs Results) Tagged(tags ...Tag) Results {
	return rs.Where(func(r Result) bool { return slices.Contains(tags, r.Tag) })
}

// Failures keeps the results that surely went wrong.
func (rs Results) Failures() Results { return rs.Where(Result.Failed) }

// All reports whether there are results, and a test holds for each.
func (rs Results) All(holds func(Result) bool) bool {
	return len(rs) > 0 && len(rs.Where(holds)) == len(rs)
}

// AllShow reports whether there are results, and each has one of some symptoms.
func (rs Results) AllShow(symptoms ...mark.Symptom) bool {
	return rs.All(func(r Result) bool { return slices.Contains(symptoms, r.Gist.Symptom) })
}

// FailOnly reports whether some cases with these tags fail, while no other does and some other passes.
func (rs Results) FailOnly(tags ...Tag) bool {
	isTagged := func(r Result) bool { return slices.Contains(tags, r.Tag) }
	otherPasses := slices.ContainsFunc(rs, func(r Result) bool { return r.Passed() && !isTagged(r) })
	return otherPasses && rs.Failures().All(isTagged)
}

// FailJust is FailOnly where every case with these tags fails.
func (rs Results) FailJust(tags ...Tag) bool {
	return rs.FailOnly(tags...) && rs.Tagged(tags...).All(Result.Failed)
}

// Outcome is all that was found about one program.
type Outcome struct {
	Program string
	Results Results
	Cause   string   // the likely one; "" if the results single none out
	Notes   []string // advice that names no sure cause
}

// Passed reports whether every case did.
func (o Outcome) Passed() bool { return o.Results.All(Result.Passed) }

// firstToMend is the first case that failed, or else the first that could not be read.
func (o Outcome) firstToMend() (Result, bool) {
	for _, candidates := range []Results{o.Results.Failures(), o.Results.With(mark.Unreadable)} {
		if len(candidates) > 0 {
			return candidates[0], true
		}
	}
	return Result{}, false
}
