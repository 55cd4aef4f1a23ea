package mark

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"boardwalk/solver/mark/internal/read"
	"boardwalk/solver/text"
)

// entry is an answer, once it has been examined.
type entry struct {
	read.Answer
	shown      string
	key, class string // of a valid one
	flaw       string // why it is invalid
	spot       *Spot
}

// form is the listings of a file that are written in one way.
type form struct {
	name     string
	listings [][]entry
}

func (f form) entries() []entry { return slices.Concat(f.listings...) }

// truth is what a puzzle knows about its true answers.
type truth interface {
	// count is the number of answers, or of their classes.
	count(byClass bool) *big.Int
	// firstMissing returns the first answer whose key, or class, is not among those seen.
	firstMissing(seen map[string]entry, byClass bool) entry
	// link says how the second of two answers of one class comes from the first.
	link(first, second entry) string
	// explain names the usual bug that prints these answers, or returns "".
	explain(entries []entry, byClass bool) string
}

// setJudge compares the answers of a file with the true ones, in any order.
type setJudge struct {
	findings
	truth
	file    *read.List
	noun    string
	example string
	byClass bool
}

// judge takes the forms, of which the first is the answer. The others must only be true.
func (j *setJudge) judge(forms []form) {
	j.takeDoubts(j.file.Doubts)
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
	if j.findings.count > 0 {
		j.blame(j.explain(answers, j.byClass))
	}
}

func (j *setJudge) checkValid(f form) {
	entries := f.entries()
	copies, last := 0, 0
	for _, e := range entries {
		copies += e.Times
		last = max(last, e.Last)
		if e.flaw != "" {
			j.faultIfSure(!e.Unsure, e.Line, invalid, e.spot, e.shown+" is invalid: "+e.flaw)
		}
	}
	noun, rest, _ := strings.Cut(f.name, " of ")
	if rest != "" {
		rest = " of " + rest
	}
	j.saw(text.Count(copies, noun)+rest, entries[0].Line, last)
}

func keyOf(e entry, byClass bool) string {
	if byClass {
		return e.class
	}
	return e.key
}

// tally counts the different valid answers of a listing, and reports whether any is repeated.
func tally(entries []entry, byClass bool) (count int64, repeats bool) {
	seen := map[string]bool{}
	for _, e := range entries {
		if e.flaw == "" {
			repeats = repeats || e.Times > 1 || seen[keyOf(e, byClass)]
			seen[keyOf(e, byClass)] = true
		}
	}
	return int64(len(seen)), repeats
}

// isWhole reports whether a listing has each answer, or each class, just once.
func (j *setJudge) isWhole(entries []entry, byClass bool) bool {
	count, repeats := tally(entries, byClass)
	return !repeats && j.truth.count(byClass).Cmp(big.NewInt(count)) == 0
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
	var open []entry
	for _, listing := range listings {
		open = append(open, listing...)
		example := j.file.Abridged && len(open) == 1 && open[0].Times == 1 && len(listings) == 1
		if example || j.isWhole(open, false) || j.isWhole(open, true) {
			j.note(fmt.Sprintf("line %d starts another listing, which is right too", open[0].Line))
			open = nil
		}
	}
	if open != nil {
		j.doubt(open[0].Line, repeated, "one listing is right, but here starts another that repeats some of it")
	}
}

func (j *setJudge) checkRepeats(answers []entry) map[string]entry {
	seen := make(map[string]entry, len(answers))
	repeat := func(line int, e, first entry) {
		if e.key == first.key {
			j.fault(line, repeated, e.spot, fmt.Sprintf("%s is repeated from line %d", e.shown, first.Line))
			return
		}
		j.fault(line, classRepeats, e.spot, fmt.Sprintf("%s is repeated: its class is already on line %d, and %s",
			e.shown, first.Line, j.link(first, e)))
	}
	for _, e := range answers {
		if e.flaw != "" {
			continue
		}
		if first, known := seen[keyOf(e, j.byClass)]; known {
			repeat(e.Line, e, first)
		} else {
			seen[keyOf(e, j.byClass)] = e
		}
		if e.Times > 1 {
			repeat(e.Again, e, e)
			j.findings.count += e.Times - 2
		}
	}
	return seen
}

