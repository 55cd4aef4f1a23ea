package mark

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"boardwalk/solver/mark/internal/bugs"
	"boardwalk/solver/mark/internal/read"
	"boardwalk/solver/slider"
)

// The slider's own kinds of fault. Those that wrong flags can bring about name the flags.
const (
	illegalMove = "a move is illegal"
	missesGoal  = "the path does not end at the goal, which --goal sets"
	notShortest = "the path is longer than --algorithm allows"
	wrongOrder  = "the boards are expanded in an order that the search cannot have"
)

// sliderMarker marks answers to one board.
type sliderMarker struct {
	ctx      context.Context
	problem  slider.Problem
	solvable bool
	named    *slider.Algorithm    // by --algorithm, or nil
	shortest func() slider.Result // searches once, when it is first needed
	counts   *nodeCounts          // nil if they are not to be explained
}

// Slider marks paths. The algorithm is the one that was set, or nil to go by what each file says.
func Slider(
	ctx context.Context, problem slider.Problem, algorithm *slider.Algorithm, progress func(slider.Result),
) Marker {
	m := newSliderMarker(ctx, problem, algorithm, progress)
	m.counts = &nodeCounts{ctx, problem, map[variant]slider.Result{}}
	return newMarker(m.mark)
}

// QuickSlider gives the verdicts of Slider, but spares the many searches that match a count of nodes to its rules.
func QuickSlider(
	ctx context.Context, problem slider.Problem, algorithm *slider.Algorithm, progress func(slider.Result),
) Marker {
	return newMarker(newSliderMarker(ctx, problem, algorithm, progress).mark)
}

func newSliderMarker(
	ctx context.Context, problem slider.Problem, algorithm *slider.Algorithm, progress func(slider.Result),
) sliderMarker {
	findShortest := func() slider.Result {
		plain := problem.WithUsualRules()
		plain.Heuristic = 0
		plain.Weight = slider.Weight{}
		plain.DepthLimit = slider.DepthLimit{}
		quickest, plain := slider.Quickest(plain)
		return quickest.Solve(ctx, plain, progress)
	}
	return sliderMarker{
		ctx:      ctx,
		problem:  problem,
		solvable: slider.ParityOf(problem.Start, problem.Goal).Solvable(),
		named:    algorithm,
		shortest: sync.OnceValue(findShortest),
	}
}

// isKnown reports whether there is an algorithm, and it is one of boardwalk's. A file may name another.
func isKnown(algorithm *slider.Algorithm) bool { return algorithm != nil && algorithm.Name != "" }

func (m sliderMarker) mark(contents string) *findings {
	file := read.Slider(contents, m.problem)
	f := findingsOf(&file.Reading)
	var own []*read.Attempt
	var other *read.Board // the first start that is not this problem's
	for _, a := range file.Attempts {
		if start := m.otherStart(a); start != nil {
			other = cmp.Or(other, start)
		} else {
			own = append(own, a)
		}
	}
	answered := false
	for _, a := range own {
		algorithm := cmp.Or(m.named, a.Algorithm)
		if len(own) > 1 { // one name cannot be meant for several searches
			algorithm = cmp.Or(a.Algorithm, m.named)
		}
		gaveAnswer := m.markAttempt(&f, a, algorithm)
		answered = answered || gaveAnswer
	}
	switch {
	case !answered && f.faultCount > 0:
	case !answered && other != nil:
		f.doubt(cmp.Or(other.Line, wholeFile), otherInput,
			fmt.Sprintf("it seems to start from %s, not from %s", other.Board, m.problem.Start))
	case !answered:
		f.doubt(wholeFile, "", "no path was found in it, such as ULLD, and no depth or claim that there is no solution")
	case other != nil:
		f.note("its searches of other boards were not marked")
	}
	return &f
}

