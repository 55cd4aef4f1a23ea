package statespace

import (
	"context"

	"boardwalk/solver/internal/graph"
)

// Logged is one line of the log of somebody's own search: a state that it expanded.
type Logged = graph.Logged[State]

// Review is the judgement of a log: the first step that no right program could take, if there is one.
type Review = graph.Review

// Review judges a log by what the algorithm must do, whatever its ties. It also returns the problem on which
// the algorithm takes the log's own steps. The algorithm must be one that keeps a frontier.
func (a Algorithm) Review(ctx context.Context, p Problem, log []Logged) (Review, Problem) {
	replaying := func(skip Skip, states []State) Problem {
		replay := p
		replay.Rules.Skip = skip
		replay.Dictated = &Dictation{States: states, OmitsDrops: true}
		return replay
	}
	replay := func(skip Skip, states []State) (graph.Run, func(State) State) {
		return a.strategy.New(replaying(skip, states).setup()), func(state State) State { return state }
	}
	words := graph.Words[State]{Name: p.Space.Name}
	review, states := graph.ReviewLog(ctx, a.strategy, p.Rules.Skip, words, log, replay)
	return review, replaying(review.Skip, states)
}
