package slider

import (
	"context"
	"math"

	"boardwalk/solver/internal/graph"
	"boardwalk/solver/search"
)

// untracedDeepening is IDDFS and IDA* tuned for a run that nobody watches step by step.
// It makes the nodes that the loop of package graph makes, in about half the time.
type untracedDeepening struct {
	Totals
	goal      Board
	heuristic estimator
	goalH     int // which saved values may not have at 0
	onward    onwardMoves
	perH      Cost // the weight
	tiles     []byte
	moves     []Move
	bound     Cost
	leastCut  Cost
	proceed   func() bool
}

// pollEvery is how many expansions pass between two looks at the context.
const pollEvery = 1 << 11

func deepenUntraced(ctx context.Context, p Problem, progress func(Snapshot)) (Snapshot, search.Outcome) {
	heuristic := Zero.toward(p.Goal)
	if p.Heuristic != 0 {
		heuristic = p.estimator()
	}
	s := &untracedDeepening{
		goal:      p.Goal,
		heuristic: heuristic,
		goalH:     heuristic.of([]byte(p.Goal.tiles)),
		onward:    p.Order.onwardMoves(p.Start.Shape),
		perH:      Cost(graph.Thousandths(p.Weight)),
		tiles:     []byte(p.Start.tiles),
		moves:     []Move{},
	}
	pace := search.NewPace()
	s.proceed = func() bool {
		if pace.Due() {
			progress(s.state())
		}
		return search.Proceed(ctx)
	}
	h := s.heuristic.of(s.tiles)
	outcome := search.Exhausted
	for s.leastCut = Cost(h) * s.perH; outcome == search.Exhausted; {
		s.bound = s.leastCut
		s.leastCut = math.MaxInt64
		outcome = s.visit(p.Start.Find(Gap), noMove, h)
	}
	last := s.state()
	if outcome == search.Found {
		last.Moves = s.moves
	}
	return last, outcome
}

func (s *untracedDeepening) state() Snapshot {
	return Snapshot{Totals: s.Totals, atLeast: int((s.bound + s.perH - 1) / s.perH)}
}

func (s *untracedDeepening) visit(gap int, arrival Move, h int) search.Outcome {
	depth := len(s.moves)
	s.MaxFrontier = max(s.MaxFrontier, int64(depth+1))
	if h == s.goalH && s.goal.tiles[gap] == Gap && string(s.tiles) == s.goal.tiles {
		return search.Found
	}
	s.Expanded++
	if s.Expanded%pollEvery == 0 && !s.proceed() {
		return search.Stopped
	}
	for _, legal := range s.onward[gap][arrival] {
		s.Generated++
		slide(s.tiles, gap, legal.to)
		childH := s.heuristic.after(s.tiles, h, legal.to, gap)
		if f := Cost(depth+1)*oneMove + Cost(childH)*s.perH; f > s.bound {
			s.leastCut = min(s.leastCut, f)
		} else {
			s.moves = append(s.moves, legal.move)
			if outcome := s.visit(legal.to, legal.move, childH); outcome != search.Exhausted {
				return outcome
			}
			s.moves = s.moves[:depth]
		}
		slide(s.tiles, legal.to, gap)
	}
	return search.Exhausted
}
