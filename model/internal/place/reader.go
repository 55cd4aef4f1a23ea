package place

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"boardwalk/model/internal/flags"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// Reader reads a place from a command line. Its flags fill in Place, and a puzzle's Parser fills in the part.
type Reader struct {
	Place Place
	File  string // as typed after --file; the caller must read it
	// InputByFlag is set by any other flag that stands in for the input.
	InputByFlag bool
	// ForApp says that the input will be drawn, for which it may have to be smaller than for a command.
	ForApp bool
	// Block returns the deck's block that stands in for a missing input. It is nil if there is none.
	Block func() Block
	// ReadText reads the file that a flag names. It is nil except on the command line, since a deck reads no file.
	ReadText func(path string) (string, error)

	seed    *uint64
	several string // a flag that was given more than one name
}

// NewReader starts in Solve mode, with no puzzle yet.
func NewReader() *Reader { return &Reader{Place: Place{Mode: Solve}} }

// ReadInput takes the words that are not flags. With none, the puzzle keeps its usual input.
// Only a comparison may name several searches.
func (r *Reader) ReadInput(ctx context.Context, puzzle Syntax, words []string) error {
	if r.several != "" && r.Place.Mode != Compare {
		return fmt.Errorf("--%s takes one name here; several are for boardwalk compare, or --mode compare", r.several)
	}
	var typed *string
	if len(words) > 0 {
		typed = new(flags.Unescape(strings.Join(words, " ")))
	}
	err := puzzle.ReadInput(ctx, typed)
	r.Place.Part = puzzle.Parsed()
	return err
}

// ReadScreen follows ReadInput for the app. It refuses what the app cannot show.
func (r *Reader) ReadScreen(puzzle Syntax) error {
	r.Place.Seed = r.Seed()
	if !slices.Contains(puzzle.Modes, r.Place.Mode) {
		modes := text.List(search.Names(puzzle.Modes), "or")
		return fmt.Errorf("%s has no %s mode; use %s", puzzle.Name, r.Place.Mode, modes)
	}
	if err := puzzle.ReadScreen(); err != nil {
		return err
	}
	r.Place.Part = puzzle.Parsed()
	if err := r.Place.settlePredict(); err != nil {
		return err
	}
	return r.Place.checkPanes()
}

// HasOtherInput reports whether a flag stands in for the input.
func (r *Reader) HasOtherInput() bool { return r.File != "" || r.InputByFlag }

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

// Read reads the words that follow a puzzle's name and open the app. The caller may have flags of its own among them.
func (r *Reader) Read(ctx context.Context, puzzle Syntax, words []string, own ...flags.Flag) (Place, error) {
	r.ForApp = true
	set := pflag.NewFlagSet(puzzle.Name, pflag.ContinueOnError)
	set.SetOutput(io.Discard)
	for _, flag := range append(r.everyFlag(puzzle), own...) {
		flag.Define(set)
	}
	if err := set.Parse(flags.EscapeNegatives(words)); err != nil {
		return Place{}, flags.Explain(err, "boardwalk "+puzzle.Name)
	}
	if r.File != "" {
		const refusal = "--file works on the command line only; write the %s itself, such as %s"
		return Place{}, fmt.Errorf(refusal, strings.ToLower(puzzle.Input), puzzle.Example)
	}
	if err := r.ReadInput(ctx, puzzle, set.Args()); err != nil {
		return Place{}, err
	}
	if err := r.ReadScreen(puzzle); err != nil {
		return Place{}, err
	}
	return r.Place, nil
}

func (r *Reader) everyFlag(puzzle Syntax) []flags.Flag {
	return slices.Concat(puzzle.Flags(), []flags.Flag{r.SeedFlag()}, r.AppFlags(puzzle))
}

// written gives the place's puzzle and flags, each set to write its own part of the place.
func (p Place) written() (Syntax, []flags.Flag) {
	r := &Reader{Place: p}
	puzzle := Syntax{About: p.Part.About(), Parser: p.Part.Parser(r)}
	return puzzle, r.everyFlag(puzzle)
}

// FileFlag names a flag by which the place depends on a file, if there is one.
func (p Place) FileFlag() (name string, found bool) {
	_, every := p.written()
	for _, flag := range every {
		if flag.ReadsFile && flag.Words() != nil {
			return "--" + flag.Name, true
		}
	}
	return "", false
}

// Words writes the place as the arguments that open it.
func (p Place) Words() []string {
	puzzle, every := p.written()
	var options []string
	for _, flag := range every {
		options = append(options, flag.Words()...)
	}
	input := puzzle.WriteInput()
	if input == "" { // a flag stands in for it
		return append([]string{puzzle.Name}, options...)
	}
	if strings.HasPrefix(input, "-") { // it would be taken for a flag
		return slices.Concat([]string{puzzle.Name}, options, []string{"--", input})
	}
	return slices.Concat([]string{puzzle.Name, input}, options)
}
