package read

import (
	"slices"
	"strings"
)

// readLabelled reads a line that starts with "Permutation:", and reports whether it had answers.
func (f *permuteFile) readLabelled(l line) bool {
	const noun = "a permutation"
	// The text may be any, so an exact value counts before the label is taken for a heading or a denial.
	if label, ok := l.labelled(Permutation); ok {
		if a := f.spell(strings.TrimPrefix(label.value, " ")); f.isValid(a) {
			f.checkFit(label, fit{items: 1}, noun, true)
			return f.takeLabelled(l, []Answer{a})
		}
	}
	label, ok := f.labelOn(l, Permutation)
	if !ok {
		return false
	}
	_, words := f.wordsOn(l)
	answers, _ := f.answersAmong(words)
	isNumbering := len(words) == 1 && isNumber(words[0].Text) && !f.isNear(words[0])
	switch {
	case isNumbering:
		f.checkFit(label, fit{items: 1}, noun, false)
		return false
	case len(words) == 1:
		answers = words
	}
	isAnswer := map[string]bool{}
	for _, a := range answers {
		isAnswer[a.Text] = true
	}
	var tokens []token
	for _, a := range words {
		if isAnswer[a.Text] {
			tokens = append(tokens, token{kind: word, text: a.Text})
		} else {
			tokens = append(tokens, tokensOf(a.Text)...)
		}
	}
	roleOf := func(t token) role {
		if isAnswer[t.text] {
			return item
		}
		return stray
	}
	f.checkFit(label, fitOf(tokens, roleOf), noun, len(answers) > 0)
	return len(answers) > 0 && f.takeLabelled(l, answers)
}

func (f *permuteFile) takeLabelled(l line, answers []Answer) bool {
	f.labelledLine = l.number
	// An editor may have trimmed a space that belongs to the answer.
	if strings.ContainsAny(f.items.String(), " \t") && !slices.ContainsFunc(answers, f.isValid) {
		f.labelledLine = 0
	}
	for i := range answers {
		answers[i].Line = l.number
	}
	f.takeAnswers(answers, wording{}, true)
	f.listed = true
	f.listedProse = Permutation
	return true
}
