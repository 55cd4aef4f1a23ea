package model

import (
	"context"
	"slices"
	"strconv"
	"testing"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/command"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/puzzle"
	"boardwalk/model/internal/puzzles"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/permute"
	"boardwalk/solver/search"
	"boardwalk/solver/tree"
	"boardwalk/views"
)

// bare is a puzzle with the least that an entry needs. It is its own part, parser and input.
type bare struct{}

func (bare) About() place.About                       { return place.About{Name: "bare"} }
func (b bare) Parser(*place.Reader) place.Parser      { return b }
func (b bare) Subject() place.Part                    { return b }
func (b bare) Parsed() place.Part                     { return b }
func (b bare) Part(place.Mode) place.Part             { return b }
func (bare) TracePanes() []views.Pane                 { return nil }
func (bare) QuestionKinds() []search.Kind             { return nil }
func (bare) Flags() []flags.Flag                      { return nil }
func (bare) ScreenFlags() []flags.Flag                { return nil }
func (bare) ReadInput(context.Context, *string) error { return nil }
func (bare) ReadScreen() error                        { return nil }
func (bare) WriteInput() string                       { return "ab" }
func (bare) Actions() []action.Action                 { return nil }
func (bare) Prompt() dialog.Prompt                    { return dialog.Prompt{} }

// withBarePuzzle lists a puzzle that has Solve and Tree. Its Solve is a trace that has no tree beside it.
func withBarePuzzle(t *testing.T) {
	items := permute.ItemsOf([]string{"a", "b"})
	solve := func(s screen.Scope, _ bare) screen.Screen {
		return screen.NewTrace(s, permute.Swapping, items, views.PermuteTrace, nil)
	}
	record := func(ctx context.Context, options tree.Options) *views.SearchTree {
		return views.PermuteTree(tree.Record(ctx, permute.Swapping.New(items), options), items)
	}
	screens := screen.NewTable(func(*screen.Puzzle, place.Place) bare { return bare{} }, solve, screen.Others[bare]{
		place.Tree: func(s screen.Scope, _ bare) screen.Screen { return screen.NewTree(s, record, screen.TreeSetup{}) },
	})
	entry := puzzle.New(
		func() bare { return bare{} },
		func(bare) string { return "Do nothing." },
		func(_ *place.Reader, b bare) bare { return b },
		screens,
		func(*command.Session, bare) command.Tasks { return command.Tasks{} })
	before := puzzles.All
	puzzles.All = append(slices.Clip(before), entry)
	t.Cleanup(func() { puzzles.All = before })
}

func TestAPuzzleHasOnlyTheModesThatItGivesScreensFor(t *testing.T) {
	withBarePuzzle(t)
	key := strconv.Itoa(len(puzzles.All))
	d := drive(t, large).keys("tab "+key).settled().shows(key+" Bare", "Solve Tree").lacks("Trace")
	d.reopensWith("bare ab")
	d.keys("tab").settled().keys("enter").reopensWith("bare ab --mode tree") // there is no Trace to open
	d.keys("?").shows("1-" + key)
	_, err := puzzles.Read(t.Context(), []string{"bare", "--mode", "play"})
	if err == nil || err.Error() != "bare has no play mode; use solve or tree" {
		t.Errorf("Play is refused with: %v", err)
	}
}
