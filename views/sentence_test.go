package views

import (
	"slices"
	"testing"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/views/internal/canvas"
)

func TestOnlyTheWordsThatASentenceNamesAreStressed(t *testing.T) {
	attacked := search.Stress{Words: "attacked", Tone: search.Bad}
	choices := []search.Choice{{Why: "It is attacked.", Stress: attacked}}
	wrong := &Quiz{Answered: true, Question: search.Question{Answer: 1, Choices: choices}}
	for name, test := range map[string]struct {
		said sentence
		want []canvas.Span
	}{
		"no stress":    {Trace[queens.Snapshot]{Sentence: "No queen is attacked."}.sentence(), nil},
		"absent words": {Trace[queens.Snapshot]{Sentence: "It is safe.", Stress: attacked}.sentence(), nil},
		"a step's stress": {
			Trace[queens.Snapshot]{Sentence: "It is attacked.", Stress: attacked}.sentence(),
			[]canvas.Span{canvas.BoldTinted(canvas.Bad, "attacked")},
		},
		"a wrong answer": {
			wrong.verdict(),
			[]canvas.Span{canvas.BoldTinted(canvas.Bad, "Not quite"), canvas.BoldTinted(canvas.Bad, "attacked")},
		},
		"two tones": {
			QueensPlay{Size: 1, Queens: []queens.Square{{}}}.sentence(),
			[]canvas.Span{canvas.BoldTinted(canvas.Good, "Solved."), canvas.Bold("m[0]")},
		},
		"a slider's limit": {
			sayEnding(slider.Result{Outcome: search.Limit}),
			[]canvas.Span{canvas.BoldTinted(canvas.Bad, "Limit reached")},
		},
		"a slider without a solution": {
			sayEnding(slider.Result{Outcome: search.Exhausted, ByParity: true}),
			[]canvas.Span{canvas.BoldTinted(canvas.Bad, "No solution")},
		},
		"a cube without a solution": {
			CubeSolve{}.sentence(),
			[]canvas.Span{canvas.BoldTinted(canvas.Bad, "no solution")},
		},
	} {
		var whole string
		var stressed []canvas.Span
		for _, span := range test.said.spans(canvas.Ink{}) {
			whole += span.Text
			if span.Ink != (canvas.Ink{}) {
				stressed = append(stressed, span)
			}
		}
		if whole != test.said.text || !slices.Equal(stressed, test.want) {
			t.Errorf("%s: %q stresses %v, want %v", name, whole, stressed, test.want)
		}
	}
}
