package mark

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"boardwalk/solver/permute"
	"boardwalk/solver/text"
)

// permuteMarker knows the characters of one text.
type permuteMarker struct {
	items  permute.Items
	copies []int
	byName map[string]int
}

// Permute marks lists of a text's permutations.
func Permute(items permute.Items) Marker {
	m := permuteMarker{items, items.Copies(), map[string]int{}}
	// The other case stands for a letter, unless the text has that too.
	for _, spell := range []func(string) string{strings.ToLower, strings.ToUpper, strings.Clone} {
		for item, name := range items.Names {
			m.byName[spell(name)] = item
		}
	}
	return m.mark
}

// word is a run of characters that may be a permutation.
type word struct {
	text     string
	order    []int // of the characters that the text has
	strange  int   // how many it does not have
	stranger string
}

func (m permuteMarker) read(s string) word {
	w := word{text: s}
	if len(s) > 64*permute.MaxLength {
		return word{strange: len(s)}
	}
	for rest, state := s, -1; rest != ""; {
		var cluster string
		cluster, rest, _, state = uniseg.FirstGraphemeClusterInString(rest, state)
		if item, ok := m.byName[norm.NFC.String(cluster)]; ok {
			w.order = append(w.order, item)
		} else {
			w.strange++
			w.stranger = cluster
		}
	}
	return w
}

func (m permuteMarker) flaw(w word) string {
	if w.strange > 0 {
		return "the text has no " + text.Quote(w.stranger)
	}
	for item, count := range (permute.Items{Names: m.items.Names, Order: w.order}).Copies() {
		if count != m.copies[item] {
			return fmt.Sprintf("it has %s %s, not %d",
				text.Quote(m.items.Names[item]), text.Count(count, "time"), m.copies[item])
		}
	}
	return ""
}

// near reports whether a word is a slip away from a permutation, and so is an answer and not chatter.
func (m permuteMarker) near(w word) bool {
	want := len(m.items.Order)
	length := len(w.order) + w.strange
	return w.strange == 0 && length >= max(2, want-1) && length <= want+1 || w.strange == 1 && m.sameLength(w)
}

var farewell = regexp.MustCompile(`(?i)^\W*(end|done|bye|goodbye|exit|quit|finished|thanks|\d*)\W*$`)

func (m permuteMarker) sameLength(w word) bool {
	return len(w.order)+w.strange == len(m.items.Order) && len(m.items.Order) > 2 &&
		(len(w.order) > 0 && w.text[0] <= '9' || !farewell.MatchString(w.text))
}

// wordsOn returns a line's answers: the line itself, its letters joined, or each of its words.
func (m permuteMarker) wordsOn(l line) []word {
	if o, ok := l.object(); ok && o.Text != "" {
		return []word{m.read(o.Text)}
	}
	parts := tokens(l.rest)
	for _, whole := range []string{
		l.whole, strings.TrimSpace(l.whole), l.rest, strings.Trim(l.rest, `"',;`), strings.Join(parts, ""),
	} {
		if w := m.read(whole); m.flaw(w) == "" {
			return []word{w}
		}
	}
	if len(parts) == len(m.items.Order) && len(parts) > 1 &&
		uniseg.GraphemeClusterCount(strings.Join(parts, "")) == len(parts) {
		parts = []string{strings.Join(parts, "")}
	}
	if _, numbered := integers(parts[:min(1, len(parts))]); numbered && len(parts) == 2 &&
		m.flaw(m.read(parts[0])) != "" {
		parts = parts[1:]
	}
	var words []word
	valid := 0
	for _, part := range parts {
		w := m.read(part)
		if m.flaw(w) == "" {
			valid++
		} else if !m.near(w) {
			words = nil
			break
		}
		words = append(words, w)
	}
	switch whole := m.read(l.whole); {
	case words == nil && whole.strange == 0 && m.near(whole):
		return []word{whole} // the text has spaces or commas of its own
	case valid == 0 && (l.prompted || len(words) > 1 ||
		!solutionTag.MatchString(strings.Replace(strings.ToLower(l.caption), "permutation", "solution", 1))):
		return nil
	}
	return words
}

func (m permuteMarker) mark(contents string) Report {
	set := newAnswerSet("permutation", false)
	answered := false
	echo := 0        // the line of the input's echo, which may also be the first answer
	listing := false // the line before was an answer
	for l := range linesOf(contents) {
		words := m.wordsOn(l)
		if words == nil && listing && l.caption == "" && len(tokens(l.rest)) == 1 && m.sameLength(m.read(l.rest)) {
			words = []word{m.read(l.rest)}
		}
		listing = answered && words != nil
		for _, w := range words {
			switch why := m.flaw(w); {
			case why != "":
				set.invalid(l.number, text.Quote(w.text), why)
			case !answered && echo == 0 && slices.Equal(w.order, m.items.Order) &&
				(l.prompted || !solutionTag.MatchString(l.caption) && !strings.ContainsAny(l.caption, "0123456789")):
				echo = l.number
				continue
			default:
				set.add(l.number, text.Quote(w.text), permute.Items{Names: m.items.Names, Order: w.order}.String())
			}
			answered = true
		}
	}
	total := m.items.Count()
	if _, seen := set.seen[m.items.String()]; echo > 0 && !seen && (answered || total.BitLen() == 1) {
		set.seen[m.items.String()], answered = echo, true
	}
	if !answered {
		return Unread("no permutation of " + text.Quote(m.items.String()) + " was found in it")
	}
	return set.finish(total, func(yield func(string, string) bool) {
		for n := big.NewInt(1); n.Cmp(total) <= 0; n.Add(n, big.NewInt(1)) {
			if order := m.items.At(n).String(); !yield(order, text.Quote(order)) {
				return
			}
		}
	})
}
