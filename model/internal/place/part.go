package place

import (
	"context"

	"boardwalk/model/internal/flags"
	"boardwalk/solver/search"
	"boardwalk/views"
)

// Part is a puzzle's own part of a place: its input, its options and the state of its screens.
// It is a value, so that a copy of a place stays as it was.
type Part interface {
	About() About
	// Parser returns a parser that holds this part, and whose flags therefore write it.
	Parser(*Reader) Parser
	// Subject leaves out all that stepping, playing and looking can change.
	Subject() Part
	// QuestionKinds lists what Predict can ask about the search that Trace shows.
	QuestionKinds() []search.Kind
	// TracePanes lists the panes that Trace has for the search in this part.
	TracePanes() []views.Pane
}

// PartOf returns a place's part as its puzzle's own type. Another puzzle's place gives the zero value.
func PartOf[T Part](p Place) T {
	part, _ := p.Part.(T)
	return part
}

// Seeded is a part whose searches may be random.
type Seeded interface {
	WithSeed(seed uint64) Part
	// SeedIn returns the seed, if the screen of a mode depends on it.
	SeedIn(Mode) (seed uint64, matters bool)
}

// Steppable is a part that may lack something before the screen of a mode has steps to go through.
type Steppable interface{ WithSteps(Mode) Part }

// Warner is a part with options that some of its screens cannot follow.
type Warner interface{ Warning(Place) string }

// Warning says what the place asks for that its screen will not do, or nothing.
func (p Place) Warning() string {
	if part, ok := p.Part.(Warner); ok {
		return part.Warning(p)
	}
	return ""
}

// About is what the help says of a puzzle.
type About struct {
	Name           string // as it is typed, such as "slider"
	Title          string // as it stands in a sentence, such as "the sliding puzzle"
	Summary        string // one line, for the list of commands
	Input, Example string // what the help calls its input, and a good one
}

// Parser reads a puzzle's part from command-line words, and writes it back.
type Parser interface {
	Flags() []flags.Flag       // that every command on the puzzle has
	ScreenFlags() []flags.Flag // that only the app has
	// ReadInput follows the flags, and settles those that depend on the input. With nil, the usual input stays.
	ReadInput(ctx context.Context, typed *string) error
	// ReadScreen follows ReadInput for the app. It settles ScreenFlags, and refuses what the app cannot show.
	ReadScreen() error
	WriteInput() string
	Parsed() Part
}

// Syntax is all that a Reader needs to know of a puzzle.
type Syntax struct {
	About
	Modes []Mode
	Parser
}
