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
	fmt.Fprintf(&w.Builder, "# Search by hand: sheet %d\n\nName: %s\n\n", sheet.Seed, w.answer("answer key"))

	fmt.Fprintf(&w.Builder, "## 1. Continue the backtracking\n\nRows go top down and columns left to right, both from 0. The queen on %s has just been pushed.\n\n", sheet.Position.At)
	w.picture(Board(sheet.Position.Board))
	fmt.Fprintf(&w.Builder, "Write the next %d steps. A step is one square tried, safe or attacked, or one pop.\n\n", len(sheet.Steps))
	w.table("step", "what happens", numbers(len(sheet.Steps)), sheet.Steps)

	fmt.Fprintf(&w.Builder, "## 2. Label the solutions\n\nThis is the unique solution `%s`. A rotation turns it to the left; the mirror flips it top to bottom, before any turn.\n\n", sheet.Unique.Key())
	w.picture(Board(sheet.Unique))
	var keys, labels []string
	for _, member := range sheet.Members {
		keys, labels = append(keys, member.Board.Key()), append(labels, member.Label.String())
	}
	w.table("solution", "label", keys, labels)

	fmt.Fprintf(&w.Builder, "## 3. Run breadth first search\n\nThe goal is `%s`. The gap tries up, down, left, right, and a state that was seen is not queued again. Start from:\n\n", sheet.Puzzle.Goal.Spaced())
	w.picture(Tiles(sheet.Puzzle.Start))
	w.table("order", "state expanded", numbers(len(sheet.Expanded)), spaced(sheet.Expanded))
	fmt.Fprintf(&w.Builder, "The queue after these, front first: %s\n\n", w.answer("`"+strings.Join(spaced(sheet.Queue), "`, `")+"`"))
	fmt.Fprintf(&w.Builder, "The gap's moves on a shortest path to the goal: %s\n\n", w.answer(slider.Letters(sheet.Moves)))

	fmt.Fprintf(&w.Builder, "## 4. List the permutations\n\nSwap each letter of `%s` in turn into the first place, permute the rest, and swap back. Skip a letter that has already stood in that place.\n\n", sheet.Word)
	fmt.Fprintf(&w.Builder, "The permutations, in the order found: %s\n\n", w.answer(strings.Join(sheet.Permutations, ", ")))
	return strings.TrimSuffix(w.String(), "\n")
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
