package command

import (
	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/option"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/sheet"
	"boardwalk/model/internal/suite"
	"boardwalk/solver/exercise"
	"boardwalk/solver/mark"
)

// Tasks is what the commands do with one puzzle. A command whose task is left out does not offer the puzzle.
type Tasks struct {
	Solve, Count, Trace, Tree, Compare, Menu Task
	Heuristic                                Auditing
	Check                                    Marking
	Test                                     Testing // which needs Check
	Worksheet                                Worksheet

	// FigureExample is what follows the puzzle's name in the example of figure, which every puzzle has.
	FigureExample string
	// ReadFile takes the one input that the app or a figure opens on from --file, if that was given.
	// It is nil for a puzzle without that flag.
	ReadFile func() error
}

// Task is what one command does with one puzzle, once its input has been read.
type Task struct {
	Run      func() error
	Examples []string            // each is what follows the puzzle's name; nil for its usual example
	Flags    []flags.Flag        // its own, beside the command's and the puzzle's
	Without  string              // the puzzle's flags that mean nothing to it, separated by spaces
	Uses     func() []option.Use // of the flags that only some of its searches obey; may be nil
}

// Marking is how check marks what students' programs printed for one puzzle.
type Marking struct {
	Marker func() (mark.Marker, error)
	// Show turns the place of the input, at the spot's position, into the screen that shows a fault.
	// It returns false if the app cannot show it. Without it, that place is the screen.
	Show    func(mark.Spot, place.Place) (place.Place, bool)
	Prepare func() // runs before the input is read; may be nil
	// TakesFile lets --file stand in for the input, which Marker must then read.
	TakesFile bool

	Example string // these three are as in a Task
	Flags   []flags.Flag
	Without string
}

// Auditing is how the command heuristic tests one puzzle's h.
type Auditing struct {
	Task
	// Choose is for a puzzle whose h is tested on all inputs at once. It takes the words that would have been the
	// input, and those after --, which are nil if there was no --. With nil, the puzzle's input is read as ever.
	Choose       func(words, program []string) error
	Usage, About string // for the help of such a command: what follows the puzzle's name, and what it does
}

// Testing is how test tries a student's program on one puzzle. The puzzle's Marking marks each case.
type Testing struct {
	// Suite returns the built-in cases, which follow the flags.
	Suite func() (suite.Suite, error)
	// Spell writes the input that was read last, in each form that a program may ask for.
	Spell func() suite.Spelling
	// Marker takes the place of the Marking's, where that is too slow for a whole suite. It may be nil.
	Marker func() (mark.Marker, error)
	// Split finds the cases in an instructor's file. Without it, each line is one.
	Split func(contents string) ([]string, error)
	// Answer words a right answer to the input that was read last. It may be nil.
	Answer func() string
	// Remark explains what is odd in a program's work, though it may be no fault. It may be nil.
	Remark func(suite.Results) string

	Example string // the flags of the example in the help
	Without string // as in a Task, beside those of the Marking
}

// Worksheet is the exercises that the command worksheet can set on one puzzle.
type Worksheet struct {
	Topics []sheet.Topic
	// Mixed describes the puzzle's share of the sheet that has no topic. It may be nil.
	Mixed func(exercise.Sheet) []sheet.Exercise
}
