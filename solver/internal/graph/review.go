package graph

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// Logged is one line of the log of somebody's own search: a state that it expanded.
type Logged[S comparable] struct {
	Line  int
	State S
}

// Review is the judgement of a log. It goes by what the algorithm must do, and so allows
// any order of neighbours, any rule for ties and any rule for skipping.
type Review struct {
	Skip       Skip // under which the log is right for longest
	Mistaken   bool
	Step       int64 // of the replay: the first that no right program could take, or else the last
	Expansions int64 // up to that step
	Sentence   string
	Stress     search.Stress

	right int // lines before the mistake
}

// Replay makes a search that takes some states under a rule for skipping, and gives the value of each state's number.
type Replay[S comparable] func(Skip, []S) (Run, func(State) S)

// ReviewLog judges a log, first by one rule for skipping and then by the others. It also returns the states to replay,
// which end in the goal if the log stops just short of that.
func ReviewLog[S comparable](
	ctx context.Context, strategy Strategy, usual Skip, words Words[S], log []Logged[S], replay Replay[S],
) (best Review, states []S) {
	skips := []Skip{usual}
	for _, skip := range []Skip{SkipReached, SkipExpanded, SkipCycles, SkipNothing} {
		if skip != usual {
			skips = append(skips, skip)
		}
	}
	var underUsual Review
	for i, skip := range skips {
		r := reviewer[S]{words: words, strategy: strategy, skip: skip, log: log, replay: replay}
		review, taken := r.review(ctx)
		// A search that keeps no set of states is right only if it is so throughout. Otherwise every
		// state that is expanded twice would pass for a tree search's, and the mistake be found too late.
		forgets := skip == SkipCycles || skip == SkipNothing
		if i == 0 || !review.Mistaken || !forgets && review.right > best.right {
			best, states = review, taken
		}
		if i == 0 {
			underUsual = review
		}
		if !best.Mistaken {
			break
		}
	}
	if !best.Mistaken && underUsual.Mistaken { // which may be why its path is dearer than the app's
		const format = "No mistake with skip %s. Skip %s would not allow l%s"
		best.Sentence = fmt.Sprintf(format, best.Skip, usual, strings.TrimPrefix(underUsual.Sentence, "L"))
	}
	return best, states
}

// reviewer judges a log by one rule for skipping.
type reviewer[S comparable] struct {
	words    Words[S]
	strategy Strategy
	skip     Skip
	log      []Logged[S]
	replay   Replay[S]
}

// replayed is how a replay ended.
type replayed[S comparable] struct {
	Snapshot[State]
	outcome search.Outcome
	steps   int64
	value   func(State) S
	goals   []State // that could be taken next
}

func (r reviewer[S]) run(ctx context.Context, states []S) replayed[S] {
	run, value := r.replay(r.skip, states)
	end := replayed[S]{value: value}
	end.outcome = search.Observe(ctx, run, search.Start, func(step int64, _ search.Action) bool {
		end.steps = step
		return true
	})
	end.Snapshot = run.Snapshot()
	if frontier, ok := run.(*frontierSearch); ok && end.outcome == search.Stopped {
		end.goals = frontier.goalsDue()
	}
	return end
}

// goalsDue lists the waiting goals that tie with the node that is due.
func (s *frontierSearch) goalsDue() (goals []State) {
	due := s.priority(s.show(s.dueNode()))
	for _, id := range s.frontier.all() {
		if n := s.nodes.at(id); !n.gone && s.Problem.IsGoal(n.state) && s.priority(s.show(id)) == due {
			goals = append(goals, n.state)
		}
	}
	return goals
}

func (r reviewer[S]) review(ctx context.Context) (Review, []S) {
	states := make([]S, len(r.log))
	for i, logged := range r.log {
		states[i] = logged.State
	}
	end := r.run(ctx, states)
	taken := len(end.Verdicts)
	review := Review{Skip: r.skip, Step: end.steps, Expansions: end.Expanded, right: taken}
	if at := slices.IndexFunc(end.Verdicts, func(v Verdict) bool { return !v.Fair }); at >= 0 {
		review.Step = end.Verdicts[at].Step
		review.Expansions = min(int64(at+1), end.Expanded)
		review.right = at
		return review.mistake(r.log[at].Line, r.sayUnfair(end, end.Verdicts[at])), states
	}
	// A program that has found its goal may go on to print the path, from the start.
	finished := taken == len(states) || states[taken] == states[0] && len(end.goals) > 0
	if !finished && end.outcome != search.Found && end.outcome != search.Limit {
		return review.mistake(r.log[taken].Line, r.sayNotWaiting(states[:taken], states[taken])), states
	}
	if len(end.goals) > 0 {
		states = append(states[:taken], end.value(end.goals[0]))
		review.Step++
	}
	review.Stress = search.Stress{Words: "No mistake", Tone: search.Good}
	review.Sentence = fmt.Sprintf("No mistake: %s with skip %s could make these %s, in this order.",
		r.strategy.Title, r.skip, text.Count(end.Expanded, "expansion"))
	if end.outcome == search.Stopped && len(end.goals) == 0 {
		review.Sentence += " The log ends before the goal is due."
	}
	return review, states
}

func (r Review) mistake(line int, what string) Review {
	where := "Line " + text.Number(line)
	r.Mistaken = true
	r.Stress = search.Stress{Words: where, Tone: search.Bad}
	r.Sentence = where + ": " + what
	return r
}

func (r reviewer[S]) sayUnfair(end replayed[S], v Verdict) string {
	describe := func(n Node[State]) string {
		number := "depth " + text.Number(n.Depth)
		if end.Basis != ByDepth {
			number = basisLetters[end.Basis] + " = " + end.Measure.bound(end.f(n.Depth, n.G, n.H))
		}
		return fmt.Sprintf("%s with %s", r.words.Name(end.value(n.State)), number)
	}
	return fmt.Sprintf("you took %s while %s was waiting.", describe(v.Taken), describe(v.Due))
}

func (r reviewer[S]) sayNotWaiting(before []S, state S) string {
	name := r.words.Name(state)
	switch {
	case len(before) == 0:
		return fmt.Sprintf("you took %s first, but a search begins with the start.", name)
	case slices.Contains(before, state):
		return fmt.Sprintf("you took %s again, though it has not joined the frontier since it was expanded.", name)
	}
	return fmt.Sprintf("you took %s, which is not waiting: no state that you expanded leads to it.", name)
}
