package suite

import (
	"cmp"
	"slices"
	"strings"

	"boardwalk/solver/mark"
)

const fewestForAPattern = 3

const howCasesArrive = "the case goes to standard input, unless a placeholder such as {input} puts it elsewhere"

// explain names the likely cause, and gives advice where the results only hint at one.
// A case keeps no cause of its own, since on a small input many bugs print the same.
func (t Tester) explain(o *Outcome) {
	rs := o.Results
	ignored := ignoredInput(rs)
	o.Cause = cmp.Or(ignored, agreedCause(rs))
	if o.Cause == "" && t.Diagnose != nil && len(rs.Failures()) > 0 {
		o.Cause = t.Diagnose(rs)
	}
	for i := range rs {
		rs[i].Cause = ""
		if rs[i].Failed() || !rs[i].Passed() && ignored != "" {
			rs[i].Cause = o.Cause
		}
	}
	if remark := t.Remark(rs); remark != "" {
		o.Notes = append(o.Notes, remark)
	}
	if advice := adviceOn(rs); advice != "" && o.Cause == "" && o.Notes == nil {
		o.Notes = append(o.Notes, advice)
	}
}

// ignoredInput is the cause if a program prints the same whatever it is given, and that is right just once.
func ignoredInput(rs Results) string {
	printsTheSame := func(r Result) bool { return r.digest == rs[0].digest && r.Verdict != Timeout && !r.flooded }
	passes := rs.With(mark.Pass)
	givesAnAnswer := len(passes) == 1 && len(rs.With(Crash)) == 0
	if len(rs) < fewestForAPattern || !rs.All(printsTheSame) || !givesAnAnswer {
		return ""
	}
	return "it prints the answer to " + passes[0].name() + " whatever the case, so it does not read its input; " +
		howCasesArrive
}

// agreedCause is the marker's cause for at least half of the wrong answers, or for the largest and one more.
// It is "" if two causes have that support.
func agreedCause(rs Results) string {
	wrong := rs.With(mark.Fail)
	votes := map[string]int{}
	wording := map[string]string{}
	for _, r := range wrong {
		if bug, _, _ := strings.Cut(r.Cause, "; "); bug != "" {
			votes[bug]++
			wording[bug] = r.Cause
		}
	}
	var agreed []string
	for bug, count := range votes {
		explainsLargest := wrong[len(wrong)-1].Cause == wording[bug]
		if 2*count >= len(wrong) || explainsLargest && count > 1 {
			agreed = append(agreed, wording[bug])
		}
	}
	if len(agreed) != 1 {
		return ""
	}
	return agreed[0]
}

// adviceOn says where to look, if the runs ended badly in a way that has several causes.
func adviceOn(rs Results) string {
	started := func(r Result) bool { return r.ran != nil }
	failures := rs.Failures()
	switch {
	case len(rs) < fewestForAPattern || !rs.All(started):
		return ""
	case rs.All(func(r Result) bool { return r.flooded }):
		return "it never stops printing; " +
			"a menu does that when its input runs out, so end --stdin with the key that quits"
	case len(rs.With(Timeout)) == len(rs):
		return "it does not end even on the smallest case; look for a loop that goes on after the input runs out"
	case len(rs.With(Crash)) == len(rs):
		return "every case crashes, so the program may expect its input in another form; " + howCasesArrive
	case len(rs.With(mark.Unreadable)) == len(rs):
		return "no output could be read, so the program may expect its input in another form; " + howCasesArrive
	case len(failures) > 0 && len(rs.With(Timeout)) == len(failures) && slices.ContainsFunc(rs, Result.Passed):
		return "no answer is wrong, but some take too long; look for repeated work, or allow more with --timeout"
	}
	return ""
}

// ListingCause names the bugs that any program for a list of answers may have, or returns "".
func ListingCause(rs Results) string {
	failures := rs.Failures()
	switch {
	case len(failures) < fewestForAPattern:
	case failures.AllShow(mark.WrongTotal):
		return "the answers are right, but they are counted wrongly"
	case failures.AllShow(mark.OnlyOne):
		return "it stops at the first solution; if the task asks for only one, give --one"
	}
	return ""
}
