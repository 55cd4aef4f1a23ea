package webpage

import (
	"cmp"
	"slices"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// Still is all that the page keeps of a screen.
type Still struct {
	Sentence []scene.Phrase
	Figure   part
	Counts   []widget.Stat
	Panes    []pane
	Code     []codeLine
	Vote     *vote
}

type pane struct {
	Title string
	Body  part
}

type codeLine struct {
	Text   string
	Indent int
	Lit    bool
}

type vote struct {
	Question, Hint string
	Given          []search.Term
	Choices        []choice
	Answer         int
	Answered       bool
}

type choice struct {
	Text, Why string
	Picture   part
	Label     string        // what stands on its button
	Terms     []search.Term // with the values that may be shown
}

// Right is the choice that answers the question.
func (v *vote) Right() choice { return v.Choices[v.Answer] }

// usualPanes are shown unless others were chosen.
var usualPanes = []scene.PaneName{scene.Code, scene.Frontier, scene.Stack, scene.Counts, scene.Chart}

// StillOf takes what a scene shows in its figure and in some panes. The result shares nothing with the scene.
func StillOf(s scene.Scene, shown []scene.PaneName) Still {
	if shown == nil {
		shown = usualPanes
	}
	said := s.Sentence()
	said.Text = cmp.Or(said.OnPage, said.Text)
	still := Still{Sentence: said.Phrases(), Figure: partOf(scene.FigureOf(s), said.Text), Vote: voteOf(s)}
	if still.Vote != nil { // which takes the place of the panes, as it does in class
		still.Sentence = []scene.Phrase{{Text: still.Vote.Question, Stressed: true}, {Text: " " + still.Vote.Hint}}
		return still
	}
	if slices.Contains(shown, scene.Counts) {
		still.Counts = s.Headline()
	}
	if paned, ok := s.(scene.Paned); ok {
		for _, name := range shown {
			if title, drawing := paned.PaneFigure(name); title != "" {
				still.Panes = append(still.Panes, pane{title, partOf(drawing, "")})
			}
		}
	}
	if coded, ok := s.(scene.Coded); ok && slices.Contains(shown, scene.Code) {
		still.Code = codeOf(coded)
	}
	return still
}

func codeOf(s scene.Coded) (code []codeLine) {
	lines, lit := s.Pseudocode()
	for i, line := range lines {
		statement := strings.TrimLeft(line, " ")
		code = append(code, codeLine{Text: statement, Indent: len(line) - len(statement), Lit: i+1 == lit})
	}
	return code
}

func voteOf(s scene.Scene) *vote {
	shown, ok := scene.VoteOf(s)
	if !ok {
		return nil
	}
	question := shown.Question
	v := &vote{Question: question.Text, Hint: question.Hint, Answer: question.Answer, Answered: shown.Answered}
	v.Given = shownTerms(question.Given, v.Answered)
	for i, offered := range question.Choices {
		card := scene.CardOf(offered)
		c := choice{Text: offered.Text, Why: offered.Why, Label: card.Label, Terms: shownTerms(card.Terms, v.Answered)}
		switch {
		case shown.ChoiceFigure != nil:
			c.Picture = partOf(shown.ChoiceFigure(i), "")
		case card.Terms == nil: // a page has room for more than a word or two
			c.Label = offered.Text
		}
		v.Choices = append(v.Choices, c)
	}
	return v
}

func shownTerms(terms []search.Term, answered bool) []search.Term {
	terms = slices.Clone(terms)
	for i, term := range terms {
		terms[i].Value = scene.ShownValue(term, answered)
	}
	return terms
}

func (s Still) pictures() []*picture {
	all := s.Figure.pictures()
	for _, p := range s.Panes {
		all = append(all, p.Body.pictures()...)
	}
	if s.Vote != nil {
		for _, c := range s.Vote.Choices {
			all = append(all, c.Picture.pictures()...)
		}
	}
	return all
}
