package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// Sentence is what a scene says under its picture, with the words that the back row should catch first.
type Sentence struct {
	Text     string
	stresses []search.Stress // in the order in which they are read
	Footnote string          // explains a detail that the projector view may leave out
	OnPage   string          // stands in for a Text that speaks of what a web page lacks, such as keys or times
}

// Say makes a sentence, as fmt.Sprintf makes a string.
func Say(format string, args ...any) Sentence { return Sentence{Text: fmt.Sprintf(format, args...)} }

// Stress picks out some words, which come after any that are picked out already.
// Neutral words are only bold.
func (s Sentence) Stress(tone search.Tone, words string) Sentence {
	s.stresses = append(slices.Clip(s.stresses), search.Stress{Words: words, Tone: tone})
	return s
}

// Phrase is a part of a sentence.
type Phrase struct {
	Text     string
	Stressed bool
	Tone     search.Tone
}

// Phrases cuts the sentence before and after its stressed words.
func (s Sentence) Phrases() []Phrase {
	var phrases []Phrase
	rest := s.Text
	for _, stress := range s.stresses {
		before, after, found := strings.Cut(rest, stress.Words)
		if !found || stress.Words == "" {
			continue
		}
		phrases = append(phrases, Phrase{Text: before}, Phrase{stress.Words, true, stress.Tone})
		rest = after
	}
	return append(phrases, Phrase{Text: rest})
}

// Spans writes the sentence in an ink, and its stressed words in their tones.
func (s Sentence) Spans(ink canvas.Ink) []canvas.Span {
	var spans []canvas.Span
	for _, phrase := range s.Phrases() {
		span := canvas.Span{Text: phrase.Text, Ink: ink}
		if phrase.Stressed {
			span = canvas.BoldTinted(cmp.Or(toneRoles[phrase.Tone], ink.Fg), phrase.Text)
		}
		spans = append(spans, span)
	}
	return spans
}

var toneRoles = map[search.Tone]role.Role{search.Good: role.Good, search.Bad: role.Bad}

// SaySolved begins a sentence with the good news.
func SaySolved(format string, args ...any) Sentence {
	return Sentence{Text: "Solved. " + fmt.Sprintf(format, args...)}.Stress(search.Good, "Solved.")
}

// SayNoSolution says that there is none, and goes on with the rest of the sentence.
func SayNoSolution(rest string) Sentence {
	return Say("There is no solution%s", rest).Stress(search.Bad, "no solution")
}
