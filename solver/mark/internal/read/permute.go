package read

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"boardwalk/solver/permute"
	"boardwalk/solver/text"
)

// Permutation is the form of an answer to permute.
const Permutation = "permutation"

// stranger stands, among an answer's values, for a character that the text does not have.
const stranger = -1

// permuteFile is the state of reading one file of permutations.
type permuteFile struct {
	List
	items   permute.Items
	sorted  []int
	byName  map[string]int
	listing string   // the words beside the answers of the line before
	listed  bool     // the line before had answers
	pending []Answer // words of the right length, which are wrong answers if more answers follow
}

// Permute reads the permutations of some items, and the totals, in a file.
func Permute(contents string, items permute.Items) *List {
	f := &permuteFile{items: items, sorted: slices.Sorted(slices.Values(items.Order)), byName: map[string]int{}}
	// The other case stands for a letter, unless the text has that too.
	for _, spell := range []func(string) string{strings.ToLower, strings.ToUpper, strings.Clone} {
		for item, name := range items.Names {
			f.byName[spell(name)] = item
		}
	}
	var closing line
	for l := range linesOf(contents) {
		if strings.TrimSpace(l.text) == "" && !f.isValid(f.spell(l.text)) {
			continue
		}
		closing = line{}
		if !f.readLine(l) && (f.above == nil || !f.above.isOpen()) {
			closing = l
		}
		f.passed(l)
	}
	f.readClosingNumber(closing, 0)
	return &f.List
}

// spell turns a word into items.
func (f *permuteFile) spell(s string) Answer {
	a := Answer{Text: s}
	if len(s) > 64*permute.MaxLength {
		return a
	}
	for rest, state := s, -1; rest != ""; {
		var cluster string
		cluster, rest, _, state = uniseg.FirstGraphemeClusterInString(rest, state)
		item, known := f.byName[norm.NFC.String(cluster)]
		if !known {
			item = stranger
		}
		a.Values = append(a.Values, item)
	}
	return a
}

func (f *permuteFile) isValid(a Answer) bool {
	return len(a.Values) == len(f.sorted) && slices.Equal(slices.Sorted(slices.Values(a.Values)), f.sorted)
}

func strangers(a Answer) int {
	return len(slices.DeleteFunc(slices.Clone(a.Values), func(item int) bool { return item != stranger }))
}

// isNear reports whether a word is a slip away from a permutation.
func (f *permuteFile) isNear(a Answer) bool {
	want, length := len(f.sorted), len(a.Values)
	return strangers(a) == 0 && length >= max(2, want-1) && length <= want+1 ||
		strangers(a) == 1 && length == want && want > 2
}

var (
	numbering = regexp.MustCompile(`^\s*(?:#\s*\d+[.):]?|\[\d+\]|\(\d+\)|\d+[.)]|\d+\s+-|[-*•])\s+|^\s*\d+[.)]`)
	innermost = regexp.MustCompile(`[\[{(][^\[\]{}()]*[\]})]`)
	joiners   = strings.NewReplacer("->", " ", "=>", " ", "→", " ", ":", " ", "=", " ")
)

// wordsOn splits a line into the words that may be answers. Single characters that stand together are joined.
func (f *permuteFile) wordsOn(l line) (caption string, words []Answer) {
	if o, ok := l.object(); ok && o.Text != "" {
		return "", []Answer{f.spell(o.Text)}
	}
	end := strings.LastIndexAny(l.text, ":=?") + 1
	end += len(numbering.FindString(l.text[end:]))
	rest := strings.TrimSpace(l.text[end:])
	for _, all := range []string{l.text, strings.TrimSpace(l.text)} {
		if a := f.spell(all); f.isValid(a) {
			return "", []Answer{a}
		}
	}
	for _, all := range []string{rest, strings.Trim(rest, `"',;`)} {
		if a := f.spell(all); f.isValid(a) {
			return l.text[:end], []Answer{a}
		}
	}
	if a := f.spell(l.text); strangers(a) == 0 && f.isNear(a) {
		return "", []Answer{a} // the text has spaces or commas of its own
	}
	other := func(field string) bool {
		a := f.spell(field)
		return f.isValid(a) && !slices.Equal(a.Values, f.items.Order)
	}
	if slices.ContainsFunc(fieldsOf(joiners.Replace(l.text[:end])), other) && !isNumber(f.items.String()) {
		end = 0 // the answer stands before the colon
		rest = l.text
	}
	for group := range strings.SplitSeq(innermost.ReplaceAllString(joiners.Replace(rest), "\n$0\n"), "\n") {
		words = append(words, f.joinSingles(fieldsOf(group))...)
	}
	return l.text[:end], words
}

func isNumber(s string) bool { return s != "" && strings.TrimFunc(s, isDigit) == "" }

