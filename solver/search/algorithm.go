package search

// Outcome is why a search ended.
type Outcome uint8

// The outcomes. Running is the zero value: the search has not ended.
const (
	Running   Outcome = iota
	Found             // it stopped at a solution
	Exhausted         // it looked everywhere
	Stopped           // it was told to stop
	Limit             // it ran out of memory, which says nothing about a solution
	Stuck             // a local search can go no further, which says nothing about a solution either
	CutOff            // it looked everywhere within a depth limit, and a solution may lie beyond
)

// Counter is one running total of a search.
type Counter struct {
	Name  string // lower case, with underscores, as in JSON
	Value int64
}

// State is a small copy of a search at one step: only what a screen shows.
type State interface {
	Counters() []Counter
}

// Run is one search of one problem. Search may be called once. It must change
// nothing that Snapshot shows after its last step, so that the end of a trace
// can be drawn without running it twice.
type Run[S State] interface {
	Search(*Probe) Outcome
	Snapshot() S
}

// Event is a kind of step that a viewer may want to skip to.
type Event uint8

// The events.
const (
	Solution  Event = 1 << iota // the step completes a solution
	Backtrack                   // the step takes a choice back
	Restart                     // the step begins again from nothing
	Deeper                      // the step opens a new depth or bound
	CrossOut                    // the step rules out some choices before they are tried
	Expansion                   // the step takes a node from the frontier
)

// Step describes one Action.
type Step[S State] struct {
	Name   string
	Line   int // the line of the pseudocode, from 1; 0 for none
	Event  Event
	Say    func(S) string
	Stress Stress // within what Say returns
}

// Algorithm is one row of a puzzle's table of algorithms.
type Algorithm[P any, S State] struct {
	Name  string // as typed after --algorithm
	Title string
	About string
	Code  []string
	Steps []Step[S] // indexed by Action
	New   func(P) Run[S]
	// Ask, if it is not nil, makes a question from a frame and at least one that follows.
	// It asks what the search does next, and is the same on every run.
	Ask func(now Frame[S], ahead []Frame[S]) (Question, bool)
	// Askers make the questions that vary with a seed.
	Askers map[Kind]Asker[S]
}

func (a Algorithm[P, S]) String() string { return a.Name }

// Has reports whether any step of the algorithm is an event of this kind.
func (a Algorithm[P, S]) Has(event Event) bool { return actionsOf(a.Steps, event) != 0 }

// Say puts a frame into one sentence.
func (a Algorithm[P, S]) Say(frame Frame[S]) string { return a.Steps[frame.Action].Say(frame.State) }
