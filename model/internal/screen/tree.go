package screen

import (
	"context"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/player"
	"boardwalk/model/internal/runner"
	"boardwalk/solver/search"
	"boardwalk/solver/tree"
	"boardwalk/views"
)

// TreeBuilder records one search of a puzzle's input.
type TreeBuilder func(context.Context, tree.Options) *views.SearchTree

// TreeSetup is what a puzzle may add to Tree mode.
type TreeSetup struct {
	Versus TreeBuilder // nil unless a second search is chosen
	// ByExpansion makes the tree grow by one expansion at a time, not by one node.
	ByExpansion bool
	Replayed    bool          // the first search follows the user's log
	VersusKey   action.Action // off for a puzzle with only one search
	Own         []action.Action
}

// treeScreen is Tree mode, for any puzzle and any systematic search. Its player is the clock that the trees grow by.
type treeScreen struct {
	Scope
	*player.Player
	setup    TreeSetup
	build    TreeBuilder
	trees    runner.Kept[forest]
	job      runner.Job
	building int   // nodes so far
	opensAt  int64 // the clock once the trees are built

	walked    tree.ID // where the user has put the cursor; None while it follows the search
	walkedAt  int64   // the clock at that time
	cameFrom  tree.ID // the node that going down leads back toward
	traceStep int64   // a step of the trace whose node is to get the cursor, once the tree is built
	pace      string  // as after --grow
	showCuts  bool
	showClass bool
}

// NewTree opens Tree mode on one search.
func NewTree(s Scope, build TreeBuilder, setup TreeSetup) Screen {
	t := &treeScreen{Scope: s, Player: player.New(s.Work, "node", 1), build: build, setup: setup, walked: tree.None}
	t.opensAt = search.End
	return t
}

func (t *treeScreen) begin() {
	type progress struct {
		nodes int
		trees *forest
	}
	build, versus, byExpansion := t.build, t.setup.Versus, t.setup.ByExpansion
	work := func(ctx context.Context, report func(progress)) progress {
		trees := buildForest(ctx, build, versus, func(nodes int) { report(progress{nodes: nodes}) })
		trees.stops = map[string][]int64{}
		for _, pace := range paces {
			trees.stops[pace] = stopsOf(trees.main.Tree, pace, byExpansion)
		}
		return progress{trees: trees}
	}
	runner.Start(t.Work, &t.job, work, func(p progress) {
		t.building = p.nodes
		if p.trees != nil {
			t.receive(p.trees)
		}
	})
}

func (t *treeScreen) receive(trees *forest) {
	t.trees.Keep(t.Work, trees, trees.main.Bytes()+trees.versus.Bytes())

	if t.pace != "" && t.stops() == nil {
		t.Window.Notice = "This search does not grow by " + t.pace + ", so each step adds one."
	}
	t.setClock()
	t.GoTo(t.opensAt)
	t.walkedAt = t.At
}

// ticks is how long a tree grows for.
func (t *treeScreen) ticks(s *views.SearchTree) int64 {
	switch {
	case s == nil || s.Tree == nil:
		return 0
	case t.setup.ByExpansion:
		return int64(s.Tree.Whole().Expansions())
	}
	return int64(s.Tree.Len())
}

func (t *treeScreen) Sync() {
	if t.trees.Get() == nil {
		if !t.job.Running() {
			t.begin()
		}
		return
	}
	t.Arrive()
	whole := t.AtEnd() && (t.opensAt > t.Last || t.setup.ByExpansion)
	t.opensAt = t.Shown // in case the trees are let go while the screen is hidden
	if whole {
		t.opensAt = search.End
	}
	now := t.main()
	if now.Search.Tree == nil {
		return
	}
	if t.traceStep > 0 {
		t.walkToTraceStep(now.Search.Tree)
	}
	if t.Shown != t.walkedAt || !t.main().Moment.Has(t.walked) {
		t.walked = tree.None
	}
}

func (t *treeScreen) walkToTraceStep(whole *tree.Tree) {
	if t.traceStep > whole.Steps {
		t.Window.Notice = "That step lies beyond the part of the tree that is kept."
	} else {
		t.Jump(t.Last)
		t.Arrive()
		t.walkTo(whole.At(t.traceStep).Current())
	}
	t.traceStep = 0
}

// now returns a tree as the clock has it, with the cursor on the search's own node.
func (t *treeScreen) now(s *views.SearchTree) views.TreeAt {
	at := views.TreeAt{Search: s, Cursor: tree.None}
	if s == nil || s.Tree == nil {
		return at
	}
	at.Moment = t.momentOf(s)
	at.Cursor = tree.ID(at.Moment.Nodes - 1)
	if t.setup.ByExpansion {
		at.Cursor = at.Moment.LatestExpanded()
	}
	// A tree that was grown node by node keeps the cursor on its last one.
	grown := t.opensAt != search.End && !t.setup.ByExpansion
	if roots := s.Tree.Roots; at.Moment.Ended() && len(roots) > 0 && !grown {
		at.Cursor = roots[len(roots)-1]
		switch {
		case s.Tree.Outcome != search.Stopped:
		case t.setup.Replayed: // its last line is the one to look at
			at.Cursor = at.Moment.LatestExpanded()
		default:
			at.Cursor = tree.ID(s.Tree.Len() - 1)
		}
		if solutions := at.Moment.Solutions(tree.None); len(solutions) > 0 {
			at.Cursor = solutions[0]
		}
	}
	return at
}

func (t *treeScreen) main() views.TreeAt {
	trees := t.trees.Get()
	if trees == nil {
		return t.now(nil)
	}
	at := t.now(trees.main)
	if at.Cursor != tree.None && at.Moment.Has(t.walked) {
		at.Cursor = t.walked
	}
	return at
}

func (t *treeScreen) Busy() bool { return t.job.Running() }
func (t *treeScreen) Stop()      { t.job.Stop() }

func (t *treeScreen) Save(p *place.Place) {
	p.At = t.opensAt
	if t.opensAt == search.End {
		p.At = 0
	}
	p.Class = t.showClass
	p.Tree.Cuts = t.showCuts
	p.Tree.Grow = t.pace
	if t.walked != tree.None {
		p.Tree.Node = new(int(t.walked))
	}
}

func (t *treeScreen) Restore(p place.Place) {
	if p.At > 0 {
		t.opensAt = p.At
	}
	t.showClass = p.Class
	t.showCuts = p.Tree.Cuts
	t.pace = p.Tree.Grow
	if p.Tree.Node != nil {
		t.walked = tree.ID(*p.Tree.Node)
	}
}

func (t *treeScreen) Scene() views.Scene {
	scene := views.Tree{
		TreeAt: t.main(), Building: t.building, Walking: t.walked != tree.None,
		ShowCuts: t.showCuts, ShowClass: t.showClass, Replayed: t.setup.Replayed,
	}
	if trees := t.trees.Get(); trees != nil {
		scene.Versus = t.now(trees.versus)
	}
	return scene
}

func (t *treeScreen) ShowStep(step int64) { t.traceStep = step }
