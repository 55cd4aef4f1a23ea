package mark

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// sliderMarker marks answers to one board.
type sliderMarker struct {
	problem  slider.Problem
	named    *slider.Algorithm
	shortest func() slider.Result
	counts   *nodeCounts
}

// Slider marks paths. The algorithm is the one that was set, or nil to go by what each file says.
func Slider(
	ctx context.Context, problem slider.Problem, algorithm *slider.Algorithm, progress func(slider.Result),
) Marker {
	return sliderMarker{problem, algorithm, sync.OnceValue(func() slider.Result {
		own := problem
		own.Heuristic = 0
		own.Weight = slider.Weight{}
		own.DepthLimit = slider.DepthLimit{}
		quickest, own := slider.Quickest(own)
		return quickest.Solve(ctx, own, progress)
	}), newNodeCounts(ctx, problem)}.mark
}

func (m sliderMarker) mark(contents string) Report {
	attempts := slices.DeleteFunc(readSlider(contents, m.problem.Start.Shape), func(a *attempt) bool {
		_, hasPath := a.replay(&findings{}, m.problem)
		return !hasPath && !a.says()
	})
	if len(attempts) == 0 {
		return Unread("no path was found in it, such as ULLD, and no depth or claim that there is no solution")
	}
	var f findings
	own := slices.DeleteFunc(slices.Clone(attempts), m.aboutAnother)
	if len(own) == 0 {
		other := attempts[0].boards[0]
		f.fault(other.line, fmt.Sprintf("it starts from %s, not from %s", other.value, m.problem.Start))
	} else if len(own) < len(attempts) {
		f.note("its searches of other boards were not marked")
	}
	for _, a := range own {
		algorithm := cmp.Or(m.named, a.algorithm)
		if len(own) > 1 { // one name cannot be meant for several searches
			algorithm = cmp.Or(a.algorithm, m.named)
		}
		m.markAttempt(&f, a, algorithm)
		if a.expanded.line > 0 && len(f.notes) < mostFaults {
			f.note(m.counts.explain(a.expanded.value, algorithm))
		}
	}
	return f.report()
}

// aboutAnother reports whether an attempt shows boards, and none of them is this start or next to it.
func (m sliderMarker) aboutAnother(a *attempt) bool {
	return len(a.boards) > 0 && !slices.ContainsFunc(a.boards, func(b at[slider.Board]) bool {
		next := oneMoveApart(m.problem.Start, b.value)
		return b.value == m.problem.Start || next && len(a.boards) > 1 ||
			b.value == m.problem.Goal && len(a.boards) == 1 && a.listed != nil
	})
}

func (m sliderMarker) markAttempt(f *findings, a *attempt, algorithm *slider.Algorithm) {
	solvable := slider.ParityOf(m.problem.Start, m.problem.Goal).Solvable()
	path, hasPath := a.replay(f, m.problem)
	switch {
	case a.none > 0 && solvable:
		f.fault(a.none, "it says that there is no solution, but this board has one")
	case a.stray.line > 0:
		f.fault(a.stray.line, text.Quote(string(a.stray.value))+" is not a move")
	case hasPath && path.fault != "":
		f.fault(path.line, path.fault)
	case hasPath && path.board != m.problem.Goal:
		f.fault(path.line, fmt.Sprintf("the path ends at %s, not at the goal", text.Shorten(path.board.Spaced())))
	case hasPath:
		if a.depth.line > 0 && a.depth.value != int64(path.moves) {
			f.fault(a.depth.line,
				fmt.Sprintf("it gives the depth as %d, but its path has %s",
					a.depth.value, text.Count(path.moves, "move")))
		}
		m.checkLength(f, at[int64]{path.line, int64(path.moves)}, algorithm, true)
	case a.none > 0:
	case a.depth.line == 0 && m.isCutOff(algorithm):
		f.note("it finds no path, which is right: none lies within the depth limit")
	case a.depth.line == 0:
		f.fault(cmp.Or(a.undecided, wholeFile), "the search ended without an answer")
	case !solvable:
		f.fault(a.depth.line, "it gives a depth, but this board has no solution")
	default:
		f.note("it gives no path, so only its depth was checked")
		m.checkLength(f, a.depth, algorithm, false)
	}
}

// isCutOff reports whether the algorithm has a depth limit that every path passes.
func (m sliderMarker) isCutOff(algorithm *slider.Algorithm) bool {
	limit := m.problem.DepthLimit
	return algorithm != nil && algorithm.Limits && limit.IsSet() && len(m.shortest().Moves) > limit.Moves()
}

func (m sliderMarker) checkLength(f *findings, length at[int64], algorithm *slider.Algorithm, replayed bool) {
	var set slider.Problem // with the weight or the depth limit that the algorithm follows
	if algorithm != nil {
		set = algorithm.Waiting(m.problem).Problem
	}
	if set.DepthLimit.IsSet() && length.value > int64(set.DepthLimit.Moves()) {
		f.fault(length.line, fmt.Sprintf("%s is past the depth limit of %s",
			text.Count(length.value, "move"), set.DepthLimit))
		return
	}
	promised := algorithm != nil && algorithm.Shortest
	if replayed && !promised || m.shortest().Outcome != search.Found {
		return
	}
	least := int64(len(m.shortest().Moves))
	most := int64(set.Weight.MostMoves(int(least)))
	switch {
	case set.Weight.IsSet() && length.value > most:
		f.fault(length.line, fmt.Sprintf("%s is too long: the shortest has %d, so %s with weight %s finds at most %d",
			text.Count(length.value, "move"), least, algorithm.Name, set.Weight, most))
	case promised && length.value > most:
		f.fault(length.line, fmt.Sprintf("%s is not the shortest: %s must find %d",
			text.Count(length.value, "move"), algorithm.Name, least))
	case length.value < least || (length.value-least)%2 != 0:
		f.fault(length.line, fmt.Sprintf("no path has %s: the shortest has %d, and the others an even number more",
			text.Count(length.value, "move"), least))
	}
}
