package read

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"boardwalk/solver/text"
)

// blankCell stands for a square that is drawn as spaces.
const blankCell = "␣"

var (
	emptyItem  = text.Pattern(`'[^']*'|"[^"]*"|\[ +\]|\( +\)`)
	cornerRule = text.Pattern(`^\s*([+*#][-=+*#]*[-=][-=+*#]*[+*#]\s*)+$`)
	wideCells  = strings.NewReplacer("true", "1", "false", "0",
		"True", "1", "False", "0", "None", "0", "none", "0", "null", "0")
	arrows      = strings.NewReplacer("=>", " ", "->", " ", "<-", " ", "→", " ", "\ufe0f", "", "\ufe0e", "", "/", " ")
	pointedCell = text.Pattern(`(\d)\.0?\B|(\d)\.0\b`)
)

// cellsOn returns the cells of a line that may be a row of a drawn board, with any row numbers and borders.
func cellsOn(c *content, size int) []string {
	if !c.hasCells {
		c.hasCells = true
		c.cells = splitCells(c.text, size)
		if !mayBeRow(c.cells, size) {
			c.cells = nil
		}
	}
	return c.cells
}

// splitCells drops a line's caption and punctuation, and cuts the rest into fields or single glyphs.
func splitCells(text string, size int) []string {
	if colon := strings.LastIndexByte(text, ':'); colon >= 0 && strings.Count(text, ":") < size-1 {
		text = text[colon+1:]
	}
	text = arrows.Replace(text)
	if isCornerRule(text) {
		return nil
	}
	if strings.Contains(text, "0.") {
		text = pointedCell().ReplaceAllString(text, "$1$2") // NumPy's floats
	}
	fields := withoutWords(fieldsOf(markBlanks(wideCells.Replace(text))))
	if joined := strings.Join(fields, ""); utf8.RuneCountInString(joined) == size && !isNumber(joined) {
		return strings.Split(joined, "")
	}
	var cells []string
	for _, field := range fields {
		length := utf8.RuneCountInString(field)
		if length > 3 || length == size || len(fields) == 1 {
			cells = append(cells, strings.Split(field, "")...)
		} else {
			cells = append(cells, field)
		}
	}
	return cells
}

// isCornerRule reports whether a line is a border such as "+---+---+".
func isCornerRule(text string) bool {
	return strings.ContainsAny(text, "-=") && cornerRule().MatchString(text)
}

// markBlanks puts a glyph in each cell that is drawn as spaces, between bars, brackets or quotes.
func markBlanks(text string) string {
	if strings.ContainsAny(text, `'"[(`) {
		text = emptyItem().ReplaceAllStringFunc(text, func(item string) string {
			inside := item[1 : len(item)-1]
			switch glyphs := utf8.RuneCountInString(strings.TrimSpace(inside)); {
			case glyphs == 0 && len(inside) < 4:
				return " " + blankCell + " "
			case glyphs == 1 && len(inside) > 3:
				return " " + strings.ReplaceAll(inside, " ", blankCell) + " "
			}
			return item
		})
	}
	pieces := strings.Split(strings.Map(plainBar, text), "|")
	isBlank := func(piece string) bool { return strings.TrimSpace(piece) == "" }
	if len(pieces) < 4 {
		return text
	}
	for i := 1; i < len(pieces)-1; i++ {
		if isBlank(pieces[i]) && pieces[i] != "" {
			pieces[i] = blankCell
		}
	}
	return strings.Join(pieces, " ")
}

func plainBar(r rune) rune {
	if isBar(r) {
		return '|'
	}
	return r
}

// withoutWords drops a caption before the cells, or a remark after them.
func withoutWords(fields []string) []string {
	first := slices.IndexFunc(fields, isWord)
	if first >= 3 {
		return fields[:first]
	}
	for first >= 0 {
		fields = fields[first+1:]
		if len(fields) > 0 && fields[0] == "=" {
			fields = fields[1:]
		}
		first = slices.IndexFunc(fields, isWord)
	}
	return fields
}

// isWord reports whether a field has more kinds of letter than a row has.
func isWord(field string) bool {
	var letters []rune
	for _, r := range field {
		if unicode.IsLetter(r) && !slices.Contains(letters, r) {
			letters = append(letters, r)
			if len(letters) > 2 {
				return true
			}
		}
	}
	return false
}

// mayBeRow reports whether most of the cells are of one or two kinds, as a board's empty squares are.
func mayBeRow(cells []string, size int) bool {
	const mostKinds = 6 // two colours of square, a queen, a border and two labels
	if len(cells) < min(size, 4) || len(cells) == 0 {
		return false
	}
	counts := map[string]int{}
	commonest := 0
	numeric := true
	for _, cell := range cells {
		counts[cell]++
		commonest = max(commonest, counts[cell])
		numeric = numeric && isDigit(rune(cell[0]))
	}
	switch {
	case size == 1 && len(cells) <= 3:
		return !numeric && len(counts) <= 2 && strings.ContainsAny(strings.Join(cells, ""), "QqXx♛♕")
	case numeric:
		return 2*commonest >= len(cells) && (commonest > 2 || len(counts) == 2)
	}
	fewestRepeats := 2
	if len(cells) <= 4 {
		fewestRepeats = 1
	}
	hasBackground := commonest > 1 && 3*commonest >= len(cells)-2
	hasFewKinds := len(counts) <= mostKinds || 2*commonest > len(cells)
	return hasBackground && hasFewKinds && len(cells)-len(counts) >= fewestRepeats
}

func isUniform(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return cell != cells[0] })
}