// addOtherForm counts the answers that only a second form gives.
func (j *setJudge) addOtherForm(other form, seen map[string]entry) {
	for _, listing := range other.listings {
		for _, e := range listing {
			if _, known := seen[keyOf(e, j.byClass)]; !known && e.flaw == "" {
				seen[keyOf(e, j.byClass)] = e
			}
			if e.Times > 1 && e.flaw == "" && !j.isWholeOften(listing) {
				j.doubt(e.Again, repeated,
					fmt.Sprintf("%s is repeated from line %d, in a second form", e.shown, e.Line))
			}
		}
	}
}

// isWholeOften reports whether a listing has every class, as one does that was shown twice.
func (j *setJudge) isWholeOften(listing []entry) bool {
	count, _ := tally(listing, true)
	return j.truth.count(true).Cmp(big.NewInt(count)) == 0 &&
		!slices.ContainsFunc(listing, func(e entry) bool { return e.Times != listing[0].Times })
}

func (j *setJudge) checkComplete(answers []entry, seen map[string]entry) {
	total := j.truth.count(j.byClass)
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
	case j.findings.count > 0:
	case len(seen) == 1 && j.noun == "solution":
		kind = onlyOne
		j.note("if the task asks for one solution, give --one")
	case !j.byClass && j.isWhole(answers, true):
		kind = onlyUnique
		j.note("it has one of each class; if the task asks for that, give --unique")
	}
	statesTotal := slices.ContainsFunc(j.file.Totals, func(t read.Total) bool {
		return total.Cmp(big.NewInt(t.Value)) == 0
	})
	switch {
	case len(j.doubts) > 0:
		j.doubt(wholeFile, "", message+", unless it is in what could not be read")
	case j.file.Abridged && statesTotal:
		j.doubt(wholeFile, kind, message+", but its total is right, and it may mean to show only some")
	default:
		j.fault(wholeFile, kind, first.spot, message)
	}
}

// withoutAnswers marks a file in which no answer was found. Its totals are checked later.
func (j *setJudge) withoutAnswers() {
	switch {
	case len(j.file.Totals) == 0 && len(j.doubts) == 0:
		j.doubt(wholeFile, "", fmt.Sprintf("no %s was found in it, such as %s, and no claim that there is none",
			j.noun, j.example))
	case len(j.file.Totals) > 0 && j.truth.count(false).Sign() > 0:
		j.doubt(wholeFile, "",
			fmt.Sprintf("it states a total, but no %s was found in it, such as %s", j.noun, j.example))
	}
}

// checkTotal compares a stated total with the truth. It is given how many answers the file lists.
func (j *setJudge) checkTotal(t read.Total, listed int) {
	stated := big.NewInt(t.Value)
	want := j.truth.count(j.byClass && t.Unique)
	// "Distinct" may mean either, and a list of unique answers may count either.
	right := stated.Cmp(want) == 0 || (t.Unique != j.byClass) && stated.Cmp(j.truth.count(true)) == 0
	if t.Value == 0 {
		j.saw("a claim that there is none", t.Line, t.Line)
	} else {
		j.saw("a total of "+text.Number(t.Value), t.Line, t.Line)
	}
	message := fmt.Sprintf("it gives the total as %s, but it is %s",
		text.Number(t.Value), text.Shorten(text.BigNumber(want)))
	switch {
	case right:
	case t.Value == 0 && listed == 0:
		message = "it says that there is none, but there are " + text.Shorten(text.BigNumber(want))
		if isCount(want, 1) {
			message = "it says that there is none, but there is one"
		}
		j.faultIfSure(!t.Unsure && len(j.file.Doubts) == 0, t.Line, wrongDenial, nil, message)
	case t.Value == int64(listed) && j.findings.count+len(j.doubts) > 0: // it counts its wrong list rightly
	default:
		sure := !t.Unsure && t.Value > 0 && (t.SoFar == 0 || t.SoFar != int(t.Value)) && !j.file.Abridged
		if j.byClass && stated.Cmp(j.truth.count(false)) == 0 {
			sure = false
		}
		j.faultIfSure(sure || !t.Unsure && t.Value > want.Int64(), t.Line, wrongTotal, nil, message)
	}
}

