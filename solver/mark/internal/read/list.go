package read

import (
	"encoding/binary"
	"regexp"
	"slices"
	"strings"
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

// Total is a stated number of answers.
type Total struct {
	Line   int
	Value  int64
	Unique bool // it is said to count unique or distinct answers
	Unsure bool // it may count something else
	Size   int  // of the queens board that it is about
	SoFar  int  // how many answers stand before it
}

// List is a file that lists answers.
type List struct {
	Listings []*Listing
	Totals   []Total
	Echo     *Answer // the input, just after a prompt, where the first answer may also stand
	Abridged bool    // it says that it shows only some answers
	Doubts   Doubts

	forms    map[string]*form
	above    *content // the latest line that is not blank
	preamble []string // the words of the latest lines
	count    int
	key      []byte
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

func (a Answer) appendKey(key []byte) []byte {
	working := 0
	if a.Working {
		working = 1
	}
	for _, numbers := range [...][]int{{working, len(a.Values), int(a.Class)}, a.Values, a.Rows} {
		for _, n := range numbers {
			key = binary.AppendVarint(key, int64(n))
		}
	}
	if a.Values == nil {
		key = append(key, a.Text...)
	}
	return append(key, a.Label...)
}

// chatter takes a line that holds no answer.
func (l *List) chatter(ln line) {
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

func (l *List) passed(ln line) {
	if !ln.isBlank() {
		l.above = ln.content
	}
}

const answerNouns = `(solutions|solution s|arrangements|permutations|perms|ways|placements|configurations|answers|` +
	`results|anagrams|orderings|boards)`

var (
	countedAfter = regexp.MustCompile(`^((unique|distinct|different|valid|possible|total|fundamental|such|` +
		`correct|non|equivalent|symmetric) )*(` + answerNouns + `|solution|arrangement|permutation|unique$)\b`)
	countedBefore = regexp.MustCompile(answerNouns + `|(solution|permutation) ?(count|total)|^unique$`)
	vagueTotal    = regexp.MustCompile(`^(the )?(total|count|total count|found|total found|total number)( is)?$`)
	otherFigure   = anyWord(`time|nodes?|calls|tried|checked|tested|examined|explored|visited|steps?|max|maximum|` +
		`limit|first|last|showing|more|per|so far|swaps|length|skipped|removed|duplicates|rejected|considered|` +
		`evaluated|population|size|n|sum|expected|top`)
)

// readTotals takes a line's stated totals, and reports whether it had any.
func (l *List) readTotals(ln line, figures []figure, size int) bool {
	before := len(l.Totals)
	for _, f := range figures {
		total := Total{Line: ln.number, Value: f.value, Size: size, SoFar: l.count}
		said := f.before
		switch counted := countedAfter.FindString(f.after); {
		case !f.valued && slices.Contains([]string{"solution", "permutation", "arrangement"}, lastWord(f.before)):
			continue // it numbers one
		case counted != "" && (!f.valued || !countedBefore.MatchString(f.before)):
			said = counted
			rest := firstWord(strings.TrimSpace(strings.TrimPrefix(f.after, counted)))
			if otherFigure.MatchString(lastWord(f.before)) || otherFigure.MatchString(rest) {
				continue
			}
			total.Unsure = strings.HasSuffix(counted, "boards")
		case otherFigure.MatchString(f.before):
			continue
		case countedBefore.MatchString(f.before) && (f.valued || isLinking(lastWord(f.before)) && f.after == ""):
			total.Unsure = ln.isBare() || ln.asks
		case f.before == "of" && f.after == "" && ln.announces: // "Solution 3 of 92"
		case vagueTotal.MatchString(f.before) && f.after == "":
			total.Unsure = !strings.Contains(f.before, "total")
		default:
			continue
		}
		total.Unique = mentions(said, "unique distinct different fundamental equivalent symmetr")
		l.addTotal(total)
	}
	if ln.denies && len(l.Totals) == before {
		l.addTotal(Total{Line: ln.number, Size: size, SoFar: l.count})
	}
	return len(l.Totals) > before
}

func isLinking(word string) bool {
	return slices.Contains([]string{"is", "are", "was", "found", "solutions", "permutations", "count"}, word)
}

// addTotal drops an earlier total that only counted the answers as they came.
func (l *List) addTotal(total Total) {
	if n := len(l.Totals); n > 0 {
		last := l.Totals[n-1]
		running := total.Value == last.Value+1 && total.SoFar > last.SoFar
		if last.Size == total.Size && last.Unique == total.Unique && (running || last.Value == total.Value) {
			l.Totals = l.Totals[:n-1]
		}
	}
	if len(l.Totals) < mostRemembered {
		l.Totals = append(l.Totals, total)
	}
}

// readClosingNumber takes a bare number on the last line, which is how many programs give their total.
func (l *List) readClosingNumber(last line, size int) {
	if last.content != nil && len(last.tokens) == 1 && last.tokens[0].kind == whole {
		value := int64(last.tokens[0].value())
		l.addTotal(Total{Line: last.number, Value: value, Unsure: true, Size: size, SoFar: l.count})
	}
}
