package queensui

import (
	"fmt"

	"boardwalk/model/internal/sheet"
	"boardwalk/solver/exercise"
)

func mixedExercises(mixed exercise.Sheet) []sheet.Exercise {
	labels := sheet.Table{Columns: []sheet.Column{{Head: "solution", Share: 1, Given: true}, {Head: "label", Share: 2}}}
	for _, member := range mixed.Members {
		labels.Rows = append(labels.Rows, []string{member.Board.Key(), member.Label.String()})
	}
	return []sheet.Exercise{{
		Title: "Continue the backtracking",
		Task: fmt.Sprintf("The queen on %s has just been pushed. Write the next %d steps.",
			mixed.Position.At, len(mixed.Steps)),
		Rules: []string{attackRule, backtrackingRule, "A step is one square tried, safe or attacked, or one pop."},
		Parts: []sheet.Part{{
			Pictures: []sheet.Picture{markedBoard{Board: mixed.Position.Board}.picture()},
			Beside:   true,
			Table:    sheet.Numbered("step", "what happens", mixed.Steps),
		}},
	}, {
		Title: "Label the solutions",
		Task: fmt.Sprintf("This is the unique solution %s. Name the symmetry that makes each of the others.",
			mixed.Unique.Key()),
		Rules: []string{symmetryRule},
		Parts: []sheet.Part{{
			Pictures: []sheet.Picture{markedBoard{Board: mixed.Unique}.picture()},
			Beside:   true,
			Table:    labels,
		}},
	}}
}
