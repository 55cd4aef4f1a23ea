package read

import (
	"encoding/binary"
	"slices"
	"strconv"
)

// Answer is one answer as it was written, with its repeats in the same listing.
type Answer struct {
	Line, Last int   // where it first stands, and where its last copy ends
	Values     []int // the columns of queens, the corners of a cube, or the items of a permutation
	Rows       []int // of the queens, if they were given as squares
	Side       int   // of a drawn board, which also counts from 0
	FromZero   bool
	Text       string // of a permutation
	Class      int64
	Label      string
	Working    bool // its caption calls it a step of the search
	Announced  bool // its caption calls it an answer
	Labelled   bool // it stands on a line of the format to hand out
	Unsure     bool // it may be something other than an answer
	Times      int
	Again      int // the line of its first repeat
}

// Listing is the answers of one form that follow each other under one heading.
type Listing struct {
	Form    string // such as "drawn board"
	Answers []Answer
	index   map[string]int
}

// List is a file that lists answers.
type List struct {
	Reading
	Listings  []*Listing
	Totals    []Total
	Echo      *Answer // the input, just after a prompt, where the first answer may also stand
	Abridged  bool    // it says that it shows only some answers
	NamesSize bool    // it says which size its answers are for

	forms        map[string]*form
	above        *content // the latest line that is not blank
	preamble     []string // the words of the latest lines that had no answer
	count        int      // of the answers so far, with repeats
	labelledLine int      // the latest line of the format to hand out
	key          []byte   // a buffer for add
}

// form is the state of one way to write an answer.
type form struct {
	listing *Listing
	opened  int      // how many listings it has
	usual   []string // the words of the lines before its last answer
	gap     []string // and of those since
}

const (
	mostListings = 16 // of one form
	longestGap   = 32
)

// add takes an answer. Words that did not stand before the last one open another listing.
func (l *List) add(formName string, a Answer) {
	if l.forms == nil {
		l.forms = map[string]*form{}
	}
	f := l.forms[formName]
	if f == nil {
		f = &form{gap: slices.Clone(l.preamble)}
		l.forms[formName] = f
	}
	isNew := func(words string) bool { return !slices.Contains(f.usual, words) }
	if f.listing == nil || f.opened < mostListings && slices.ContainsFunc(f.gap, isNew) {
		f.listing = &Listing{Form: formName, index: map[string]int{}}
		f.opened++
		l.Listings = append(l.Listings, f.listing)
	}
	f.usual = append(f.usual[:0], f.gap...)
	f.gap = f.gap[:0]
	l.count++
	l.Take(a.Line, max(a.Line, a.Last))
	a.Labelled = a.Line == l.labelledLine && a.Last <= a.Line
	a.Unsure = a.Unsure && !a.Labelled
	l.key = a.appendKey(l.key[:0])
	f.listing.add(l.key, a)
}

func (l *Listing) add(key []byte, a Answer) {
	a.Last = max(a.Line, a.Last)
	i, seen := l.index[string(key)]
	if !seen {
		a.Times = 1
		l.index[string(key)] = len(l.Answers)
		l.Answers = append(l.Answers, a)
		return
	}
	first := &l.Answers[i]
	first.Last = a.Last
	first.Times++
	if first.Again == 0 {
		first.Again = a.Line
	}
}

// appendKey appends what tells an answer from those that are not its repeats.
func (a Answer) appendKey(key []byte) []byte {
	key = strconv.AppendBool(key, a.Working)
	key = strconv.AppendBool(key, a.Labelled)
	for _, numbers := range [...][]int{{len(a.Values), int(a.Class)}, a.Values, a.Rows} {
		for _, n := range numbers {
			key = binary.AppendVarint(key, int64(n))
		}
	}
	if a.Values == nil {
		key = append(key, a.Text...)
	}
	return append(key, a.Label...)
}

// addProse takes a line that holds no answer.
func (l *List) addProse(ln line) {
	if ln.isBare() {
		return
	}
	l.Abridged = l.Abridged || ln.abridges
	l.preamble = withWords(l.preamble, ln.words)
	for _, f := range l.forms {
		f.gap = withWords(f.gap, ln.words)
	}
}

func withWords(lines []string, words string) []string {
	if slices.Contains(lines, words) {
		return lines
	}
	return append(lines[max(0, len(lines)-longestGap):], words)
}

// caption is the line itself if it has words, or else the line above.
func (l *List) caption(ln line) wording {
	if ln.isBare() && l.above != nil {
		return l.above.wording
	}
	return ln.wording
}

// movePast makes a line the one above the next.
func (l *List) movePast(ln line) {
	if !ln.isBlank() {
		l.above = ln.content
	}
}

// labelOn finds the label of an answer on a line. The answers that are then added from the line count as labelled.
func (l *List) labelOn(ln line, name string) (label, bool) {
	found, ok := ln.labelled(name)
	if !ok || found.isEmpty() || ln.denies {
		return label{}, false
	}
	l.labelledLine = ln.number
	return found, true
}
