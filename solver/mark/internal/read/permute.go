package read

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"boardwalk/solver/permute"
	"boardwalk/solver/text"
)

// Permutation is the form of an answer to permute.
const Permutation = "permutation"

// foreign stands, among an answer's values, for a character that the text does not have.
const foreign = -1

// permuteFile is the state of reading one file of permutations.
type permuteFile struct {
	List
	items       permute.Items
	sorted      []int
	byName      map[string]int
	listed      bool     // the line before had answers
	listedProse string   // the words beside them
	pending     []Answer // a word of the right length, which is a wrong answer if more answers follow
}

// Permute reads the permutations of some items, and the totals, in a file.
func Permute(contents string, items permute.Items) *List {
	f := &permuteFile{items: items, sorted: slices.Sorted(slices.Values(items.Order)), byName: map[string]int{}}
	// The other case stands for a letter, unless the text has that too.
	for _, changeCase := range []func(string) string{strings.ToLower, strings.ToUpper} {
		for item, name := range items.Names {
			f.byName[changeCase(name)] = item
		}
	}
	for item, name := range items.Names {
		f.byName[name] = item
	}
	var closing line
	for l := range f.lines(contents) {
		if strings.TrimSpace(l.text) == "" && !f.isValid(f.spell(l.text)) {
			continue
		}
		closing = line{}
		hadAnswers := f.readLabelled(l) || f.readLine(l)
		if !hadAnswers && !f.above.awaitsValue() {
			closing = l
		}
		f.movePast(l)
	}
	f.readClosingNumber(closing, 0)
	f.settleUnfit()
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
			item = foreign
		}
		a.Values = append(a.Values, item)
	}
	return a
}

func (f *permuteFile) isValid(a Answer) bool {
	return len(a.Values) == len(f.sorted) && slices.Equal(slices.Sorted(slices.Values(a.Values)), f.sorted)
}

func foreignIn(a Answer) int {
	count := 0
	for _, item := range a.Values {
		if item == foreign {
			count++
		}
	}
	return count
}

// isNear reports whether a word is a slip away from a permutation: in its length, or in one character.
func (f *permuteFile) isNear(a Answer) bool {
	want, length := len(f.sorted), len(a.Values)
	switch foreignIn(a) {
	case 0:
		return length >= max(2, want-1) && length <= want+1
	case 1:
		return length == want && want > 2
	}
	return false
}

var (
	numbering = text.Pattern(`^\s*(?:#\s*\d+[.):]?|\[\d+\]|\(\d+\)|\d+[.)]|\d+\s+-|[-*•])\s+|^\s*\d+[.)]`)
	innermost = text.Pattern(`[\[{(][^\[\]{}()]*[\]})]`)
	// bareLabel is a prompt that only names what it asks for.
	bareLabel = text.Pattern(`(?i)^\s*(?:(?:a|the|your) )?(?:word|string|text|letters|characters)\s*[:?>]`)
	joiners   = strings.NewReplacer("->", " ", "=>", " ", "→", " ", ":", " ", "=", " ")
)

