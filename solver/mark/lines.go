package mark

import (
	"encoding/json"
	"iter"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// line is one line of a program's output, split where its caption ends.
type line struct {
	number        int
	whole         string
	caption, rest string
	// prompted means that it follows a request for input, so it may be the echo of what was typed.
	prompted bool
}

var (
	colours   = regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]`)
	numbering = regexp.MustCompile(`^\s*(?:#\s*\d+[.)]?\s|\d+[.)]\s|\d+\s+-\s)`)
	// bareCaption is a caption that has no colon. Its last character belongs to what follows.
	bareCaption = regexp.MustCompile(`(?i)^\s*((solution|permutation|arrangement)\s+#?\d+\s+\S|` +
		`(move|slide)\s+tile\s+\d|solution found!.)`)
	prompting = newPhrase("enter input type cho select given original permutations",
		`\b(enter|input|type|choice|choose|select|given|original|permutations of)\b`)
	noneClaim = newPhrase("sol arrangement path total impossible find",
		`\bno (valid |possible )?(solution|arrangement|path)|\b0 (unique )?(solution|arrangement)|`+
			`(solutions|arrangements|total)[a-z ]*[:=] *0\b|`+
			`\bunsolvable|\bnot solvable|\bimpossible|(cannot|can't|could not) be solved|`+
			`solution (was )?not found|could not find`)
)

func linesOf(contents string) iter.Seq[line] {
	return func(yield func(line) bool) {
		number := 0
		asked := false
		for whole := range strings.Lines(contents) {
			whole = strings.TrimSuffix(whole, "\n")
			if strings.Contains(whole, "\x1b") {
				whole = colours.ReplaceAllString(whole, "")
			}
			number++
			l := splitCaption(number, whole)
			prompt := len(l.caption) > 3 && prompting.in(l.caption)
			l.prompted = prompt || asked && l.caption == ""
			if strings.TrimSpace(whole) != "" {
				asked = prompt && l.rest == "" || strings.EqualFold(l.rest, "input")
			}
			if !yield(l) {
				return
			}
		}
	}
}

func splitCaption(number int, whole string) line {
	end := strings.LastIndexAny(whole, ":=?") + 1
	if arrow := strings.Index(whole[end:], ">"); arrow >= 0 && strings.Count(whole[end:], ">") == 1 {
		if before := strings.Trim(whole[end:end+arrow], " -"); before == "" || strings.ContainsAny(before, " #") {
			end += arrow + 1
		}
	}
	if strings.ContainsAny(whole[end:], "#.)-") {
		end += len(numbering.FindString(whole[end:]))
	}
	if start := bareCaption.FindString(whole); end == 0 && start != "" {
		end = len(strings.TrimRight(start[:len(start)-1], " \t0123456789"))
	}
	return line{number: number, whole: whole, caption: whole[:end], rest: strings.TrimSpace(whole[end:])}
}

// object reads a line of JSON.
func (l line) object() (o printed, ok bool) {
	if !strings.HasPrefix(strings.TrimSpace(l.whole), `{"`) {
		return o, false
	}
	var read printed
	err := json.Unmarshal([]byte(l.whole), &read)
	return read, err == nil
}

// printed has the fields of boardwalk's own JSON.
type printed struct {
	Columns, Corners  []int64
	Class             int64
	Label, Text       string
	Algorithm, Status string
	Start             []int
	Moves             *string
	Depth, Expanded   *int64
}

func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;|[]{}()<>"'`, r) }

func tokens(s string) []string { return strings.FieldsFunc(s, isSeparator) }

// integers reads words that are all whole numbers.
func integers(words []string) ([]int64, bool) {
	numbers := make([]int64, len(words))
	for i, word := range words {
		var err error
		numbers[i], err = strconv.ParseInt(strings.TrimSuffix(strings.TrimSuffix(word, ".0"), "."), 10, 64)
		if err != nil {
			return nil, false
		}
	}
	return numbers, len(numbers) > 0
}

var innermost = regexp.MustCompile(`[\[{(]([^\[\]{}()]*)[\]})]`)

// bracketed returns the lists of numbers that stand in brackets.
func bracketed(s string) (lists [][]int64) {
	if !strings.ContainsAny(s, "[{(") {
		return nil
	}
	for _, match := range innermost.FindAllStringSubmatch(s, -1) {
		if list, ok := integers(tokens(match[1])); ok && len(list) > 1 {
			lists = append(lists, list)
		}
	}
	return lists
}

// digitsOf spells out a word of digits.
func digitsOf(word string) ([]int64, bool) { return integers(strings.Split(word, "")) }
