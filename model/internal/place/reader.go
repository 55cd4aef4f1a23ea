package place

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"boardwalk/model/internal/flags"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// Reader is the one parser. Its flags fill in Place, and a puzzle's ReadInput
// then settles those that depend on the input, or on each other.
type Reader struct {
	Place Place
	File  string       // of slider boards, which the caller must read
	Shape slider.Shape // of a flat or random board
	// LargestQueens, if set, replaces the search's limit on the size. Its advice, if any, ends a refusal.
	LargestQueens func() (size int, advice string)

	seed                    *uint64
	depth                   *int
	goal                    string
	fixed                   []string
	start                   *string
	noGoalHint              bool
	searches, moves, cursor string
	several                 string // a flag that was given more than one name
}

// NewReader starts from the default place.
func NewReader() *Reader { return &Reader{Place: Default()} }

// Puzzle is one row of the table of puzzles: how its input and flags are read and written.
type Puzzle struct {
	Name, About    string
	Input, Example string // what the help calls its input, and a good one
	Modes          []Mode
	Flags          []flags.Flag // that every command on the puzzle has

	screenFlags []flags.Flag // that only the app has
	readInput   func(ctx context.Context, typed *string) error
	writeInput  func() string
	readScreen  func() error // settles screenFlags; may be nil
}

func (p Puzzle) String() string { return p.Name }

// Puzzles is the table, in the order of the app's tabs.
func (r *Reader) Puzzles() []Puzzle {
	return []Puzzle{r.queensPuzzle(), r.sliderPuzzle(), r.permutePuzzle(), r.cubePuzzle()}
}

// Modes lists the modes that a puzzle has.
func Modes(name string) []Mode {
	for _, p := range new(Reader).Puzzles() {
		if p.Name == name {
			return p.Modes
		}
	}
	return nil
}

// ReadInput takes the words that are not flags. With none, the puzzle keeps its usual input.
// Only a comparison may name several searches.
func (r *Reader) ReadInput(ctx context.Context, p Puzzle, words []string) error {
	r.Place.Puzzle = p.Name
	if r.several != "" && r.Place.Mode != Compare {
		return fmt.Errorf("--%s takes one name here; several are for boardwalk compare, or --mode compare", r.several)
	}
	if len(words) == 0 {
		return p.readInput(ctx, nil)
	}
	return p.readInput(ctx, new(flags.Unescape(strings.Join(words, " "))))
}

// ReadScreen follows ReadInput for the app. It refuses what the app cannot show.
func (r *Reader) ReadScreen(p Puzzle) error {
	r.Place.Seed = r.Seed()
	r.Place.Queens.Problem.Seed = r.Seed()
	if !slices.Contains(p.Modes, r.Place.Mode) {
		return fmt.Errorf("%s has no %s mode; use %s", p.Name, r.Place.Mode, text.List(search.Names(p.Modes), "or"))
	}
	if p.readScreen == nil {
		return nil
	}
	return p.readScreen()
}

// HasOtherInput reports whether a flag stands in for the input.
func (r *Reader) HasOtherInput() bool { return r.File != "" || r.depth != nil }

// Seed is --seed, or else a fresh one that is short enough to pass on.
func (r *Reader) Seed() uint64 {
	if r.seed == nil {
		r.seed = new(rand.Uint64N(1_000_000))
	}
	return *r.seed
}

// SeedUnlessGiven makes Seed a fixed one in place of a fresh one.
func (r *Reader) SeedUnlessGiven(seed uint64) {
	if r.seed == nil {
		r.seed = &seed
	}
}

// Read reads the arguments that open the app, without the program's name. It may search, as for --depth.
// The caller may have flags of its own among them.
func Read(ctx context.Context, words []string, own ...flags.Flag) (Place, error) {
	r := NewReader()
	r.LargestQueens = r.LargestDrawn
	name := r.Place.Puzzle
	if len(words) > 0 && !strings.HasPrefix(words[0], "-") {
		name = words[0]
		words = words[1:]
	}
	puzzle, err := search.Pick("puzzle", name, r.Puzzles())
	if err != nil {
		return Place{}, err
	}
	set := pflag.NewFlagSet(puzzle.Name, pflag.ContinueOnError)
	set.SetOutput(io.Discard)
	for _, flag := range append(r.everyFlag(puzzle), own...) {
		flag.Define(set)
	}
	if err := set.Parse(flags.EscapeNegatives(words)); err != nil {
		return Place{}, flags.Explain(err, "boardwalk "+puzzle.Name)
	}
	if r.File != "" {
		return Place{}, errors.New("--file works on the command line only; write the board itself, such as 413726580")
	}
	if err := r.ReadInput(ctx, puzzle, set.Args()); err != nil {
		return Place{}, err
	}
	if err := r.ReadScreen(puzzle); err != nil {
		return Place{}, err
	}
	return r.Place, nil
}

func (r *Reader) everyFlag(p Puzzle) []flags.Flag {
	return slices.Concat(p.Flags, []flags.Flag{r.SeedFlag()}, r.AppFlags(p))
}

// Words writes the place as the arguments that open it. Each flag writes its own part.
func (p Place) Words() []string {
	r := &Reader{Place: p, noGoalHint: p.Slider.withholdsHint()}
	puzzle, _ := search.Pick("puzzle", p.Puzzle, r.Puzzles())
	var options []string
	for _, flag := range r.everyFlag(puzzle) {
		options = append(options, flag.Words()...)
	}
	input := puzzle.writeInput()
	if strings.HasPrefix(input, "-") { // it would be taken for a flag
		return slices.Concat([]string{puzzle.Name}, options, []string{"--", input})
	}
	return slices.Concat([]string{puzzle.Name, input}, options)
}
