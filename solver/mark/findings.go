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
	spot func() *Spot // which may search, so only the spot that is shown is worked out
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
	gist           Gist
	reading        *read.Reading
	setAside       []read.Passage // that were not given to the reader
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
	f.faultFoundBy(line, kind, func() *Spot { return spot }, message)
}

// faultFoundBy is fault for a spot that takes a search to find.
func (f *findings) faultFoundBy(line int, kind string, spot func() *Spot, message string) {
	f.faultCount++
	f.faults = withFault(f.faults, fault{line, kind, spot, message})
}

// doubt records something that a person should look at.
func (f *findings) doubt(line int, kind, message string) {
	f.doubts = withFault(f.doubts, fault{line, kind, nil, message})
}

// findingsOf starts from what a reader could not make out, and from what does not fit the format.
func findingsOf(reading *read.Reading) findings {
	f := findings{reading: reading}
	for _, doubt := range reading.Doubts {
		f.doubt(doubt.Line, "", doubt.Text)
	}
	for _, each := range reading.Misfits {
		f.fault(each.Line, misfit, nil, each.Text)
	}
	return f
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
	default:
		f.read = append(f.read, fmt.Sprintf("%s (%s)", what, lines(read.Span{First: first, Last: last})))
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
	report.Gist = f.gist
	var setAside []string
	for _, passage := range f.setAside {
		setAside = append(setAside, lines(passage.Span)+": this is "+passage.What+", which was not marked")
	}
	crashed := slices.ContainsFunc(f.setAside, read.Passage.IsCrash)
	switch {
	case len(f.faults) > 0:
		report.Verdict = Fail
		report.add(f.faults)
		report.Spot = spotOf(f.faults)
		report.Gist.Symptom = symptomOf(f.faults)
		if more := f.faultCount - len(f.faults); more > 0 {
			report.Faults = append(report.Faults, "and "+text.Number(more)+" more")
		}
		if !crashed { // what a crash cuts short looks like the work of many bugs
			report.Cause = f.cause
		}
		report.Notes = append(report.Notes, setAside...)
		for _, doubt := range f.doubts {
			report.Notes = append(report.Notes, doubt.String())
		}
	case len(f.doubts) > 0:
		report.Verdict = Unreadable
		report.Faults = append(report.Faults, setAside...)
		report.add(f.doubts)
	default:
		report.Notes = append(report.Notes, setAside...)
		report.Notes = append(report.Notes, unreadNote(f.reading)...)
	}
	return report
}

func (r *Report) add(reasons []fault) {
	for _, reason := range reasons {
		r.Faults = append(r.Faults, reason.String())
		r.kind = cmp.Or(r.kind, reason.kind)
	}
}

// spotOf is the spot of the first fault that has one, or else the puzzle's own solution with the first fault.
func spotOf(faults []fault) *Spot {
	for _, each := range faults {
		if found := each.spot(); found != nil {
			spot := *found
			spot.Fault = each.String()
			return &spot
		}
	}
	return &Spot{Fault: faults[0].String()}
}

// lines words a span, as in "lines 3-5".
func lines(span read.Span) string {
	if span.First >= span.Last {
		return fmt.Sprintf("line %d", span.First)
	}
	return fmt.Sprintf("lines %d-%d", span.First, span.Last)
}

// unreadNote names the lines with figures from which nothing was taken, if there are any.
func unreadNote(reading *read.Reading) []string {
	var spans []read.Span
	more := 0
	for line := range reading.Unread {
		switch last := len(spans) - 1; {
		case last >= 0 && spans[last].Last == line-1:
			spans[last].Last = line
		case len(spans) < mostFaults:
			spans = append(spans, read.Span{First: line, Last: line})
		default:
			more++
		}
	}
	var named []string
	for _, span := range spans {
		named = append(named, lines(span))
	}
	if more > 0 {
		named = append(named, text.Count(more, "later line"))
	}
	if named == nil {
		return nil
	}
	return []string{"figures were not read on " + text.List(named, "and")}
}

// The kinds of fault that any puzzle may have. A puzzle's own stand in its files.
const (
	sourceCode  = "the file is source code"
	misfit      = "a line does not keep to the format"
	otherInput  = "the answers are for another size or input"
	wrongFigure = "a stated figure is wrong"
	wrongDenial = "the file is wrong about whether there is a solution"
)
