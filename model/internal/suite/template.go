package suite

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"boardwalk/solver/text"
)

// Spelling is a case in each form that a program may ask for.
type Spelling struct {
	Input string   // on one line, as boardwalk writes it
	Items []string // its tiles, numbers or characters; nil if it is all one
	Rows  string   // on several lines; "" if it has only one
	File  string   // what {file} holds, if that is not Input
}

// Template is a command and its standard input, with placeholders for the case.
type Template struct {
	args  []string
	stdin string
}

const (
	filePlaceholder = "{file}"
	// wordsPlaceholder, as a whole argument, becomes an argument for each item.
	wordsPlaceholder = "{words}"
	placeholderList  = "{input}, {spaces}, {commas}, {rows}, {words} or {file}"
)

var (
	placeholder = text.Pattern(`\{(input|spaces|commas|rows|words|file)\}`)
	// misspelt is a word in braces on a line of its own. Within other text it may be a program's code.
	misspelt     = text.Pattern(`(?m)^\{\w*\}$`)
	stdinEscapes = strings.NewReplacer(`\n`, "\n", `\r`, "\r", `\t`, "\t", `\\`, `\`)
)

// NewTemplate takes a command, and --stdin as it was typed. With no placeholder, the case is the input's last line.
func NewTemplate(args []string, stdin string) (Template, error) {
	t := Template{args: args, stdin: stdinEscapes.Replace(stdin)}
	if t.stdin != "" && !strings.HasSuffix(t.stdin, "\n") {
		t.stdin += "\n"
	}
	if placeholder().MatchString(args[0]) {
		return Template{}, fmt.Errorf("the program comes before %s, as in -- python3 solve.py {input}", args[0])
	}
	if slices.ContainsFunc(t.texts(), placeholder().MatchString) {
		return t, nil
	}
	if word := misspelt().FindString(strings.Join(t.texts(), "\n")); word != "" {
		return Template{}, fmt.Errorf("there is no placeholder %s; use %s", word, placeholderList)
	}
	t.stdin += "{input}\n"
	return t, nil
}

// texts are those in which a placeholder may stand.
func (t Template) texts() []string { return slices.Concat(t.args[1:], []string{t.stdin}) }

func (t Template) needsFile() bool {
	return slices.ContainsFunc(t.texts(), func(s string) bool { return strings.Contains(s, filePlaceholder) })
}

// fill puts a case in the place of each placeholder. What it puts in is not read again.
func (t Template) fill(s Spelling, file string) (args []string, stdin string) {
	items := s.Items
	if items == nil {
		items = []string{s.Input}
	}
	spaced := strings.Join(items, " ")
	filler := strings.NewReplacer("{input}", s.Input, "{spaces}", spaced, wordsPlaceholder, spaced,
		"{commas}", strings.Join(items, ","), "{rows}", cmp.Or(s.Rows, s.Input), filePlaceholder, file)
	args = []string{t.args[0]}
	for _, arg := range t.args[1:] {
		if arg == wordsPlaceholder {
			args = append(args, items...)
		} else {
			args = append(args, filler.Replace(arg))
		}
	}
	return args, filler.Replace(t.stdin)
}

// Grid spells a case that is some rows of numbers.
func Grid[N int | int64](input string, numbers []N, columns int) Spelling {
	items := strings.Fields(strings.Trim(fmt.Sprint(numbers), "[]"))
	var rows []string
	for row := range slices.Chunk(items, columns) {
		rows = append(rows, strings.Join(row, " "))
	}
	return Spelling{Input: input, Items: items, Rows: strings.Join(rows, "\n")}
}
