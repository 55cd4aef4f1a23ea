package scene

import (
	"strings"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/vector"
)

// VotePictures is a puzzle's part of a vote. Any of them may be nil.
type VotePictures struct {
	// Evidence draws what all the choices are about.
	Evidence func(canvas.Area)
	// Measure is the part of a room that OfChoice fills, or without that Evidence, if it is not all of it.
	Measure func(room canvas.Size) canvas.Size
	// OfChoice draws the state that one choice stands for.
	OfChoice func(a canvas.Area, choice int)

	// EvidenceFigure and ChoiceFigure draw the same two for paper and for a web page.
	EvidenceFigure func() vector.Drawing
	ChoiceFigure   func(choice int) vector.Drawing
}

// Vote is a question that fills the body of the screen. Its layout depends on
// the question and the room alone, so nothing moves when the answer is shown.
type Vote struct {
	Quiz
	VotePictures
	Said Sentence // the hint, or the verdict
}

const (
	cardGap     = 2  // columns between two cards, or between the cards and the evidence
	leastColumn = 38 // for the question and the cards beside the evidence
)

// Draw puts the cards in a row if each has a picture, and else in a column beside the evidence.
func (v Vote) Draw(a canvas.Area) {
	if v.OfChoice != nil {
		v.drawAcross(v.drawWords(a.Inset(1, 0)).WithPadding())
		return
	}
	evidence, column := v.split(a)
	v.drawEvidence(evidence)
	v.drawColumn(v.drawWords(column))
}

// split gives the column what its cards need, and any width that the evidence cannot fill.
func (v Vote) split(a canvas.Area) (evidence, column canvas.Area) {
	const leastEvidence = 20
	if v.Evidence == nil || a.W < leastEvidence+cardGap+leastColumn {
		if len(v.Question.Given) > 0 || v.Evidence != nil {
			return a.SplitTop(a.H - min(a.H, len(v.Question.Choices)+4))
		}
		return a.Part(0, 0, 0, 0), a
	}
	wanted := max(leastColumn, a.W*2/5, min(v.cardWidth(), a.W/2+1))
	width := a.W - cardGap - wanted
	if v.Measure != nil {
		most := canvas.Size{W: a.W - cardGap - max(leastColumn, a.W/3), H: a.H - v.givenRows(a)}
		width = min(most.W, max(v.Measure(most).W, min(width, givenWidth(v.Question.Given))))
	}
	return a.SplitLeft(width, cardGap)
}

// drawWords writes the question at the top and the sentence at the bottom, and returns the room between them.
func (v Vote) drawWords(a canvas.Area) canvas.Area {
	question := canvas.BoldTinted(role.Accent, v.Question.Text)
	progress := canvas.Dim(v.Progress)
	questionRows := len(canvas.Wrap(question.Text, a.W))
	const longestProgress = len("second try, 8 of 8")
	if v.Progress != "" {
		questionRows += min(1, max(0, canvas.TextWidth(question.Text)+cardGap+longestProgress-a.W))
	}
	top, rest := a.SplitTop(questionRows)
	top.Paragraph(question)
	top.Right(top.H-1, progress)
	spare := rest.H - len(v.Question.Choices)
	rest, bottom := rest.SplitTop(rest.H - canvas.Clamp(v.sentenceRows(a.W), 1, max(1, spare)))
	bottom.Paragraph(v.saidWithin(bottom.Size).Spans(canvas.Ink{Bold: a.Canvas.HighContrast})...)
	return rest
}

// saidWithin follows the fault in a wrong answer with the reason for the right one, if that is news and fits.
func (v Vote) saidWithin(room canvas.Size) Sentence {
	said, answer := v.Said, v.Question.Answer
	why := v.Question.Choices[answer].Why
	longer := said.Text + " It is (" + ChoiceLetter(answer) + "). " + why
	isNews := v.Answered && v.Chosen != answer && !strings.Contains(said.Text, why)
	if isNews && len(canvas.Wrap(longer, room.W)) <= room.H {
		said.Text = longer
	}
	return said
}

// sentenceRows is the room for the longest that the vote may come to say.
func (v Vote) sentenceRows(width int) int {
	rows := max(2, len(canvas.Wrap(v.Question.Hint, width)))
	for _, choice := range v.Question.Choices {
		rows = max(rows, len(canvas.Wrap("Not quite. "+choice.Why, width)))
	}
	return rows
}

// givenRows is the height of the numbers under the evidence, with their names and their hem.
func (v Vote) givenRows(a canvas.Area) int {
	const low, tall = 22, 36
	switch {
	case len(v.Question.Given) == 0:
		return 0
	case a.H < low || a.ASCII():
		return 2
	case a.H < tall:
		return 1 + canvas.MediumNumerals.Rows() + 1
	}
	return 1 + canvas.HugeNumerals.Rows() + 1
}

func (v Vote) drawEvidence(a canvas.Area) {
	picture, given := a.SplitTop(a.H - v.givenRows(a))
	if v.Evidence != nil {
		v.Evidence(picture)
		picture.AddSpot(0, 0) // a click there is no answer
	}
	if given.H > 0 {
		ink := canvas.Ink{Fg: role.OnDark, Bg: role.QuietTile, Bold: true}
		given, hem := given.SplitTop(max(2, given.H-1))
		given.Fill(" ", ink)
		drawHem(hem, ink.Bg)
		terms := v.Question.Given
		newSum(given, terms).spreadOver(given.W, terms).draw(given, terms, v.Answered, ink)
	}
}

// drawColumn stacks the cards, each under a line for its label.
func (v Vote) drawColumn(a canvas.Area) {
	const tallest = 9
	count := len(v.Question.Choices)
	pitch := canvas.Clamp(a.H/count, 1, tallest)
	if a.H > pitch*count {
		a = a.Part(0, (a.H-1-pitch*count)/2, a.W, a.H)
	}
	for choice := range count {
		slot := a.Part(0, choice*pitch, a.W, pitch)
		v.drawCard(slot, choice)
		slot.AddSpot(canvas.SpotChoice, int64(choice))
	}
}

// drawAcross sets the cards side by side, after the evidence if there is any.
func (v Vote) drawAcross(a canvas.Area) {
	count := len(v.Question.Choices)
	slots := count
	if v.Evidence != nil {
		slots++
	}
	pitch := min((a.W+cardGap)/slots, 2*a.H)
	a = a.Centered(canvas.Size{W: pitch*slots - cardGap, H: a.H})
	rows := v.cardRows(a, pitch-cardGap)
	if v.Evidence != nil {
		var evidence canvas.Area
		evidence, a = a.SplitLeft(pitch-cardGap, cardGap)
		v.drawEvidence(evidence)
	}
	for choice := range count {
		slot := a.Part(choice*pitch, (a.H-rows.total())/2, pitch-cardGap, rows.total())
		v.drawPictureCard(slot, rows, choice)
		slot.AddSpot(canvas.SpotChoice, int64(choice))
	}
}
