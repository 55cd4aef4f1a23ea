package screen

import (
	"slices"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/place"
	"boardwalk/solver/tree"
	"boardwalk/views"
)

// stopsOf lists the steps at which a tree is shown when it grows by a round, a level or a branch.
// The last is the finished tree. It is nil if the search does not go that way.
func stopsOf(t *tree.Tree, pace string, byExpansion bool) (steps []int64) {
	switch {
	case t == nil || t.Len() == 0:
		return nil
	case pace == place.ByRound && t.Size(t.Roots[0]) < t.Len() && t.Size(t.Roots[0]) == int(t.Roots[1]):
		steps = before(t, t.Roots[1:]) // the two ends of a bidirectional search are not one after the other
	case pace == place.ByLevel && byExpansion:
		deepest := 0
		for expansion := range t.Whole().Expansions() {
			if depth := t.DepthOf(t.Expansion(expansion)); depth > deepest {
				deepest = depth
				steps = append(steps, t.AfterExpansions(int64(expansion)).Step)
			}
		}
	case pace == place.ByBranch && !byExpansion && t.Len() > 1:
		steps = before(t, t.Children(t.Roots[0])[1:])
	}
	if steps == nil {
		return nil
	}
	return append(steps, t.Steps)
}

// before lists the step before each of some nodes was made.
func before(t *tree.Tree, nodes []tree.ID) (steps []int64) {
	for _, id := range nodes {
		steps = append(steps, t.MadeAt(id)-1)
	}
	return steps
}

// paces are what one step may add, beside a node or an expansion.
var paces = []string{place.ByRound, place.ByLevel, place.ByBranch}

// stops is nil at the usual pace.
func (t *treeScreen) stops() []int64 {
	if trees := t.trees.Get(); trees != nil {
		return trees.stops[t.pace]
	}
	return nil
}

// paceKey changes to the first of the larger paces and starts the tree over, or changes back.
func (t *treeScreen) paceKey() action.Action {
	trees := t.trees.Get()
	first := slices.IndexFunc(paces, func(pace string) bool { return trees.stops[pace] != nil })
	pace := paces[max(0, first)]
	words := "by " + pace
	if t.stops() != nil {
		pace, words = "", "by one"
	}
	return action.On("w", words, "grow by a whole round, level or branch", func() {
		t.pace = pace
		t.setClock()
		t.Jump(t.First)
	}).When(first >= 0)
}

// setClock gives the player the length and the words of the pace.
func (t *treeScreen) setClock() {
	trees := t.trees.Get()
	last := max(t.ticks(trees.main), t.ticks(trees.versus))
	switch stops := t.stops(); {
	case stops != nil:
		t.Noun, t.Tally = t.pace, ""
		last = int64(len(stops))
	case t.setup.ByExpansion:
		t.Noun, t.Tally = "expansion", "expanded"
	default:
		t.Noun, t.Tally = "node", "nodes made"
	}
	t.Bound(last, false)
	t.SuitSpeedTo(t.Last)
}

// momentOf is a tree as the clock has it. At a larger pace a second search keeps up with the first one's work.
func (t *treeScreen) momentOf(s *views.SearchTree) tree.Moment {
	work := t.Shown
	if stops := t.stops(); stops != nil {
		main := t.trees.Get().main
		m := main.Tree.At(stops[min(t.Shown, int64(len(stops)))-1])
		switch {
		case s == main:
			return m
		case m.Ended():
			return s.Tree.Whole()
		case t.setup.ByExpansion:
			work = int64(m.Expansions())
		default:
			work = int64(m.Nodes)
		}
	}
	if t.setup.ByExpansion {
		return s.Tree.AfterExpansions(work)
	}
	return s.Tree.AfterNodes(work)
}
