package plain

import (
	"fmt"
	"strconv"
	"strings"

	"boardwalk/solver/exercise"
	"boardwalk/solver/slider"
)

// worksheet writes a sheet, with each answer or with room for it.
type worksheet struct {
	strings.Builder
	key bool
}

// Worksheet writes a sheet of exercises in Markdown. The key is the same page with the answers.
func Worksheet(sheet exercise.Sheet, key bool) string {
	w := &worksheet{key: key}
	w.paragraph("# Search by hand: sheet %d", sheet.Seed)
	w.paragraph("Name: %s", w.answer("answer key"))
	w.backtracking(sheet)
	w.labels(sheet)
	w.breadthFirst(sheet)
	w.permutations(sheet)
	return strings.TrimSuffix(w.String(), "\n")
}

func (w *worksheet) backtracking(sheet exercise.Sheet) {
	w.paragraph("## 1. Continue the backtracking")
	w.paragraph("Rows go top down and columns left to right, both from 0. The queen on %s has just been pushed.",
		sheet.Position.At)
	w.picture(Board(sheet.Position.Board))
	w.paragraph("Write the next %d steps. A step is one square tried, safe or attacked, or one pop.", len(sheet.Steps))
	w.table("step", "what happens", numbers(len(sheet.Steps)), sheet.Steps)
}

func (w *worksheet) labels(sheet exercise.Sheet) {
	w.paragraph("## 2. Label the solutions")
	w.paragraph("This is the unique solution `%s`. A rotation turns it to the left; "+
		"the mirror flips it top to bottom, before any turn.", sheet.Unique.Key())
	w.picture(Board(sheet.Unique))
	var keys, labels []string
	for _, member := range sheet.Members {
		keys = append(keys, member.Board.Key())
		labels = append(labels, member.Label.String())
	}
	w.table("solution", "label", keys, labels)
}

func (w *worksheet) breadthFirst(sheet exercise.Sheet) {
	w.paragraph("## 3. Run breadth first search")
	w.paragraph("The goal is `%s`. The gap tries up, down, left, right, "+
		"and a state that was seen is not queued again. Start from:", sheet.Puzzle.Goal.Spaced())
	w.picture(Tiles(sheet.Puzzle.Start))
	w.table("order", "state expanded", numbers(len(sheet.Expanded)), spaced(sheet.Expanded))
	queue := "`" + strings.Join(spaced(sheet.Queue), "`, `") + "`"
	w.paragraph("The queue after these, front first: %s", w.answer(queue))
	w.paragraph("The gap's moves on a shortest path to the goal: %s", w.answer(slider.Letters(sheet.Moves)))
}

func (w *worksheet) permutations(sheet exercise.Sheet) {
	w.paragraph("## 4. List the permutations")
	w.paragraph("Swap each letter of `%s` in turn into the first place, permute the rest, and swap back. "+
		"Skip a letter that has already stood in that place.", sheet.Word)
	w.paragraph("The permutations, in the order found: %s", w.answer(strings.Join(sheet.Permutations, ", ")))
}

func (w *worksheet) paragraph(format string, args ...any) {
	fmt.Fprintf(&w.Builder, format, args...)
	w.WriteString("\n\n")
}

func (w *worksheet) picture(lines string) { w.WriteString("```\n" + lines + "```\n\n") }

func (w *worksheet) answer(answer string) string {
	if w.key {
		return "**" + answer + "**"
	}
	return strings.Repeat("_", 30)
}

func (w *worksheet) table(given, asked string, rows, answers []string) {
	w.WriteString(markdownRow(given, asked) + "|---|---|\n")
	for i, row := range rows {
		answer := ""
		if w.key {
			answer = answers[i]
		}
		w.WriteString(markdownRow(row, answer))
	}
	w.WriteByte('\n')
}

func numbers(count int) []string {
	list := make([]string, count)
	for i := range list {
		list[i] = strconv.Itoa(i + 1)
	}
	return list
}

func spaced(nodes []slider.Node) []string {
	list := make([]string, len(nodes))
	for i, node := range nodes {
		list[i] = node.Board.Spaced()
	}
	return list
}
