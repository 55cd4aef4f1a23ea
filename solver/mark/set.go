package mark

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"boardwalk/solver/mark/internal/read"
	"boardwalk/solver/text"
)

// The kinds of fault in a list of answers. Those that wrong flags can bring about name the flags.
const (
	invalid      = "an answer is invalid"
	repeated     = "an answer is repeated"
	classRepeats = "several answers are of one class, which --unique forbids"
	missing      = "answers are missing"
	onlyOne      = "only one answer is given, which needs --one"
	onlyUnique   = "only one answer of each class is given, which needs --unique"
	wrongTotal   = "the stated total is wrong"
)

// truth is what a puzzle knows about its true answers.
type truth interface {
	// count is the number of answers, or of their classes.
	count(byClass bool) *big.Int
	// firstMissing returns the first answer whose key, or class, is not among those seen.
	firstMissing(seen map[string]entry, byClass bool) entry
	// link says how the second of two answers of one class comes from the first.
	link(first, second entry) string
	// listed is where the app lists a valid answer among the others, or nil if that is too far to find.
	listed(e entry) *Spot
	// explain names the usual bug that prints these answers, or returns "".
	explain(entries []entry, byClass bool) string
}

// setJudge compares the answers of a file with the true ones, in any order.
type setJudge struct {
	findings
	truth
	file      *read.List
	noun      string // for one answer, such as "solution"
	example   string // of an answer, for a file that has none
	byClass   bool   // the task asks for one answer of each class
	offersOne bool   // the puzzle has the flag --one

	unlabelled []entry // the valid answers that were set aside, since others have the format's label
}

func newSetJudge(truth truth, file *read.List, noun, example string) *setJudge {
	return &setJudge{findings: findingsOf(&file.Reading), truth: truth, file: file, noun: noun, example: example}
}

// faultOn records a fault that concerns a valid answer. By itself that looks right, so it is shown among the others.
func (j *setJudge) faultOn(e entry, line int, kind, message string) {
	j.faultFoundBy(line, kind, func() *Spot { return cmp.Or(j.listed(e), e.spot) }, message)
}

// judge takes the forms, of which the first is the answer. The others must only be true.
func (j *setJudge) judge(forms []form) {
	for _, each := range forms {
		j.checkValid(each)
	}
	if len(forms) == 0 {
		j.withoutAnswers()
		return
	}
	answers := j.chosenListing(forms[0])
	seen := j.checkRepeats(answers)
	for _, other := range forms[1:] {
		j.addOtherForm(other, seen)
	}
	j.checkComplete(answers, seen)
	if j.faultCount > 0 && len(j.file.Misfits) == 0 {
		j.blame(j.explain(answers, j.byClass))
	}
}

func (j *setJudge) checkValid(f form) {
	entries := f.entries()
	copies, last := 0, 0
	for _, e := range entries {
		copies += e.Times
		last = max(last, e.Last)
		if !e.isValid() {
			j.faultIfSure(!e.Unsure, e.Line, invalid, e.spot, e.shown+" is invalid: "+e.flaw)
		}
	}
	noun, rest, _ := strings.Cut(f.name, " of ")
	if rest != "" {
		rest = " of " + rest
	}
	j.saw(text.Count(copies, noun)+rest, entries[0].Line, last)
}

// isWhole reports whether a listing has each answer, or each class, just once.
func (j *setJudge) isWhole(entries []entry, byClass bool) bool {
	count, repeats := tally(entries, byClass)
	return !repeats && isCount(j.count(byClass), count)
}

// chosenListing returns all of a form's answers as one listing, unless it lists them more than once.
func (j *setJudge) chosenListing(f form) []entry {
	all := f.entries()
	if _, repeats := tally(all, j.byClass); !repeats || len(f.listings) == 1 {
		return all
	}
	for from := range f.listings {
		for to := from + 1; to <= len(f.listings); to++ {
			chosen := slices.Concat(f.listings[from:to]...)
			if j.isWhole(chosen, j.byClass) {
				j.checkOtherListings(f.listings[:from])
				j.checkOtherListings(f.listings[to:])
				return chosen
			}
		}
	}
	return all
}

// checkOtherListings accepts whole listings beside the answer, as when a menu shows them twice.
func (j *setJudge) checkOtherListings(listings [][]entry) {
	var pending []entry // since the last whole listing
	for _, listing := range listings {
		pending = append(pending, listing...)
		isExample := j.file.Abridged && len(listings) == 1 && len(pending) == 1 && pending[0].Times == 1
		if isExample || j.isWhole(pending, false) || j.isWhole(pending, true) {
			j.note(fmt.Sprintf("line %d starts another listing, which is right too", pending[0].Line))
			pending = nil
		}
	}
	if pending != nil {
		j.doubt(pending[0].Line, repeated, "one listing is right, but here starts another that repeats some of it")
	}
}

// checkRepeats reports each repeat, and returns the first of each valid answer, by its key or its class.
func (j *setJudge) checkRepeats(answers []entry) map[string]entry {
	seen := make(map[string]entry, len(answers))
	repeat := func(line int, e, first entry) {
		if e.key == first.key {
			j.faultOn(e, line, repeated, fmt.Sprintf("%s is repeated from line %d", e.shown, first.Line))
			return
		}
		j.faultOn(e, line, classRepeats, fmt.Sprintf("%s is repeated: its class is already on line %d, and %s",
			e.shown, first.Line, j.link(first, e)))
	}
	for _, e := range answers {
		if !e.isValid() {
			continue
		}
		if first, known := seen[keyOf(e, j.byClass)]; known {
			repeat(e.Line, e, first)
		} else {
			seen[keyOf(e, j.byClass)] = e
		}
		if e.Times > 1 {
			repeat(e.Again, e, e)
			j.faultCount += e.Times - 2 // the later copies are counted, but not named
		}
	}
	return seen
}

