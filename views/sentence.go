package views

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/views/internal/canvas"
)

// sentence is what a scene says under its picture, with the words that the back row should catch first.
type sentence struct {
	text     string
	stresses []search.Stress // in the order in which they are read
	footnote string          // explains a detail that the projector view may leave out
}

func say(format string, args ...any) sentence { return sentence{text: fmt.Sprintf(format, args...)} }

// stress picks out some words, which come after any that are picked out already.
// Neutral words are only bold.
func (s sentence) stress(tone search.Tone, words string) sentence {
	s.stresses = append(slices.Clip(s.stresses), search.Stress{Words: words, Tone: tone})
	return s
}

// spans writes the sentence in an ink, and its stressed words in their tones.
func (s sentence) spans(ink canvas.Ink) []canvas.Span {
	var spans []canvas.Span
	rest := s.text
	for _, stress := range s.stresses {
		before, after, found := strings.Cut(rest, stress.Words)
		if !found || stress.Words == "" {
			continue
		}
		color := cmp.Or(toneColors[stress.Tone], ink.Fg)
		spans = append(spans, canvas.Span{Text: before, Ink: ink}, canvas.BoldTinted(color, stress.Words))
		rest = after
	}
	return append(spans, canvas.Span{Text: rest, Ink: ink})
}

var toneColors = map[search.Tone]canvas.Color{search.Good: canvas.Good, search.Bad: canvas.Bad}

// saySolved begins a sentence with the good news.
func saySolved(format string, args ...any) sentence {
	return sentence{text: "Solved. " + fmt.Sprintf(format, args...)}.stress(search.Good, "Solved.")
}

// sayNoSolution says that there is none, and goes on with the rest of the sentence.
func sayNoSolution(rest string) sentence {
	return say("There is no solution%s", rest).stress(search.Bad, "no solution")
}
