package search

// Question asks what a search does next. Its answer is read from the steps that
// really follow, so it cannot differ from them.
type Question struct {
	Text    string
	Hint    string // how to read the choices
	Choices []Choice
	Answer  int
	Step    int64 // the step that shows the answer
}

// Choice is one possible answer.
type Choice struct {
	Text   string
	Why    string // it is right, or wrong, in terms of the state on the screen
	Mark   int    // where the puzzle's drawing shows it, or NoMark
	Stress Stress // within Why
}

// NoMark is the Mark of a choice that has no place in the drawing.
const NoMark = -1

// MostChoices is how many choices a question may have.
const MostChoices = 4

// NextQuestion returns the first of some frames at which there is something to ask.
func (a Algorithm[P, S]) NextQuestion(frames []Frame[S]) (int64, Question, bool) {
	for i := 0; i+1 < len(frames); i++ {
		if question, ok := a.Ask(frames[i], frames[i+1:]); ok {
			return frames[i].Step, question, true
		}
	}
	return 0, Question{}, false
}
