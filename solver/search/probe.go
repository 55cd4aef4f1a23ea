// Package search is what every puzzle's algorithms share. An algorithm is a
// plain, deterministic function that tells a Probe about each step it takes.
// The full run, its progress, stopping and the trace all come from that one
// call, so their counters always agree.
package search

// Action is a kind of step: an index into an algorithm's Steps.
type Action uint8

// Start is the action of step 0, before the search has done anything.
const Start Action = 0

const maxActions = 16

// pollEvery is how many steps may pass between two looks at the context.
const pollEvery = 1 << 12

// Probe counts a search's steps and lets whoever runs it look in.
type Probe struct {
	steps int64
	last  Action
	wake  [maxActions]int64      // for each action, the first step worth a call to look
	look  func() bool            // the runner's; false stops the search
	aside func(steps int64) bool // the same while Aside runs; it may be nil
}

// Step records one step, after the search has made it. False means stop.
// It is small enough to inline, which is what keeps the textbook form fast.
func (p *Probe) Step(action Action) bool {
	p.steps++
	p.last = action
	return p.steps < p.wake[action] || p.look()
}

// sleep lets the search run unseen until the given step or a watched action.
func (p *Probe) sleep(until int64, watched actionSet) {
	for action := range p.wake {
		p.wake[action] = until
		if watched.has(Action(action)) {
			p.wake[action] = 0
		}
	}
}

// actionSet has a bit for each action.
type actionSet uint16

func (s actionSet) has(action Action) bool { return s&(1<<action) != 0 }

// actionsOf returns the actions that are events of this kind.
func actionsOf[S State](steps []Step[S], event Event) actionSet {
	var set actionSet
	for action, step := range steps {
		if step.Event&event != 0 {
			set |= 1 << action
		}
	}
	return set
}

// Aside runs the algorithm up to its first solution, on behalf of the search that has the probe.
// Its steps are not that search's, but whatever stops that search stops it too.
func (a Algorithm[P, S]) Aside(outer *Probe, problem P) Outcome {
	solutions := actionsOf(a.Steps, Solution)
	probe := &Probe{}
	probe.look = func() bool {
		if solutions.has(probe.last) {
			return false
		}
		probe.sleep(probe.steps+pollEvery, solutions)
		return outer.aside == nil || outer.aside(probe.steps)
	}
	outcome := a.New(problem).Search(probe)
	if solutions.has(probe.last) {
		return Found
	}
	return outcome
}
