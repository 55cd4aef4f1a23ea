package permuteui

import (
	"boardwalk/model/internal/sheet"
	"boardwalk/solver/exercise"
)

func mixedExercises(mixed exercise.Sheet) []sheet.Exercise {
	return []sheet.Exercise{{
		Title: "List the permutations",
		Task: "Swap each letter of “" + mixed.Word + "” in turn into the first place, " +
			"permute the rest, and swap back.",
		Rules: []string{"Skip a letter that has already stood in that place."},
		Parts: []sheet.Part{{Table: sheet.Table{
			Columns: []sheet.Column{{Head: "the permutations, in the order found", Share: 1}},
			Room:    2,
			Rows:    [][]string{{sheet.List(mixed.Permutations)}},
		}}},
	}}
}