func (f *permuteFile) joinSingles(fields []string) []Answer {
	want := len(f.sorted)
	var words []Answer
	for len(fields) > 0 {
		singles := slices.IndexFunc(fields, func(field string) bool { return uniseg.GraphemeClusterCount(field) > 1 })
		if singles < 0 {
			singles = len(fields)
		}
		if singles < 2 || singles == want+1 && isNumber(fields[0]) {
			words = append(words, f.spell(strings.TrimRight(fields[0], ".!")))
			fields = fields[1:]
			continue
		}
		each := singles
		if singles%want == 0 {
			each = want
		}
		for part := range slices.Chunk(fields[:singles], each) {
			words = append(words, f.spell(strings.Join(part, "")))
		}
		fields = fields[singles:]
	}
	return words
}

func (f *permuteFile) readLine(l line) bool {
	caption, words := f.wordsOn(l)
	var answers []Answer
	prose := wordsOf(tokensOf(caption))
	valid := 0
	for i, a := range words {
		a.Line = l.number
		switch counts := isNumber(a.Text) && (i == 0 || !isNumber(f.items.String())) && len(words) > 1; {
		case f.isValid(a):
			valid++
			answers = append(answers, a)
		case counts:
		case f.isNear(a) && !announcing.MatchString(strings.ToLower(a.Text)):
			answers = append(answers, a)
		default:
			prose = strings.TrimSpace(prose + " " + wordsOf(tokensOf(a.Text)))
		}
	}
	inList := f.listed && prose == f.listing
	said := wordingOf(prose)
	if prose != "" && !inList { // a sentence, whose other words may be near a permutation by chance
		sentence := prose != wordsOf(tokensOf(caption)) || valid == 0 && !said.announces
		answers = slices.DeleteFunc(answers, func(a Answer) bool { return sentence && !f.isValid(a) })
	}
	isInput := len(answers) == 1 && slices.Equal(answers[0].Values, f.items.Order)
	switch {
	case isInput && !inList && f.takeEcho(l, answers[0], said, prose):
	case len(answers) == 1 && isNumber(answers[0].Text) && countedBefore.MatchString(prose) && !isInput && valid == 0:
	case len(answers) > 0 && (len(words) > 1 || strangers(words[0]) == 0): // a lone word may be a farewell
		f.takeAnswers(answers, said, inList || valid > 0)
		f.listed = true
		f.listing = prose
		return true
	case f.listed && len(words) == 1 && len(words[0].Values) == len(f.sorted) &&
		wordsOf(tokensOf(caption)) == f.listing:
		words[0].Line = l.number
		f.pending = append(f.pending[:0], words[0])
		return false
	}
	f.listed = false
	f.pending = nil
	f.readChatter(l)
	return false
}

func (f *permuteFile) takeAnswers(answers []Answer, said wording, sure bool) {
	for _, a := range slices.Concat(f.pending, answers) {
		a.Working = said.works
		a.Unsure = len(a.Values) != len(f.sorted) || !sure && strangers(a) > 0
		if strangers(a) > 0 || len(a.Values) == 0 {
			a.Values = nil
		}
		f.add(Permutation, a)
	}
	f.pending = nil
}

// takeEcho reports whether the input, alone on a line, is only shown again.
func (f *permuteFile) takeEcho(l line, a Answer, said wording, prose string) bool {
	afterPrompt := f.above != nil && (f.above.asks || f.above.words == "input")
	if afterPrompt && strings.TrimSpace(l.text) == a.Text {
		said.asks = true
	}
	if said.asks && f.count == 0 && f.Echo == nil {
		a.Last = l.number
		a.Times = 1
		f.Echo = &a
		return true
	}
	// After a heading, as in "Permutations of abc: abc", stands the first answer.
	last := strings.TrimSpace(l.text[strings.LastIndexAny(l.text, ":=")+1:])
	if countedBefore.MatchString(prose) && strings.ContainsAny(l.text, ":=") && f.isValid(f.spell(last)) {
		return false
	}
	numbered := len(numbersOn(l)) > 0 && !isNumber(f.items.String()) || len(numbersOn(l)) > len(a.Values)
	return prose != "" && (said.echoes || countedBefore.MatchString(prose) || !said.announces && !numbered)
}

func (f *permuteFile) readChatter(l line) {
	said := l.content
	if input := f.items.String(); len(input) > 1 && strings.Contains(l.text, input) {
		said = newContent(strings.Replace(l.text, input, "", 1), map[string]wording{})
	}
	f.readTotals(line{l.number, said}, said.figures(f.above), 0)
	f.chatter(l)
	if strings.Trim(text.Plain(l.text), " .…") == "" {
		f.Abridged = true
	}
}
