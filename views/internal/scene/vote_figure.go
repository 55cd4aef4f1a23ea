package scene

import (
	"fmt"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/vector"
)

// VoteOf returns the vote that takes a scene's place while it has a question.
func VoteOf(s Scene) (Vote, bool) {
	asker, ok := s.(Asker)
	if !ok || asker.Question() == nil {
		return Vote{}, false
	}
	return Vote{Quiz: *asker.Question(), VotePictures: asker.VotePictures(), Said: s.Sentence()}, true
}

// FigureOf draws a scene's figure, or that of its vote.
func FigureOf(s Scene) vector.Drawing {
	vote, ok := VoteOf(s)
	if !ok {
		return s.Figure()
	}
	return s.(Asker).CaptionedVote(vote.figure(), vote.lines()...)
}

// figure has the evidence over the choices that have pictures. A web page sets those on its buttons instead.
func (v Vote) figure() vector.Drawing {
	var evidence vector.Drawing
	if v.EvidenceFigure != nil {
		evidence = v.EvidenceFigure()
	}
	var cards []vector.Drawing
	for i := 0; v.ChoiceFigure != nil && i < len(v.Question.Choices); i++ {
		cards = append(cards, diagram.Named(v.ChoiceFigure(i), "("+ChoiceLetter(i)+")"))
	}
	return vector.Column(10, evidence, vector.Row(12, cards...)).OnPage(evidence)
}

// lines puts the question on paper, and any answer that has been given.
func (v Vote) lines() []string {
	lines := []string{v.Question.Text + " " + v.Question.Hint}
	if given := v.Question.Given; given != nil {
		lines = append(lines, "Given: "+spell(given)+".")
	}
	for i, choice := range v.Question.Choices {
		words := choice.Text
		if card := CardOf(choice); card.Terms != nil && card.Label != "" {
			words = card.Label + ": " + spell(card.Terms)
		}
		lines = append(lines, fmt.Sprintf("(%s) %s", ChoiceLetter(i), words))
	}
	if answer := v.Question.Answer; v.Answered {
		lines = append(lines, fmt.Sprintf("It is (%s). %s", ChoiceLetter(answer), v.Question.Choices[answer].Why))
	}
	return lines
}

// spell lists the numbers that the reader is given.
func spell(terms []search.Term) string {
	var given []string
	for _, term := range terms {
		if !term.Hidden {
			given = append(given, term.Name+" "+term.Value)
		}
	}
	return strings.Join(given, ", ")
}
