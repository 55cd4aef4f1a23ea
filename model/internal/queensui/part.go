package queensui

import (
	"boardwalk/model/internal/place"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/views"
)

// Part is the puzzle's part of a place.
type Part struct {
	Setup
	Comparison Comparison
	Toggled    []queens.Square // where a queen was placed or lifted in Play
	Cursor     queens.Square
	NoCounts   bool // Play hides the counts and dead ends
}

// Comparison is what Compare shows of the queens. The zero value is one race.
type Comparison struct {
	Trials int    // of each random search, in place of the race
	Growth bool   // the growth chart alone, in place of the race
	Find   string // findFirst or findAll keeps only those rows of the race
}

// The two halves of a race, as typed after --find.
const (
	findFirst = "first"
	findAll   = "all"
)

const usualSize = 8

// Usual is the board that the puzzle opens on.
func Usual() Part {
	problem := queens.Problem{Size: usualSize}
	return Part{Setup: Setup{Problem: problem, Algorithm: queens.Backtracking, Racers: queens.Racers()}}
}

// About is what the help says of the puzzle.
func (Part) About() place.About {
	return place.About{
		Name: "queens", Title: "N-Queens", Summary: "N-Queens, with its symmetry labels",
		Input: "SIZE", Example: "8",
	}
}

// Parser returns a parser that writes this part.
func (p Part) Parser(r *place.Reader) place.Parser { return newParser(r, p) }

// Subject leaves out all that stepping, playing and looking can change.
func (p Part) Subject() place.Part {
	p.Unique = false
	return Part{Setup: p.Setup, Comparison: Comparison{Trials: p.Comparison.Trials, Find: p.Comparison.Find}}
}

// WithSeed gives the local searches their seed.
func (p Part) WithSeed(seed uint64) place.Part {
	p.Problem.Seed = seed
	return p
}

// SeedIn returns the seed, which matters to a local search and to a comparison.
func (p Part) SeedIn(mode place.Mode) (seed uint64, matters bool) {
	return p.Problem.Seed, !p.Algorithm.Complete || mode == place.Compare
}

// TracePanes lists the panes that Trace has.
func (p Part) TracePanes() []views.Pane {
	own := []views.Pane{views.ChartPane}
	switch p.Algorithm.Name {
	case queens.Backtracking.Name, queens.Permutation.Name:
		own = []views.Pane{views.StackPane, views.TreePane}
	case queens.PlainForwardChecking.Name, queens.ForwardChecking.Name:
		own = []views.Pane{views.StackPane, views.TreePane, views.ChartPane}
	case queens.ArcConsistency.Name:
		own = []views.Pane{views.FrontierPane, views.StackPane, views.TreePane, views.ChartPane}
	case queens.Genetic.Name:
		own = []views.Pane{views.FrontierPane, views.ChartPane}
	}
	return append([]views.Pane{views.BoardPane, views.CodePane, views.CountsPane}, own...)
}

// QuestionKinds lists what Predict can ask.
func (p Part) QuestionKinds() []search.Kind { return p.Algorithm.Kinds() }
