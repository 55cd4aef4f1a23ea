package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"boardwalk/solver/route/internal/network"
	"boardwalk/solver/text"
)

// several stands for more than one node.
const several = -2

// index finds nodes by name.
type index struct {
	names   []string
	exact   map[string]int32
	anyCase map[string]int32 // by the name in capitals: its node, or several
}

func indexOf(names []string) *index {
	x := &index{exact: map[string]int32{}, anyCase: map[string]int32{}}
	for _, name := range names {
		x.add(name)
	}
	return x
}

func (x *index) add(name string) int32 {
	node := int32(len(x.names))
	x.names = append(x.names, name)
	x.exact[name] = node
	capitals := strings.ToUpper(name)
	if _, taken := x.anyCase[capitals]; taken {
		x.anyCase[capitals] = several
	} else {
		x.anyCase[capitals] = node
	}
	return node
}

// find takes a name in another letter case too, where only one node can be meant.
func (x *index) find(name string) (node int32, found bool) {
	if node, found = x.exact[name]; found {
		return node, true
	}
	node, found = x.anyCase[strings.ToUpper(name)]
	return node, found && node != several
}

// unknown says that there is no such node, and names some that there are.
func (x *index) unknown(name string) error {
	const shown = 8
	var names []string
	for _, known := range x.names[:min(shown, len(x.names))] {
		names = append(names, text.Shorten(written(known)))
	}
	if len(x.names) > shown {
		names = append(names, text.Number(len(x.names)-shown)+" more")
	}
	return fmt.Errorf("there is no node %s; the graph has %s", text.Quote(name), text.List(names, "and"))
}

// tidy leaves one space between the words of a name.
func tidy(name string) string {
	if !strings.ContainsAny(name, spaces+"\n") {
		return name
	}
	return strings.Join(strings.Fields(name), " ")
}

func checkName(name string) error {
	switch {
	case name == "":
		return errors.New("a node has no name; write an edge such as S->A 2")
	case strings.ContainsFunc(name, text.Unsafe):
		return fmt.Errorf("the name %s holds a control character; write one such as A or \"New York\"",
			text.Quote(name))
	case strings.ContainsRune(name, utf8.RuneError):
		return fmt.Errorf("the name %s holds a character that could not be decoded; save the file in UTF-8, "+
			"or name its encoding, such as --encoding windows-1252", text.Quote(name))
	}
	return nil
}

// written is a name as the plain form takes it.
func written(name string) string {
	isOdd := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' }
	if strings.ContainsFunc(name, isOdd) || (token{word, name}).isWord(reserved...) {
		return inQuotes(name)
	}
	return name
}

func inQuotes(name string) string {
	return `"` + strings.ReplaceAll(strings.ReplaceAll(name, `\`, `\\`), `"`, `\"`) + `"`
}

// findAll reads a list of nodes, with commas or spaces between them.
func (x *index) findAll(list []token) ([]int32, error) {
	var nodes []int32
	for len(list) > 0 {
		length := slices.IndexFunc(list, func(t token) bool { return t.kind != word })
		switch {
		case list[0].kind == mark:
			list = list[1:]
			continue
		case length < 0:
			length = len(list)
		case length == 0:
			length = 1
		}
		found, err := x.findWords(list[:length])
		if err != nil {
			return nil, err
		}
		nodes = append(nodes, found...)
		list = list[length:]
	}
	return nodes, nil
}

// findWords reads words as one name, or as a name each.
func (x *index) findWords(words []token) ([]int32, error) {
	name := tidy(spell(words))
	whole, isOne := x.findInSentence(name)
	var each []int32
	missing := ""
	for _, w := range words {
		node, found := x.findInSentence(w.text)
		switch {
		case found:
			each = append(each, node)
		case !w.isWord("and", "or", "&"):
			missing = w.text
		}
	}
	switch {
	case isOne && missing == "" && len(each) > 1:
		return nil, fmt.Errorf("%s has two readings; put it in quotes if it is one node, or put commas between several",
			text.Quote(name))
	case isOne:
		return []int32{whole}, nil
	case len(each) == 0 && missing != "":
		return nil, x.unknown(name)
	case missing != "":
		return nil, x.unknown(missing)
	}
	return each, nil
}

// findInSentence allows a full stop after the name.
func (x *index) findInSentence(name string) (node int32, found bool) {
	if node, found = x.find(name); found {
		return node, true
	}
	return x.find(strings.TrimSuffix(name, "."))
}

// findTyped reads the value of a flag. The shell has taken its quotes, so a whole name comes first.
func (x *index) findTyped(typed string) ([]int32, error) {
	typed = tidy(clean(typed))
	if node, found := x.find(typed); found {
		return []int32{node}, nil
	}
	list, err := tokensOf(typed)
	if err != nil {
		return nil, err
	}
	nodes, err := x.findAll(list)
	if err == nil && len(nodes) == 0 {
		return nil, x.unknown(typed)
	}
	return nodes, err
}

// moveEnds sets the start and the goals that the options name.
func (x *index) moveEnds(graph *network.Network, options Options) error {
	if options.Start != "" {
		nodes, err := x.findTyped(options.Start)
		if err != nil {
			return fmt.Errorf("for the start, %w", err)
		}
		if len(nodes) > 1 {
			return fmt.Errorf("there can be only one start; name one node, such as %s", written(x.names[nodes[0]]))
		}
		graph.Start = nodes[0]
	}
	if options.Goals != "" {
		nodes, err := x.findTyped(options.Goals)
		if err != nil {
			return fmt.Errorf("for the goal, %w", err)
		}
		graph.Goals = distinct(nodes)
	}
	return nil
}

// distinct keeps the first of each.
func distinct(all []int32) []int32 {
	seen := map[int32]bool{}
	var kept []int32
	for _, each := range all {
		if !seen[each] {
			seen[each] = true
			kept = append(kept, each)
		}
	}
	return kept
}
