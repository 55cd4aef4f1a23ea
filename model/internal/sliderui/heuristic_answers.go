package sliderui

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"boardwalk/model/internal/program"
	"boardwalk/solver/text"
)

// answers is the numbers that a program printed.
type answers struct {
	values []float64
	label  string // that stands before each of them, such as a prompt; mostly there is none

	others     int    // lines that are neither blank nor answers
	firstOther string // "line 3, which is …"
}

// readAnswers takes the lines that hold only a number. Unless those are as many as the boards, it takes the lines
// that end in a number after one same label, if they are as many, and no other label's are.
func readAnswers(output string, boards int) answers {
	bare := linesWith("", output)
	if len(bare.values) == boards {
		return bare
	}
	uses := map[string]int{}
	for line := range strings.Lines(output) {
		if label, _, ok := splitAnswer(line); ok {
			uses[label]++
		}
	}
	var fitting []string
	for label, count := range uses {
		// With no bare numbers, the label of most lines is that of the answers, even if some are missing.
		if count == boards || len(bare.values) == 0 && 2*count > bare.others && count > 1 {
			fitting = append(fitting, label)
		}
	}
	if len(fitting) != 1 {
		return bare
	}
	return linesWith(fitting[0], output)
}

func linesWith(wanted, output string) answers {
	read := answers{label: wanted}
	number := 0
	for line := range strings.Lines(output) {
		number++
		switch label, value, ok := splitAnswer(line); {
		case ok && label == wanted:
			read.values = append(read.values, value)
		case strings.TrimSpace(line) == "", strings.TrimSpace(line) == wanted: // a prompt that the input's end answered
		default:
			if read.others == 0 {
				read.firstOther = fmt.Sprintf("line %s, %s", text.Number(number), text.Quote(strings.TrimSpace(line)))
			}
			read.others++
		}
	}
	return read
}

// splitAnswer parts a line into the number at its end and what stands before that.
func splitAnswer(line string) (label string, value float64, ok bool) {
	line = strings.TrimSpace(line)
	start := strings.LastIndexAny(line, " \t:=>?") + 1
	value, ok = parseGuess(line[start:])
	return strings.TrimSpace(line[:start]), value, ok
}

// parseGuess reads 7, -1, 2.5, 2,5 or 5/2. It refuses what no heuristic means, such as NaN or a board as one number.
func parseGuess(typed string) (float64, bool) {
	const largest = 1e6
	above, below, isRatio := strings.Cut(typed, "/")
	value, err := strconv.ParseFloat(strings.Replace(above, ",", ".", 1), 64)
	if isRatio && err == nil {
		var divisor float64
		divisor, err = strconv.ParseFloat(below, 64)
		value /= divisor
	}
	return value, err == nil && math.Abs(value) <= largest
}

// note tells of anything that was printed beside the answers, or is empty.
func (a answers) note() string {
	var notes []string
	if a.label != "" {
		notes = append(notes, "h was read as the number after "+text.Quote(a.label))
	}
	if a.others > 0 {
		notes = append(notes,
			fmt.Sprintf("passed over %s with no answer, from %s on", text.Count(a.others, "line"), a.firstOther))
	}
	return strings.Join(notes, "; ")
}

// fault says what is wrong with answers that cannot be matched with the boards.
func (a answers) fault(boards []string, ending program.Ending) string {
	got := len(a.values)
	said := fmt.Sprintf("It printed %s for %s.", text.Count(got, "number"), text.Count(len(boards), "board"))
	if a.others > 0 {
		said += fmt.Sprintf("\nIt also printed %s, from %s on.\n"+
			"An answer is a line with one number on it, of at most a million.",
			text.Count(a.others, "other line"), a.firstOther)
	}
	switch {
	case ending == program.TooMuchOutput:
		return said + "\nIt must stop when its input ends. Take out any debugging lines too, on either stream."
	case got > len(boards):
		return said + "\nPrint only h, once for each line that you read. Debugging lines go to standard error."
	case ending != program.Finished:
		return said + fmt.Sprintf("\nThe first board with no answer is %s. "+
			"If the program does not flush, it may have come further.",
			strings.TrimSpace(boards[got]))
	case got <= 1 && a.others <= 1:
		return said + "\nIt must read a board from standard input and print h, again and again, until the input ends."
	}
	return said
}
