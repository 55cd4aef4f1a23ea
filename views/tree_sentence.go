package views

import (
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/solver/tree"
)

func (t Tree) sentence() sentence {
	switch {
	case t.Search == nil:
		return say("Building the tree: %s so far. Esc stops, and keeps what there is.", text.Count(t.Building, "node"))
	case t.Search.Tree == nil:
		return say("A local search keeps no tree: it holds one full board, and changes it.")
	case !t.drawable():
		return say("The search was stopped before its first node.")
	case t.versus() && !t.Walking:
		return t.sayVersus()
	case t.Moment.Ended() && !t.Walking && !t.finished():
		return t.sayCutShort()
	case t.Moment.Ended() && !t.Walking && t.Moment.Outcome == search.CutOff:
		return say("Cut off: no path lies within the depth limit, but a longer one may.").stress(search.Bad, "Cut off")
	case t.Moment.Ended() && !t.Walking && t.Moment.Fate(t.Cursor) == tree.Expanded:
		return sayNoSolution(": the search ends after " + text.Count(t.Moment.Nodes, "node") + ".")
	case t.ShowClass && t.Moment.Fate(t.Cursor) == tree.Solution:
		return t.sayClass()
	}
	return t.sayNode()
}

func (t Tree) sayCutShort() sentence {
	first := text.Count(t.Moment.Nodes, "node")
	switch {
	case t.Moment.Truncated:
		return say("The tree is cut short: these are its first %s.", first).
			stress(search.Bad, "cut short")
	case t.Moment.Outcome == search.Limit:
		return say("Limit reached: the search filled its memory after %s.", first).stress(search.Bad, "Limit reached")
	}
	return say("The building was stopped: these are the tree's first %s.", first).stress(search.Bad, "stopped")
}

func (t Tree) sayClass() sentence {
	others := len(t.lit())
	if others == 0 {
		return say("No other member of this solution's class is in the tree%s.", t.soFar())
	}
	lit := text.Count(others, "other member")
	return say("Lit: %s of this solution's class%s. Each is this board turned or mirrored.", lit, t.soFar()).
		stress(search.Neutral, lit)
}

func (t TreeAt) soFar() string {
	if t.finished() {
		return ""
	}
	return " so far"
}

// sayNode says what lies under the cursor.
func (t TreeAt) sayNode() sentence {
	m, subject := t.Moment, t.Search.subject
	name := subject.name(t.Cursor)
	switch fate := m.Fate(t.Cursor); {
	case fate == tree.Solution:
		return subject.saySolution(m, t.Cursor)
	case fate == tree.DeadEnd:
		why := subject.whyDeadEnd(t.Cursor)
		return say("%s is a dead end: %s.", text.Capital(name), why).stress(search.Bad, "dead end")
	case fate == tree.Frontier && t.finished():
		return say("%s was still in the frontier when the search ended.", text.Capital(name))
	case fate == tree.Frontier:
		return say("%s waits in the frontier.", text.Capital(name))
	}
	below, solutions := m.Below(t.Cursor), len(m.Solutions(t.Cursor))
	switch {
	case below == 0 && t.finished():
		return say("%s was expanded, but each of its children was cut.", text.Capital(name))
	case below == 0:
		return say("%s is expanded, and has no child so far.", text.Capital(name))
	case !t.Search.seeksPath():
		found := text.Count(solutions, "solution")
		return say("Under %s the search makes %s and finds %s%s.", name, text.Count(below, "node"), found, t.soFar())
	case solutions > 0:
		return say("Under %s the search makes %s, and the path goes through it.", name, text.Count(below, "node"))
	}
	return say("Under %s the search makes %s%s.", name, text.Count(below, "node"), t.soFar())
}

// sayArrival says what it cost to reach a node.
func sayArrival(m tree.Moment, id tree.ID) string {
	arrival := "reached at step " + text.Number(m.MadeAt(id))
	if deadEnds := m.At(m.MadeAt(id)).DeadEnds(); deadEnds > 0 {
		arrival += " after " + text.Count(deadEnds, "dead end")
	}
	return arrival
}
