package route

import (
	"encoding/csv"
	"fmt"
	"strings"

	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
)

// listSeparator stands between the names of a list, which are quoted as in a spreadsheet's row.
const listSeparator = '/'

// WriteList writes some nodes or squares as one word, such as S/B/A.
func (m *Map) WriteList(states []statespace.State) string {
	names := make([]string, len(states))
	for i, state := range states {
		names[i] = m.Name(state)
	}
	var line strings.Builder
	writer := csv.NewWriter(&line)
	writer.Comma = listSeparator
	_ = writer.WriteAll([][]string{names}) // a Builder cannot fail
	return strings.TrimSuffix(line.String(), "\n")
}

// ReadList reads what WriteList writes.
func (m *Map) ReadList(typed string) ([]statespace.State, error) {
	reader := csv.NewReader(strings.NewReader(typed))
	reader.Comma = listSeparator
	reader.TrimLeadingSpace = true
	names, err := reader.Read()
	if err != nil {
		return nil, fmt.Errorf("%s is not a list of nodes; give them in order, as in S/B/A", text.Quote(typed))
	}
	states := make([]statespace.State, len(names))
	for i, name := range names {
		if states[i], err = m.Find(name); err != nil {
			return nil, err
		}
	}
	return states, nil
}