// otherStart returns the board that an attempt starts from, if that is surely not this problem's.
func (m sliderMarker) otherStart(a *read.Attempt) *read.Board {
	start := m.problem.Start
	namesStart := a.Start != slider.Board{}
	showsStart := slices.ContainsFunc(a.Boards, func(b read.Board) bool { return b.Board == start })
	// A path from a neighbour may pass through this start.
	passesThrough := namesStart && len(a.Boards) > 1 && adjacent(a.Start, start)
	if a.Start == start || showsStart && !passesThrough {
		return nil
	}
	first := slices.IndexFunc(a.Boards, func(b read.Board) bool {
		return b.Board != m.problem.Goal && b.Flaw == "" && b.Role != read.Goal
	})
	followsStart := func(b read.Board) bool { return adjacent(start, b.Board) }
	switch {
	case namesStart && first >= 0:
		return &read.Board{Board: a.Start, Line: a.Boards[first].Line}
	case namesStart:
		return &read.Board{Board: a.Start}
	case first < 0, slices.ContainsFunc(a.Boards, followsStart), bugs.Wrapped(start, a.Boards[first].Board):
		return nil
	}
	return &a.Boards[first]
}

// markAttempt judges one search, and reports whether it gave any answer.
func (m sliderMarker) markAttempt(f *findings, a *read.Attempt, algorithm *slider.Algorithm) bool {
	shown := m.sortBoards(a.Boards)
	paths := m.pathsOf(f, a, shown)
	solving := m.checkPaths(f, a, paths)
	if len(shown.strays) > 0 {
		m.reportStray(f, shown.strays[0])
	}
	logAnswers := false
	for _, log := range shown.logs {
		reachesGoal := m.checkLog(f, log, algorithm, len(solving) > 0)
		logAnswers = logAnswers || reachesGoal
	}
	claimsPath := len(paths) > 0 || len(a.Lengths) > 0
	denies := a.NoSolutionLine > 0
	if !claimsPath && !denies && a.GaveUpLine == 0 && !logAnswers {
		return false
	}
	if denies {
		f.saw("a claim that there is no solution", a.NoSolutionLine, a.NoSolutionLine)
	}
	endsWithLength := len(a.Lengths) > 0 && a.GaveUpLine < a.Lengths[len(a.Lengths)-1].Line
	var moves int64 // of the path, if that is known
	switch {
	case denies && m.solvable && !m.isCutOff(algorithm):
		f.faultIfSure(!claimsPath, a.NoSolutionLine, wrongDenial, nil,
			"it says that there is no solution, but this board has one")
	case len(solving) > 0:
		m.checkClaims(f, a, solving)
		for _, p := range solving {
			given := length{line: p.last, value: int64(len(p.moves)), sure: !p.unsure, replayed: true}
			m.checkLength(f, given, algorithm)
		}
		moves = int64(len(solving[0].moves))
	case len(paths) > 0: // checkPaths has reported them
	case denies && !m.solvable: // which is right
	case endsWithLength && !denies:
		moves = m.checkDepths(f, a, algorithm)
		if a.PathHeadingLine > 0 && m.problem.Start != m.problem.Goal {
			f.doubt(a.PathHeadingLine, "", "no path could be read after its label")
		}
	case logAnswers:
	case m.isCutOff(algorithm):
		f.saw("a claim that the search was cut off", cmp.Or(a.GaveUpLine, a.NoSolutionLine), 0)
		f.note("it finds no path, which is right: none lies within the depth limit")
	default:
		f.saw("a claim that the search gave up", a.GaveUpLine, 0)
		f.fault(a.GaveUpLine, wrongDenial, nil, "the search ended without an answer")
	}
	f.gist.Moves = moves
	m.checkCounts(f, a, algorithm, moves)
	return true
}

func (m sliderMarker) reportStray(f *findings, stray read.Board) {
	message := "this board is no part of a path or a log"
	if stray.Role == read.Goal && stray.Flaw == "" {
		message = fmt.Sprintf("it seems to have the goal %s, not %s; --goal sets that", stray.Board, m.problem.Goal)
	}
	f.doubt(stray.Line, "", message)
}
