package model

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

// treeBuilder records one search of a puzzle's input.
type treeBuilder func(context.Context, tree.Options) *views.SearchTree

// treeSetup is what a puzzle gives to Tree mode.
type treeSetup struct {
	build, versus treeBuilder // versus is nil unless a second search is chosen
	// byExpansion makes the tree grow by one expansion at a time, not by one node.
	byExpansion bool
	versusKey   action.Action // off for a puzzle with only one search
	own         []action.Action
}

// forest is the trees on the screen.
type forest struct{ main, versus *views.SearchTree }

// treeScreen is Tree mode, for any puzzle and any systematic search. Its player is the clock that the trees grow by.
type treeScreen struct {
	scope
	*player.Player
	treeSetup
	trees    runner.Kept[forest]
	job      runner.Job
	building int   // nodes so far
	opensAt  int64 // the clock once the trees are built

	walked    tree.ID // where the user has put the cursor; None while it follows the search
	walkedAt  int64   // the clock at that time
	cameFrom  tree.ID // the node that going down leads back toward
	traceStep int64   // a step of the trace whose node is to get the cursor, once the tree is built
	showCuts  bool
	showClass bool
}

func newTree(s scope, setup treeSetup) *treeScreen {
	t := &treeScreen{scope: s, Player: player.New(s.work, "node", 1), treeSetup: setup, walked: tree.None}
	t.Tally = "nodes made"
	if setup.byExpansion {
		t.Noun = "expansion"
		t.Tally = "expanded"
	}
	t.opensAt = search.End
	return t
}

func (t *treeScreen) begin() {
	type progress struct {
		nodes int
		trees *forest
	}
	setup := t.treeSetup
	work := func(ctx context.Context, report func(progress)) progress {
		options := tree.Options{Progress: func(nodes int) { report(progress{nodes: nodes}) }}
		trees := &forest{main: setup.build(ctx, options)}
		if setup.versus != nil && trees.main.Tree != nil {
			trees.versus = setup.versus(ctx, options)
			trees.main.AlignWith(trees.versus)
		}
		return progress{trees: trees}
	}
	runner.Start(t.work, &t.job, work, func(p progress) {
		t.building = p.nodes
		if p.trees != nil {
			t.receive(p.trees)
		}
	})
}

func (t *treeScreen) receive(trees *forest) {
	t.trees.Keep(t.work, trees, trees.main.Bytes()+trees.versus.Bytes())

	t.Bound(max(t.ticks(trees.main), t.ticks(trees.versus)), false)
	t.GoTo(t.opensAt)
	t.SuitSpeedTo(t.Last)
	t.walkedAt = t.At
}

// ticks is how long a tree grows for.
func (t *treeScreen) ticks(s *views.SearchTree) int64 {
	switch {
	case s == nil || s.Tree == nil:
		return 0
	case t.byExpansion:
		return int64(s.Tree.Whole().Expansions())
	}
	return int64(s.Tree.Len())
}

func (t *treeScreen) sync() {
	if t.trees.Get() == nil {
		if !t.job.Running() {
			t.begin()
		}
		return
	}
	t.Arrive()
	t.opensAt = t.Shown // in case the trees are let go while the screen is hidden
	if t.AtEnd() {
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
		t.window.Notice = "That step lies beyond the part of the tree that is kept."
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
	switch {
	case s == nil || s.Tree == nil:
		return at
	case t.byExpansion:
		at.Moment = s.Tree.AfterExpansions(t.Shown)
		at.Cursor = at.Moment.LatestExpanded()
	default:
		at.Moment = s.Tree.AfterNodes(t.Shown)
		at.Cursor = tree.ID(at.Moment.Nodes - 1)
	}
	if roots := s.Tree.Roots; at.Moment.Ended() && len(roots) > 0 {
		at.Cursor = roots[len(roots)-1]
		if s.Tree.Outcome == search.Stopped {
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

func (t *treeScreen) busy() bool { return t.job.Running() }
func (t *treeScreen) stop()      { t.job.Stop() }

func (t *treeScreen) save(p *place.Place) {
	p.At = t.opensAt
	if t.opensAt == search.End {
		p.At = 0
	}
	p.Class = t.showClass
	p.Tree.Cuts = t.showCuts
	if t.walked != tree.None {
		p.Tree.Node = new(int(t.walked))
	}
}

func (t *treeScreen) restore(p place.Place) {
	if p.At > 0 {
		t.opensAt = p.At
	}
	t.showClass = p.Class
	t.showCuts = p.Tree.Cuts
	if p.Tree.Node != nil {
		t.walked = tree.ID(*p.Tree.Node)
	}
}

func (t *treeScreen) scene() views.Scene {
	scene := views.Tree{
		TreeAt: t.main(), Building: t.building, Walking: t.walked != tree.None,
		ShowCuts: t.showCuts, ShowClass: t.showClass,
	}
	if trees := t.trees.Get(); trees != nil {
		scene.Versus = t.now(trees.versus)
	}
	return scene
}
