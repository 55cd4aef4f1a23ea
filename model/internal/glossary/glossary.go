// Package glossary defines the terms that the screens use, and finds them in a screen's text.
package glossary

import (
	_ "embed" // for the text
	"slices"
	"strings"
	"sync"
	"unicode"
)

//go:embed glossary.md
var source string

// Term is one entry.
type Term struct {
	Name, Meaning string
	forms         []string // in which a screen may write it, the name too
}

// All lists the terms in alphabetical order.
var All = sync.OnceValue(func() (terms []Term) {
	for _, entry := range strings.Split(strings.ReplaceAll(source, "\r", ""), "\n## ")[1:] {
		name, body, _ := strings.Cut(strings.TrimSpace(entry), "\n\n")
		meaning, others, hasOthers := strings.Cut(body, "\n\nAlso: ")
		forms := []string{name}
		if hasOthers {
			forms = append(forms, strings.Split(others, "; ")...)
		}
		terms = append(terms, Term{Name: name, Meaning: meaning, forms: forms})
	}
	return terms
})

// Find gives the place in All of the first term whose name begins with some small letters, or else of the first
// that has another form which does. It gives -1 if there is none.
func Find(letters string) int {
	begins := func(form string) bool { return strings.HasPrefix(lettersOf(form), letters) }
	if named := slices.IndexFunc(All(), func(t Term) bool { return begins(t.Name) }); named >= 0 {
		return named
	}
	return slices.IndexFunc(All(), func(t Term) bool { return slices.ContainsFunc(t.forms, begins) })
}

func lettersOf(form string) string {
	words := strings.FieldsFunc(form, func(r rune) bool { return !unicode.IsLetter(r) })
	return strings.ToLower(strings.Join(words, ""))
}

// In lists the terms that a text uses.
func In(text string) []Term {
	words := spaced(text)
	absent := func(t Term) bool { return !slices.ContainsFunc(t.forms, words.has) }
	return slices.DeleteFunc(slices.Clone(All()), absent)
}

// phrase is some words, each with a space on both sides.
type phrase string

// spaced keeps the words of a text, in small letters. A lone capital stays, since a node named G is not g.
func spaced(text string) phrase {
	words := strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '*' && r != '-'
	})
	for i, word := range words {
		if len(word) > 1 {
			words[i] = strings.ToLower(word)
		}
	}
	return phrase(" " + strings.Join(words, " ") + " ")
}

// has looks for a form or its plural.
func (p phrase) has(form string) bool {
	single := string(spaced(form))
	plural := strings.TrimSuffix(single, " ") + "s "
	return strings.Contains(string(p), single) || strings.Contains(string(p), plural)
}
