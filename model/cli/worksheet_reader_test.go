package cli

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// cells are a table without its head, or a board without its numbers.
type cells = [][]string

// answers is all of an exercise that a student fills in.
type answers struct {
	Tables []cells
	Boards []cells
	Framed [][2]int
	Blanks []string
	Dots   []string // on the graph, for each node in the order of its table
}

// printedExercise is an exercise as it stands on a sheet or a key in Markdown.
type printedExercise struct {
	answers
	title, words string
	graph        cells // node, edges and perhaps h
	commands     []string
}

var (
	printedBlank = regexp.MustCompile(`: (?:\*\*(.*)\*\*|_+)$`)
	printedBoard = regexp.MustCompile(`(?m)^\d  .*`)
)

func readWorksheet(markdown string) (exercises []printedExercise) {
	for _, section := range strings.Split(strings.ReplaceAll(markdown, `\*`, "*"), "\n## ")[1:] {
		blocks := strings.Split(strings.TrimSpace(section), "\n\n")
		var e printedExercise
		_, e.title, _ = strings.Cut(blocks[0], ". ")
		for _, block := range blocks[1:] {
			e.read(block)
		}
		exercises = append(exercises, e)
	}
	return exercises
}

func (e *printedExercise) read(block string) {
	switch {
	case strings.HasPrefix(block, "```sh"):
		e.commands = append(e.commands, strings.Split(block, "\n")[1])
	case strings.HasPrefix(block, "```"):
		e.readBoard(block)
	case strings.HasPrefix(block, "|"):
		e.readTable(block)
	case printedBlank.MatchString(block):
		e.Blanks = append(e.Blanks, printedBlank.FindStringSubmatch(block)[1])
	default:
		e.words += block + "\n"
	}
}

func (e *printedExercise) readBoard(block string) {
	var board cells
	for row, line := range printedBoard.FindAllString(block, -1) {
		signs := strings.Fields(line)[1:]
		for col, sign := range signs {
			if signs[col] = strings.Trim(sign, "[]"); signs[col] != sign {
				e.Framed = append(e.Framed, [2]int{row, col})
			}
		}
		board = append(board, signs)
	}
	e.Boards = append(e.Boards, board)
}

func (e *printedExercise) readTable(block string) {
	var table cells
	for _, line := range strings.Split(block, "\n") {
		row := strings.Split(strings.Trim(line, "|"), "|")
		for c := range row {
			row[c] = strings.TrimSpace(row[c])
		}
		table = append(table, row)
	}
	head, rows := table[0], table[2:]
	if !slices.Contains(head, "edges to (cost)") {
		e.Tables = append(e.Tables, rows)
		return
	}
	last := len(head) - 1
	for _, row := range rows {
		if last > 1 && head[last] != "h" {
			e.Dots = append(e.Dots, row[last])
			row = row[:last]
		}
		e.graph = append(e.graph, row)
	}
}

// states fails the test unless the exercise has each of the rules that a solver is about to follow.
func (e printedExercise) states(t *testing.T, rules ...string) {
	t.Helper()
	contains(t, e.words, rules...)
}

func numbersIn(words string) (numbers []int) {
	for _, digits := range regexp.MustCompile(`\d+`).FindAllString(words, -1) {
		number, _ := strconv.Atoi(digits)
		numbers = append(numbers, number)
	}
	return numbers
}

func numerals(numbers ...int) (written []string) {
	for _, number := range numbers {
		written = append(written, strconv.Itoa(number))
	}
	return written
}

func listOrNone(items []string) string {
	if len(items) == 0 {
		return "none"
	}
	return strings.Join(items, ", ")
}

func yesOrNo(yes bool) string { return map[bool]string{true: "yes", false: "no"}[yes] }
