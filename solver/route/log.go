package route

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"boardwalk/solver/internal/logline"
	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
)

// ReadLog reads what a program printed as it searched: one expanded node or square on a line.
// A line that names none, or several, is passed over, as a title or a path is.
func (m *Map) ReadLog(printed string) ([]statespace.Logged, error) {
	statesIn := m.squaresIn
	if !m.IsGrid() {
		statesIn = m.nodeFinder()
	}
	var log []statespace.Logged
	for number, line := range logline.All(printed) {
		if states := statesIn(line); len(states) == 1 {
			log = append(log, statespace.Logged{Line: number, State: states[0]})
		}
	}
	if len(log) == 0 {
		return nil, errors.New("no line names one state; print each as it is expanded, such as " + m.Name(m.start))
	}
	return log, nil
}

var squarePattern = text.Pattern(`\d+\s*,\s*\d+`)

func (m *Map) squaresIn(line string) (squares []statespace.State) {
	for _, written := range squarePattern().FindAllString(line, 2) {
		if square, err := m.Find(written); err == nil {
			squares = append(squares, square)
		}
	}
	return squares
}

// nodeFinder returns a function that lists the nodes that a line names. Where names overlap, the longer counts.
func (m *Map) nodeFinder() func(line string) []statespace.State {
	separates := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;:()[]{}"'=<>→|`, r) }
	key := func(words []string) string { return strings.Join(words, " ") }
	nodes := map[string]statespace.State{}
	longest := 1
	for node := range statespace.State(m.Len()) {
		words := strings.FieldsFunc(text.Plain(m.Name(node)), separates)
		nodes[key(words)] = node
		longest = max(longest, len(words))
	}
	return func(line string) (found []statespace.State) {
		line = strings.ReplaceAll(line, "->", " ")
		for words := strings.FieldsFunc(line, separates); len(words) > 0; words = words[1:] {
			for length := min(longest, len(words)); length > 0; length-- {
				if node, named := nodes[key(words[:length])]; named {
					found = append(found, node)
					words = words[length-1:]
					break
				}
			}
		}
		return slices.Compact(found)
	}
}
