package mark

import (
	"context"
	"fmt"
	"slices"

	"boardwalk/solver/mark/internal/bugs"
	"boardwalk/solver/mark/internal/read"
	"boardwalk/solver/queens"
	"boardwalk/solver/queens/count"
	"boardwalk/solver/queens/index"
	"boardwalk/solver/text"
)

// LargestQueens is the largest size whose answer fits in a file that can be read.
const LargestQueens = 16

// LargestOne is the largest size at which one solution is marked.
const LargestOne = read.LargestQueens

// QueensTask is what a class was asked to print.
type QueensTask struct {
	Problem  queens.Problem
	Unique   bool // one solution of each class
	One      bool // any one solution
	Local    bool // by a local search, whose earlier boards may be wrong; it implies One
	Counting count.Options
}

// queensMarker marks the answers to one task, and keeps what it has worked out.
type queensMarker struct {
	QueensTask
	ctx     context.Context
	totals  map[int]count.Totals // by size
	classes map[string]int64
	index   *index.Index
}

// Marker marks lists of solutions.
func (t QueensTask) Marker(ctx context.Context) Marker {
	t.One = t.One || t.Local
	return newMarker((&queensMarker{QueensTask: t, ctx: ctx, totals: map[int]count.Totals{}}).mark)
}

// Queens is the marker of a task that asks for all solutions, or all unique ones. It needs no catalog.
func Queens(problem queens.Problem, _ *queens.Catalog, unique bool) Marker {
	return QueensTask{Problem: problem, Unique: unique}.Marker(context.Background())
}

func (m *queensMarker) mark(contents string) *findings {
	file := read.Queens(contents, m.Problem.Size)
	j := newSetJudge(m, file, "solution", "02413 or a drawn board")
	j.byClass = m.Unique
	j.offersOne = true
	forms := m.formsIn(j)
	mapped := slices.IndexFunc(forms, func(f form) bool { return f.name == read.Mapped })
	if mapped >= 0 && !m.One {
		forms[0], forms[mapped] = forms[mapped], forms[0]
		// The handout's "unique" prints the whole map, which is then marked whole.
		j.byClass = m.Unique && m.isNearerUniqueCount(len(forms[0].entries()))
	}
	switch {
	case m.One && len(forms) > 0:
		m.judgeOne(j, forms)
	case m.Problem.Size > LargestQueens && len(file.Totals) > 0: // too large to count, so checkTotals decides
	default:
		j.judge(forms)
	}
	unlabelled := func(e entry) bool { return !e.isValid() || e.Label == "" && e.Class == 0 }
	for _, f := range forms {
		m.checkLabels(j, slices.DeleteFunc(f.entries(), unlabelled), j.byClass || m.One)
	}
	m.checkTotals(j, copiesIn(forms))
	return &j.findings
}

// isNearerUniqueCount reports whether so many answers are nearer the number of classes than that of all solutions.
func (m *queensMarker) isNearerUniqueCount(answers int) bool {
	return 2*int64(answers) <= m.count(true).Int64()+m.count(false).Int64()
}

// judgeOne marks a task that asks for one solution. Wrong boards before a right one may be steps towards it.
func (m *queensMarker) judgeOne(j *setJudge, forms []form) {
	solved := 0 // the line where the last solution ends
	for _, e := range forms[0].entries() {
		if e.isValid() {
			solved = max(solved, e.Last)
		}
	}
	for _, listing := range forms[0].listings {
		for i, e := range listing {
			if e.Line < solved && (m.Local || !e.Announced) {
				listing[i].Unsure = true
			}
		}
	}
	if m.Local {
		forms = j.withoutSteps(forms, func(e entry) bool { return !e.isValid() && e.Line < solved && !e.Announced })
	}
	for _, f := range forms {
		j.checkValid(f)
	}
	if j.faultCount > 0 && !m.Local && len(j.file.Misfits) == 0 {
		j.blame(m.explain(forms[0].entries(), false))
	}
}

// checkTotals takes the totals of this size and of others. It is given how many answers the file lists.
func (m *queensMarker) checkTotals(j *setJudge, listed int) {
	size := m.Problem.Size
	hasOwnTotal := false
	for _, t := range j.file.Totals {
		countsShown := t.Value == 1 || t.Value == int64(listed) || t.Value == int64(t.SoFar)
		countable := t.Size >= 1 && t.Size <= LargestQueens
		switch {
		case t.Unsure && t.Value == int64(size) && listed > 0: // the echo of the size
		case m.One && t.Value > 0 && countsShown && listed > 0:
			j.sawTotal(t)
		case t.Size == size && countable:
			hasOwnTotal = true
			j.checkTotal(t, listed)
			isAllItSays := listed == 0 && len(j.file.Totals) == 1
			if isAllItSays && j.faultCount > 0 && len(m.Problem.Fixed) == 0 && !m.Local {
				j.blame(bugs.QueensTotal(size, t.Value, m.count(false).Int64()))
			}
		case t.Size == size && t.Value == 0 && listed == 0:
			hasOwnTotal = true
			m.checkLargeDenial(j, t)
		case countable && m.isTotalOf(t.Size, t.Value):
			j.saw(fmt.Sprintf("the right total for size %d", t.Size), t.Line, t.Line)
		case size <= LargestQueens && isCount(m.count(j.byClass), t.Value) && listed > 0:
			j.sawTotal(t) // right for this size, whatever size the file spoke of last
		default:
			message := fmt.Sprintf("it seems to give %s as the total for size %d", text.Number(t.Value), t.Size)
			j.doubt(t.Line, "", message)
		}
	}
	if listed == 0 && !hasOwnTotal && len(j.doubts)+j.faultCount == 0 {
		j.doubt(wholeFile, otherInput, fmt.Sprintf("it says nothing about size %d", size))
	}
}

func (m *queensMarker) isTotalOf(size int, value int64) bool {
	totals := m.totalsOf(size, nil)
	return value == totals.All || value == totals.Unique
}

// checkLargeDenial judges a claim that there is no solution, on a board that is too large to count.
func (m *queensMarker) checkLargeDenial(j *setJudge, t read.Total) {
	j.sawTotal(t)
	if len(m.Problem.Fixed) > 0 {
		j.doubt(t.Line, "", "it says that there is none, which cannot be checked with fixed queens at this size")
		return
	}
	j.faultIfSure(!t.Unsure, t.Line, wrongDenial, nil, "it says that there is none, but every size from 4 on has one")
}
