package model

import (
	"strings"
	"testing"

	"boardwalk/model/internal/puzzles"
)

func TestChosenPanesArePartOfThePlace(t *testing.T) {
	const typed = "slider 413726580 --mode trace --show frontier,code"
	d := drive(t, small, at(t, strings.Fields(typed)...)).settled()
	if got := strings.Join(d.place().Words(), " "); got != typed {
		t.Errorf("the place is %s", got)
	}
}

func TestAPaneThatTheScreenLacksIsRefused(t *testing.T) {
	for typed, want := range map[string]string{
		"queens --mode trace --show frontier": "no frontier pane, only board, code, counts, stack and tree",
		"route --show code":                   "no code pane, only board and counts; --mode trace has that one",
		"cube --mode trace --show bored":      "board",
	} {
		if _, err := puzzles.Read(t.Context(), strings.Fields(typed)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", typed, err)
		}
	}
}