// wordsOn splits a line into the words that may be answers. Single characters that stand together are joined.
func (f *permuteFile) wordsOn(l line) (caption string, words []Answer) {
	if o, ok := l.object(); ok && o.Text != "" {
		return "", []Answer{f.spell(o.Text)}
	}
	end := strings.LastIndexAny(l.text, ":=?") + 1
	end += len(numbering().FindString(l.text[end:]))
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
	if a := f.spell(l.text); foreignIn(a) == 0 && f.isNear(a) {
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
	for group := range strings.SplitSeq(innermost().ReplaceAllString(joiners.Replace(rest), "\n$0\n"), "\n") {
		words = append(words, f.joinSingles(fieldsOf(group))...)
	}
	return l.text[:end], words
}

func isNumber(s string) bool { return s != "" && strings.TrimFunc(s, isDigit) == "" }

// joinSingles makes a word of each field, and one of "a", "b", "c".
func (f *permuteFile) joinSingles(fields []string) []Answer {
	want := len(f.sorted)
	var words []Answer
	for len(fields) > 0 {
		singles := slices.IndexFunc(fields, func(field string) bool { return uniseg.GraphemeClusterCount(field) > 1 })
		if singles < 0 {
			singles = len(fields)
		}
		numbersTheRest := singles == want+1 && isNumber(fields[0])
		if singles < 2 || numbersTheRest {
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

// readLine reports whether the line had answers.
func (f *permuteFile) readLine(l line) bool {
	caption, words := f.wordsOn(l)
	for i := range words {
		words[i].Line = l.number
	}
	captionWords := wordsOf(tokensOf(caption))
	answers, otherWords := f.answersAmong(words)
	prose := strings.TrimSpace(captionWords + " " + otherWords)
	said := wordingOf(prose)
	someValid := slices.ContainsFunc(answers, f.isValid)
	inList := f.listed && prose == f.listedProse
	isSentence := prose != "" && !inList && (otherWords != "" || !someValid && !said.announces)
	if isSentence { // whose words may be near a permutation by chance
		answers = slices.DeleteFunc(answers, func(a Answer) bool { return !f.isValid(a) })
	}
	isInput := len(answers) == 1 && slices.Equal(answers[0].Values, f.items.Order)
	isTotal := len(answers) == 1 && !someValid && isNumber(answers[0].Text) && countedBefore().MatchString(prose)
	mayBeFarewell := len(words) == 1 && foreignIn(words[0]) > 0
	standsAsAnswer := f.listed && captionWords == f.listedProse && len(words) == 1 &&
		len(words[0].Values) == len(f.sorted)
	switch {
	case isInput && !inList && f.isPrompted(l, answers[0], said):
		f.Echo = &answers[0]
		f.Echo.Last = l.number
		f.Echo.Times = 1
		f.Take(l.number, l.number)
	case isInput && !inList && f.showsInput(l, said, prose), isTotal:
	case len(answers) > 0 && !mayBeFarewell:
		f.takeAnswers(answers, said, inList || someValid)
		f.listed = true
		f.listedProse = prose
		return true
	case standsAsAnswer:
		f.pending = words
		return false
	}
	f.listed = false
	f.pending = nil
	f.readProse(l)
	return false
}

// answersAmong returns the words that are permutations or nearly so, and the others less the numbering.
func (f *permuteFile) answersAmong(words []Answer) (answers []Answer, others string) {
	var otherTokens []token
	for i, a := range words {
		isNumbering := len(words) > 1 && isNumber(a.Text) && (i == 0 || !isNumber(f.items.String()))
		switch {
		case f.isValid(a):
			answers = append(answers, a)
		case isNumbering:
		case f.isNear(a) && !announcing().MatchString(strings.ToLower(a.Text)):
			answers = append(answers, a)
		default:
			otherTokens = append(otherTokens, tokensOf(a.Text)...)
		}
	}
	return answers, wordsOf(otherTokens)
}

func (f *permuteFile) takeAnswers(answers []Answer, said wording, sure bool) {
	for _, a := range slices.Concat(f.pending, answers) {
		a.Working = said.works
		a.Unsure = len(a.Values) != len(f.sorted) || !sure && foreignIn(a) > 0
		if foreignIn(a) > 0 || len(a.Values) == 0 {
			a.Values = nil
		}
		f.add(Permutation, a)
	}
	f.pending = nil
}

// isPrompted reports whether the input stands after a prompt, on its line or alone below it, before any answer.
func (f *permuteFile) isPrompted(l line, input Answer, said wording) bool {
	belowPrompt := f.above != nil && (f.above.asks || f.above.words == "input")
	alone := strings.TrimSpace(l.text) == input.Text
	asks := said.asks || bareLabel().MatchString(l.text)
	return (asks || belowPrompt && alone) && f.count == 0 && f.Echo == nil
}

// showsInput reports whether a line that has the input, and no other permutation, only shows it again.
func (f *permuteFile) showsInput(l line, said wording, prose string) bool {
	isHeading := countedBefore().MatchString(prose)
	if isHeading && strings.ContainsAny(l.text, ":=") && f.isValid(f.spell(l.value())) {
		return false // "Permutations of abc: abc" ends with the first answer
	}
	numbers := len(numbersOn(l))
	numbered := numbers > 0 && !isNumber(f.items.String()) || numbers > len(f.sorted)
	return prose != "" && (said.echoes || isHeading || !said.announces && !numbered)
}

// readProse takes a line without answers. The input is no figure, even if it is digits.
func (f *permuteFile) readProse(l line) {
	withoutInput := l
	if input := f.items.String(); len(input) > 1 && strings.Contains(l.text, input) {
		withoutInput = l.rewritten(strings.Replace(l.text, input, "", 1))
	}
	f.readTotals(withoutInput, withoutInput.figures(f.above), 0)
	f.addProse(l)
	if strings.Trim(text.Plain(l.text), " .…") == "" {
		f.Abridged = true
	}
}