// formsOf examines a file's answers, and drops those for which examine says so. The fullest form comes first.
func formsOf(file *read.List, examine func(form string, a read.Answer) (entry, bool)) []form {
	var forms []form
	for _, listing := range file.Listings {
		var entries []entry
		for _, a := range listing.Answers {
			if e, kept := examine(listing.Form, a); kept {
				entries = append(entries, e)
			}
		}
		if entries == nil {
			continue
		}
		at := slices.IndexFunc(forms, func(f form) bool { return f.name == listing.Form })
		if at < 0 {
			at = len(forms)
			forms = append(forms, form{name: listing.Form})
		}
		forms[at].listings = append(forms[at].listings, entries)
	}
	slices.SortStableFunc(forms, func(a, b form) int {
		first, _ := tally(a.entries(), false)
		second, _ := tally(b.entries(), false)
		return int(second - first)
	})
	return forms
}

func copiesIn(forms []form) int {
	copies := 0
	for _, f := range forms[:min(1, len(forms))] {
		for _, e := range f.entries() {
			copies += e.Times
		}
	}
	return copies
}

// withoutSteps drops the answers that are called steps of the search, but for valid ones that stand nowhere else.
func (j *setJudge) withoutSteps(forms []form, isStep func(entry) bool) []form {
	shown := map[string]bool{}
	for _, f := range forms {
		for _, e := range f.entries() {
			shown[e.key] = shown[e.key] || !isStep(e)
		}
	}
	steps, first, last := 0, wholeFile, 0
	drops := func(e entry) bool {
		if !isStep(e) || e.flaw == "" && !shown[e.key] {
			return false
		}
		steps += e.Times
		first = min(first, e.Line)
		last = max(last, e.Last)
		return true
	}
	for i := range forms {
		for k, listing := range forms[i].listings {
			forms[i].listings[k] = slices.DeleteFunc(listing, drops)
		}
		isEmpty := func(listing []entry) bool { return len(listing) == 0 }
		forms[i].listings = slices.DeleteFunc(forms[i].listings, isEmpty)
	}
	if steps > 0 {
		j.saw(text.Count(steps, "step")+" of the search, not marked", first, last)
	}
	return slices.DeleteFunc(forms, func(f form) bool { return len(f.listings) == 0 })
}

// withEcho counts the input after a prompt as the first answer, if nothing else gives that answer.
// A program that reads from a pipe prints its first answer there.
func (j *setJudge) withEcho(forms []form, echo entry) []form {
	switch {
	case echo.flaw != "":
	case len(forms) == 0 && j.truth.count(j.byClass).Cmp(big.NewInt(1)) == 0:
		forms = []form{{j.noun, [][]entry{{echo}}}}
	case len(forms) > 0:
		same := func(e entry) bool { return e.flaw == "" && keyOf(e, j.byClass) == keyOf(echo, j.byClass) }
		if !slices.ContainsFunc(forms[0].entries(), same) {
			forms[0].listings[0] = slices.Insert(forms[0].listings[0], 0, echo)
			j.note(fmt.Sprintf("what follows the prompt on line %d is taken for the first %s", echo.Line, j.noun))
		}
	}
	return forms
}

// isCount reports whether a true count, which may be huge, is n.
func isCount(count *big.Int, n int64) bool { return count.IsInt64() && count.Int64() == n }
