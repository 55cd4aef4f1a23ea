package screen

import (
	"slices"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/place"
	"boardwalk/solver/tree"
	"boardwalk/views"
)

func (t *treeScreen) Actions() []action.Action {
	now := t.main()
	if now.Cursor == tree.None {
		return t.setup.Own
	}
	grow := action.On("space", "grow", "grow the tree, or pause", t.Play)
	if t.Playing() {
		grow = action.On("space", "pause", "grow the tree, or pause", t.Pause)
	}
	trace := func() { t.Visit(place.Trace, now.Moment.MadeAt(now.Cursor)) }
	solutions := len(now.Moment.Solutions(tree.None)) > 0
	alone := t.setup.Versus == nil
	return slices.Concat([]action.Action{
		action.OnArrows("walk", "parent, child, siblings", t.walk),
		grow.When(t.Usable()),
		t.setup.VersusKey,
		action.On("enter", "trace", "open Trace at this node", trace).When(slices.Contains(t.modes, place.Trace)),
		action.On("u", "cuts", "show or hide the cuts", func() { t.showCuts = !t.showCuts }).
			When(now.Moment.Cuts > 0 && alone),
		action.OnEach("n N", "solution", "next, previous solution", t.walkToSolution).When(solutions),
		action.On("c", "class", "light the solution's class", t.toggleClass).
			When(now.Search.HasClasses() && solutions && alone),
		t.paceKey(),
	}, t.setup.Own)
}

func (t *treeScreen) walkTo(id tree.ID) {
	t.Halt()
	t.walked = id
	t.walkedAt = t.Shown
}

func (t *treeScreen) walk(rows, cols int) {
	now := t.main()
	m, cursor := now.Moment, now.Cursor
	made := func(parent tree.ID) []tree.ID {
		return slices.DeleteFunc(slices.Clone(m.Children(parent)), func(id tree.ID) bool { return !m.Has(id) })
	}
	to := cursor
	switch children := made(cursor); {
	case rows < 0 && m.Parent(cursor) != tree.None:
		if !m.Has(t.cameFrom) || !m.Contains(cursor, t.cameFrom) {
			t.cameFrom = cursor
		}
		to = m.Parent(cursor)
	case rows > 0 && len(children) > 0:
		wayBack := func(child tree.ID) bool { return m.Has(t.cameFrom) && m.Contains(child, t.cameFrom) }
		to = children[max(0, slices.IndexFunc(children, wayBack))]
	case cols != 0:
		siblings := made(m.Parent(cursor))
		to = siblings[(slices.Index(siblings, cursor)+cols+len(siblings))%len(siblings)]
	}
	t.walkTo(to)
}

func (t *treeScreen) walkToSolution(which int) {
	now := t.main()
	forward := which == 0
	switch next := now.Moment.NextSolution(now.Cursor, forward); {
	case next != tree.None:
		t.walkTo(next)
	case forward:
		t.Window.Notice = "There is no later solution."
	default:
		t.Window.Notice = "There is no earlier solution."
	}
}

// toggleClass also goes to a solution, since only a solution has a class.
func (t *treeScreen) toggleClass() {
	t.showClass = !t.showClass
	now := t.main()
	if !t.showClass || now.Moment.Fate(now.Cursor) == tree.Solution {
		return
	}
	next := now.Moment.NextSolution(now.Cursor, true)
	if next == tree.None {
		next = now.Moment.NextSolution(now.Cursor, false)
	}
	t.walkTo(next)
}

func (t *treeScreen) Click(spot views.Spot) {
	if now := t.main(); spot.Kind == views.SpotNode && now.Moment.Has(tree.ID(spot.Index)) {
		t.walkTo(tree.ID(spot.Index))
	}
}
