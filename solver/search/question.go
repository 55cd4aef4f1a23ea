package search

import "slices"

// Question asks about one step of a search. Its answer is read from the search
// itself, so it cannot differ from what the trace shows.
type Question struct {
	Text    string
	Hint    string // how to read the choices
	Choices []Choice
	Answer  int
	Step    int64 // the step that shows the answer

	Kind  Kind   // empty for a question of Algorithm.Ask
	Given []Term // the numbers that every choice is worked out from
	About []int  // the squares or the state that it is about, as the puzzle numbers them
}

// Choice is one possible answer.
type Choice struct {
	Text   string
	Why    string // it is right, or wrong, in terms of the state on the screen
	Mark   int    // where the puzzle's drawing shows it, or NoMark
	Stress Stress // within Why
	Card   *Card  // nil if Text is all that there is to show
}

// Card is a choice as a room full of people sees it.
type Card struct {
	Label string // a word or two
	Terms []Term
	State []int // the state that it stands for, as the puzzle numbers it
}

// Term is a named number, which may be part of a sum.
type Term struct {
	Sign        string // joins it to the term before, such as "+"; empty if it stands alone
	Name, Value string
	Hidden      bool // until the question is answered
}

// NoMark is the Mark of a choice that has no place in the drawing.
const NoMark = -1

// MostChoices is how many choices a question may have.
const MostChoices = 4

// Kind is what a question asks for.
type Kind string

// The kinds, as typed after --ask.
const (
	AskNext    Kind = "next"
	AskG       Kind = "g"
	AskH       Kind = "h"
	AskF       Kind = "f"
	AskWaiting Kind = "waiting"
	AskChild   Kind = "child"
	AskWhy     Kind = "why"
	AskSafe    Kind = "safe"
	AskOrder   Kind = "order"
	AskLeaves  Kind = "leaves"
	AskSums    Kind = "sums"
)

// EveryKind lists the kinds.
func EveryKind() []Kind {
	return []Kind{AskNext, AskG, AskH, AskF, AskWaiting, AskChild, AskWhy, AskSafe, AskOrder, AskLeaves, AskSums}
}

func (k Kind) String() string { return string(k) }

// Asker makes a question from a frame and at least one that follows, or reports that it has none there.
// The order of its choices does not matter, since Pose shuffles them.
type Asker[S State] func(now Frame[S], ahead []Frame[S], random *Random) (Question, bool)

// Kinds lists the kinds of question that the algorithm has.
func (a Algorithm[P, S]) Kinds() []Kind {
	return slices.DeleteFunc(EveryKind(), func(kind Kind) bool { return a.Askers[kind] == nil })
}

// NextQuestion returns the first of some frames at which there is something to ask.
func (a Algorithm[P, S]) NextQuestion(frames []Frame[S]) (int64, Question, bool) {
	for i := 0; i+1 < len(frames); i++ {
		if question, ok := a.Ask(frames[i], frames[i+1:]); ok {
			return frames[i].Step, question, true
		}
	}
	return 0, Question{}, false
}

// Pose returns the first of some frames that has a question of a kind. The question depends
// only on that frame's step and the seed, so a search that is opened there asks it again.
func (a Algorithm[P, S]) Pose(kind Kind, seed uint64, frames []Frame[S]) (int64, Question, bool) {
	const spread = 0x9e3779b97f4a7c15 // keeps one seed's steps apart from the next seed's
	asker := a.Askers[kind]
	for i := 0; asker != nil && i+1 < len(frames); i++ {
		random := NewRandom(seed*spread + uint64(frames[i].Step))
		if question, ok := asker(frames[i], frames[i+1:], random); ok {
			question.Kind = kind
			return frames[i].Step, question.Shuffled(random), true
		}
	}
	return 0, Question{}, false
}

// Shuffled returns the question with its choices in a random order.
func (q Question) Shuffled(random *Random) Question {
	order := make([]int, len(q.Choices))
	for i := range order {
		order[i] = i
	}
	Shuffle(random, order)
	shuffled := make([]Choice, len(order))
	for i, from := range order {
		shuffled[i] = q.Choices[from]
	}
	q.Choices = shuffled
	q.Answer = slices.Index(order, q.Answer)
	return q
}
