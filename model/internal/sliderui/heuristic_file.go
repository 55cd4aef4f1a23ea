package sliderui

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// A file of values has this line, then "goal" and the goal, and then a line for each board, such as "413726580 8".
// People keep such files, so a later format needs another number, and this one must stay readable.
const valuesHeading = "boardwalk heuristic 1"

func writeValues(values *slider.Values) []byte {
	out := fmt.Appendf(nil, "%s\ngoal %s\n", valuesHeading, values.Goal())
	for board, h := range values.All() {
		out = append(appendDigits(out, board), ' ')
		out = append(strconv.AppendFloat(out, h, 'f', -1, 64), '\n')
	}
	return out
}

func appendDigits(out []byte, board slider.Board) []byte {
	for cell := range board.Cells() {
		out = append(out, digitOf(board, cell))
	}
	return out
}

// readValues takes the boards in any order.
func readValues(contents string) (*slider.Values, error) {
	const advice = "make it with boardwalk heuristic slider --save FILE -- COMMAND"
	heading, rest, _ := strings.Cut(contents, "\n")
	goalLine, rest, _ := strings.Cut(rest, "\n")
	goal, err := slider.Parse(strings.TrimPrefix(goalLine, "goal "), slider.Shape{})
	if strings.TrimSpace(heading) != valuesHeading || err != nil || !goal.Small() {
		return nil, errors.New("it is not a file of a heuristic's values; " + advice)
	}
	saved := make(map[string]float64, slider.Reachable(goal.Shape))
	number := 2
	for line := range strings.Lines(rest) {
		number++
		line = strings.TrimSpace(line)
		board, h, ok := splitAnswer(line)
		if _, repeated := saved[board]; line != "" && (!ok || repeated) {
			return nil, fmt.Errorf("line %d, %s, is not a new board and its h, such as 413726580 8",
				number, text.Quote(line))
		}
		if ok {
			saved[board] = h
		}
	}
	census := slider.TakeCensus(context.Background(), goal) // too brief to stop
	guesses := make([]float64, 0, len(saved))
	var digits []byte
	for board := range census.Boards() {
		digits = appendDigits(digits[:0], board)
		h, ok := saved[string(digits)]
		if !ok {
			return nil, fmt.Errorf("it has no h for %s, so it is not whole; %s", board, advice)
		}
		guesses = append(guesses, h)
	}
	return census.Values(guesses), nil
}
