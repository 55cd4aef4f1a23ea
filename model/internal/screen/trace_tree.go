package screen

import (
	"context"
	"slices"

	"boardwalk/model/internal/place"
	"boardwalk/model/internal/runner"
	"boardwalk/solver/tree"
	"boardwalk/views"
)

// liveTree is the small tree that grows beside a trace, in a window that has room for it or where it is chosen.
type liveTree struct {
	build TreeBuilder
	kept  runner.Kept[views.SearchTree]
	job   runner.Job
}

const (
	liveTreeNodes = 200_000 // past these, the latest steps are listed in its place
	liveTreeRows  = 30
)

func (l *liveTree) Sync(s Scope) {
	wanted := s.Window.Size.H >= liveTreeRows || slices.Contains(s.shown[place.Trace], views.TreePane)
	if l.build == nil || !wanted || l.kept.Get() != nil || l.job.Running() {
		return
	}
	build := l.build
	work := func(ctx context.Context) *views.SearchTree { return build(ctx, tree.Options{Limit: liveTreeNodes}) }
	runner.Compute(s.Work, &l.job, work, func(built *views.SearchTree) { l.kept.Keep(s.Work, built, built.Bytes()) })
}

// at returns the tree after a step, or none if it does not reach that far.
func (l *liveTree) at(step int64) views.TreeAt {
	built := l.kept.Get()
	if built == nil || built.Tree == nil || step > built.Tree.Steps {
		return views.TreeAt{}
	}
	moment := built.Tree.At(step)
	return views.TreeAt{Search: built, Moment: moment, Cursor: moment.Current()}
}