// addOtherForm counts the answers that only a second form gives.
func (j *setJudge) addOtherForm(other form, seen map[string]entry) {
	for _, listing := range other.listings {
		isShownAgain := j.isShownAgain(listing)
		for _, e := range listing {
			if !e.isValid() {
				continue
			}
			if _, known := seen[keyOf(e, j.byClass)]; !known {
				seen[keyOf(e, j.byClass)] = e
			}
			if e.Times > 1 && !isShownAgain {
				message := fmt.Sprintf("%s is repeated from line %d, in a second form", e.shown, e.Line)
				j.doubt(e.Again, repeated, message)
			}
		}
	}
}

// isShownAgain reports whether a listing has every class, and all its answers equally often.
func (j *setJudge) isShownAgain(listing []entry) bool {
	classes, _ := tally(listing, true)
	differs := func(e entry) bool { return e.Times != listing[0].Times }
	return isCount(j.count(true), classes) && !slices.ContainsFunc(listing, differs)
}

func (j *setJudge) checkComplete(answers []entry, seen map[string]entry) {
	total := j.count(j.byClass)
	if total.Cmp(big.NewInt(int64(len(seen)))) <= 0 {
		return
	}
	first := j.firstMissing(seen, j.byClass)
	if j.byClass {
		first.shown = "the class of " + first.shown
	}
	message := fmt.Sprintf("%s is missing (%s of the %s %ss found)",
		first.shown, text.Number(len(seen)), text.Shorten(text.BigNumber(total)), j.noun)
	kind := missing
	switch {
	case j.faultCount > 0:
	case len(seen) == 1 && j.offersOne:
		kind = onlyOne
		j.note("if the task asks for one solution, give --one")
	case !j.byClass && j.isWhole(answers, true):
		kind = onlyUnique
		j.note("it has one of each class; if the task asks for that, give --unique")
	}
	statesTotal := slices.ContainsFunc(j.file.Totals, func(t read.Total) bool { return isCount(total, t.Value) })
	isNew := func(e entry) bool { return seen[keyOf(e, j.byClass)].key == "" }
	unlabelled := slices.IndexFunc(j.unlabelled, isNew)
	switch {
	case unlabelled >= 0:
		j.doubt(j.unlabelled[unlabelled].Line, "", message+", unless the lists without a label count")
	case len(j.doubts) > 0:
		j.doubt(wholeFile, "", message+", unless it is in what could not be read")
	case j.file.Abridged && statesTotal:
		j.doubt(wholeFile, kind, message+", but its total is right, and it may mean to show only some")
	default:
		j.faultOn(first, wholeFile, kind, message)
	}
}

// withoutAnswers marks a file in which no answer was found. Its totals are checked later.
func (j *setJudge) withoutAnswers() {
	switch {
	case len(j.file.Totals) == 0 && len(j.doubts) == 0 && j.faultCount == 0:
		j.doubt(wholeFile, "", fmt.Sprintf("no %s was found in it, such as %s, and no claim that there is none",
			j.noun, j.example))
	case len(j.file.Totals) > 0 && j.count(false).Sign() > 0:
		j.doubt(wholeFile, "",
			fmt.Sprintf("it states a total, but no %s was found in it, such as %s", j.noun, j.example))
	}
}

func (j *setJudge) checkTotals(forms []form) {
	listed := copiesIn(forms)
	for _, total := range j.file.Totals {
		j.checkTotal(total, listed)
	}
}

// checkTotal compares a stated total with the truth. It is given how many answers the file lists.
func (j *setJudge) checkTotal(t read.Total, listed int) {
	j.sawTotal(t)
	want := j.count(j.byClass && t.Unique)
	wanted := text.Shorten(text.BigNumber(want))
	// "Distinct" may mean either, and a list of unique answers may count either.
	mayCountClasses := t.Unique != j.byClass
	switch {
	case isCount(want, t.Value), mayCountClasses && isCount(j.count(true), t.Value):
	case t.Value == 0 && listed == 0:
		message := "it says that there is none, but there are " + wanted
		if isCount(want, 1) {
			message = "it says that there is none, but there is one"
		}
		j.faultIfSure(!t.Unsure && len(j.file.Doubts) == 0, t.Line, wrongDenial, nil, message)
	case t.Value == int64(listed) && j.faultCount+len(j.doubts) > 0: // it counts its wrong list rightly
	default:
		tooMany := want.Cmp(big.NewInt(t.Value)) < 0
		mayCountSome := t.Value == int64(t.SoFar) || !t.Labelled && (t.Value <= 0 || j.file.Abridged)
		mayCountAll := j.byClass && isCount(j.count(false), t.Value)
		sure := !t.Unsure && (tooMany || !mayCountSome && !mayCountAll)
		message := fmt.Sprintf("it gives the total as %s, but it is %s", text.Number(t.Value), wanted)
		j.faultIfSure(sure, t.Line, wrongTotal, nil, message)
	}
}

// isCount reports whether a true count, which may be huge, is n.
func isCount(count *big.Int, n int64) bool { return count.IsInt64() && count.Int64() == n }
