package read

import (
	"regexp"
	"strings"

	"boardwalk/solver/text"
)

// wording is what the words of a line say about the numbers on it and below it.
// Structure finds the answers; words only tell an answer from an echo or from a step of the work.
type wording struct {
	asks       bool // it requests input
	echoes     bool // it shows the input again
	announces  bool // it calls something an answer
	works      bool // it shows a step of the search
	undoes     bool // it takes a step back
	denies     bool // it says that there is no answer
	namesMoves bool // it speaks of moves or tiles
	abridges   bool // it says that only some of the answers are shown
}

// anyWord is a pattern whose alternatives match only as whole words.
func anyWord(alternatives string) func() *regexp.Regexp {
	return text.Pattern(`\b(?:` + alternatives + `)\b`)
}

var (
	asking     = anyWord(`enter|type|choice|choose|select|please|give|how many|input (a|an|the|your)`)
	echoing    = anyWord(`input|given|original|entered|numbers|string|word|text|permutations (of|for)`)
	announcing = anyWord(`sol|solutions?|solved|answers?|results?|final|best|permutation|perm|arrangement|output`)
	working    = anyWord(`initial|start|random|current|step|iter|iteration|generation|gen|try|trying|attempt|` +
		`restart|conflicts?|attacks|attacking|candidate|checking|before|rejected|invalid|unsafe|fitness|` +
		`swap|swapping|swapped|debug|partial|visiting|expanding|placing|skip|skipping|skipped|h`)
	undoing = anyWord(`remov(e|ed|ing)|backtrack(s|ed|ing)?|undo|pop`)
	denying = anyWord(`no (\w+ )?(solutions?|arrangements?|path|answers?)|un ?solvable|insolvable|` +
		`unreachable|not reachable|cannot (be )?reach(ed)?|` +
		`(not|isn t) (be )?solv(able|ed)|impossible|not possible|(cannot|can t) be solved|solvable (no|false)|` +
		`(solutions?|path) (was |is |were )?not found|(could not|couldn t|cannot|failed to|unable to) (find|solve)|` +
		`solutions? (does not|doesn t|do not) exist|not have (a|any) solutions?|there is none`)
	supposing = anyWord(`if|may|might|half|some|whether|when|checking|more|other|further|yet|here|branch|row|` +
		`column|trying|backtrack|restart|restarting`)
	abridging = anyWord(`first|showing|shown|sample|example|omitted|more|one of`)
)

func wordingOf(words string) wording {
	if words == "" {
		return wording{}
	}
	w := wording{
		asks:       asking().MatchString(words),
		echoes:     echoing().MatchString(words),
		announces:  announcing().MatchString(words),
		undoes:     undoing().MatchString(words),
		denies:     denying().MatchString(words) && !supposing().MatchString(words),
		namesMoves: mentions(words, "move tile"),
		abridges:   abridging().MatchString(words),
	}
	w.works = working().MatchString(words) && !w.announces
	return w
}

// mentions reports whether any of the space-separated stems is part of the words.
func mentions(words, stems string) bool {
	for stem := range strings.FieldsSeq(stems) {
		if strings.Contains(words, stem) {
			return true
		}
	}
	return false
}
