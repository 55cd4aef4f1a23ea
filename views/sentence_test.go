package views

import (
	"slices"
	"testing"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

func TestOnlyTheWordsThatASentenceNamesAreStressed(t *testing.T) {
	attacked := search.Stress{Words: "attacked", Tone: search.Bad}
	choices := []search.Choice{{Why: "It is attacked.", Stress: attacked}}
	wrong := &Quiz{Answered: true, Question: search.Question{Answer: 1, Choices: choices}}
	for name, test := range map[string]struct {
		shown Scene
		want  []canvas.Span
	}{
		"no stress":    {QueensTrace(Trace[queens.Snapshot]{Sentence: "No queen is attacked."}), nil},
		"absent words": {QueensTrace(Trace[queens.Snapshot]{Sentence: "It is safe.", Stress: attacked}), nil},
		"a step's stress": {
			QueensTrace(Trace[queens.Snapshot]{Sentence: "It is attacked.", Stress: attacked}),
			[]canvas.Span{canvas.BoldTinted(role.Bad, "attacked")},
		},
		"a wrong answer": {
			QueensTrace(Trace[queens.Snapshot]{Quiz: wrong}),
			[]canvas.Span{canvas.BoldTinted(role.Bad, "Not quite"), canvas.BoldTinted(role.Bad, "attacked")},
		},
		"two tones": {
			QueensPlay{Size: 1, Queens: []queens.Square{{}}},
			[]canvas.Span{canvas.BoldTinted(role.Good, "Solved."), canvas.Bold("m[0]")},
		},
		"a slider's limit": {
			SliderSolve{Results: []slider.Result{{Outcome: search.Limit}}},
			[]canvas.Span{canvas.BoldTinted(role.Bad, "Limit reached")},
		},
		"a slider without a solution": {
			SliderSolve{Results: []slider.Result{{Outcome: search.Exhausted, ByParity: true}}},
			[]canvas.Span{canvas.BoldTinted(role.Bad, "No solution")},
		},
		"a cube without a solution": {
			CubeSolve{},
			[]canvas.Span{canvas.BoldTinted(role.Bad, "no solution")},
		},
	} {
		said := test.shown.body().Sentence()
		var whole string
		var stressed []canvas.Span
		for _, span := range said.Spans(canvas.Ink{}) {
			whole += span.Text
			if span.Ink != (canvas.Ink{}) {
				stressed = append(stressed, span)
			}
		}
		if whole != said.Text || !slices.Equal(stressed, test.want) {
			t.Errorf("%s: %q stresses %v, want %v", name, whole, stressed, test.want)
		}
	}
}
