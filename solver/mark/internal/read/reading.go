package read

import (
	"iter"
	"slices"
)

// Reading is what every reader keeps beside its puzzle's answers.
type Reading struct {
	Doubts  Doubts
	Misfits Doubts // what surely does not fit, on lines of the format to hand out

	usesFormat bool   // some labelled line holds an answer, and nothing else
	unfit      Doubts // the labelled lines that gave none
	unfitAlone Doubts // those of them that are no headings either
	unread     []bool // by line: it has a figure, and nothing was taken from it
}

// Span is the lines from one to another.
type Span struct{ First, Last int }

// Doubt is something that was seen and could not be made out.
type Doubt struct {
	Line int
	Text string
}

// Doubts is a file's first few doubts.
type Doubts []Doubt

const mostDoubts = 10

func (d *Doubts) add(line int, text string) {
	if len(*d) < mostDoubts {
		*d = append(*d, Doubt{line, text})
	}
}

// lines yields the lines of a file. One with a figure counts as unread until it is taken.
func (r *Reading) lines(contents string) iter.Seq[line] {
	return func(yield func(line) bool) {
		r.unread = []bool{false} // lines count from 1
		for l := range linesOf(contents) {
			r.unread = append(r.unread, l.hasFigure())
			if !yield(l) {
				return
			}
		}
	}
}

// Take records that some lines were read.
func (r *Reading) Take(first, last int) { clear(r.unread[first : last+1]) }

// Leave records that some lines were not read after all.
func (r *Reading) Leave(first, last int) {
	for number := first; number <= last; number++ {
		r.unread[number] = true
	}
}

// Unread yields the lines with figures from which nothing was taken.
func (r *Reading) Unread(yield func(line int) bool) {
	for number, unread := range r.unread {
		if unread && !yield(number) {
			return
		}
	}
}

var numberedNouns = []string{"solution", "permutation", "arrangement", "answer", "board", "step", "move", "state"}

// hasFigure reports whether a line has a number that does more than number it, as those of "2." and "Step 2" do.
func (c *content) hasFigure() bool {
	at := slices.IndexFunc(c.tokens, token.isNumber)
	if at < 0 {
		return false
	}
	numbersNoun := at == 1 && slices.Contains(numberedNouns, c.words)
	isNumbering := c.tokens[at].kind == whole && (isOrdinal(c.tokens, at, 0) || numbersNoun)
	return !isNumbering || slices.ContainsFunc(c.tokens[at+1:], token.isNumber)
}
