package mark

import (
	"fmt"
	"slices"

	"boardwalk/solver/mark/internal/read"
	"boardwalk/solver/text"
)

// entry is an answer, once it has been examined.
type entry struct {
	read.Answer
	shown      string // as a message writes it
	key, class string // of a valid one; those that a symmetry links have the same class
	flaw       string // why it is invalid
	spot       *Spot
}

func (e entry) isValid() bool { return e.flaw == "" }

func isWorking(e entry) bool { return e.Working }

// form is the listings of a file that are written in one way, such as drawn boards or lists of columns.
type form struct {
	name     string
	listings [][]entry
}

func (f form) entries() []entry { return slices.Concat(f.listings...) }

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
		if e.isValid() {
			repeats = repeats || e.Times > 1 || seen[keyOf(e, byClass)]
			seen[keyOf(e, byClass)] = true
		}
	}
	return int64(len(seen)), repeats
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

// withoutUnlabelled drops, from each form that has answers with the format's label, those that lack it.
func (j *setJudge) withoutUnlabelled(forms []form) []form {
	for i, f := range forms {
		if !slices.ContainsFunc(f.entries(), isLabelled) {
			continue
		}
		var own [][]entry
		for _, listing := range f.listings {
			if labelled := j.labelledIn(listing); labelled != nil {
				own = append(own, labelled)
			}
		}
		forms[i].listings = own
	}
	return forms
}

func isLabelled(e entry) bool { return e.Labelled }

func (j *setJudge) labelledIn(listing []entry) (labelled []entry) {
	for _, e := range listing {
		if e.Labelled {
			labelled = append(labelled, e)
			continue
		}
		j.reading.Leave(e.Line, e.Line)
		j.reading.Leave(e.Last, e.Last)
		j.note("its lists without a label were not marked, since others have one")
		if e.isValid() && !e.Working {
			j.unlabelled = append(j.unlabelled, e)
		}
	}
	return labelled
}

// copiesIn counts the answers of the first form, with their repeats.
func copiesIn(forms []form) int {
	if len(forms) == 0 {
		return 0
	}
	copies := 0
	for _, e := range forms[0].entries() {
		copies += e.Times
	}
	return copies
}

// withoutSteps drops the answers that are called steps of the search, but for valid ones that stand nowhere else.
func (j *setJudge) withoutSteps(forms []form, isStep func(entry) bool) []form {
	givenAsAnswer := map[string]bool{}
	for _, f := range forms {
		for _, e := range f.entries() {
			if !isStep(e) {
				givenAsAnswer[e.key] = true
			}
		}
	}
	steps := 0
	first, last := wholeFile, 0
	drops := func(e entry) bool {
		if !isStep(e) || e.isValid() && !givenAsAnswer[e.key] {
			return false
		}
		steps += e.Times
		first = min(first, e.Line)
		last = max(last, e.Last)
		return true
	}
	isEmpty := func(listing []entry) bool { return len(listing) == 0 }
	for i := range forms {
		for k, listing := range forms[i].listings {
			forms[i].listings[k] = slices.DeleteFunc(listing, drops)
		}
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
	same := func(e entry) bool { return e.isValid() && keyOf(e, j.byClass) == keyOf(echo, j.byClass) }
	switch {
	case !echo.isValid():
	case len(forms) == 0 && isCount(j.count(j.byClass), 1):
		forms = []form{{j.noun, [][]entry{{echo}}}}
	case len(forms) > 0 && !slices.ContainsFunc(forms[0].entries(), same):
		forms[0].listings[0] = slices.Insert(forms[0].listings[0], 0, echo)
		j.note(fmt.Sprintf("what follows the prompt on line %d is taken for the first %s", echo.Line, j.noun))
	}
	return forms
}
