package searchview

import (
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/scene"
)

func (t Tree) Sentence() scene.Sentence {
	switch {
	case t.Search == nil:
		return scene.Say("Building the tree: %s so far. Esc stops, and keeps what there is.",
			text.Count(t.Building, "node"))
	case t.Search.Tree == nil:
		return scene.Say("A local search keeps no tree: it holds one full board, and changes it.")
	case !t.drawable():
		return scene.Say("The search was stopped before its first node.")
	case t.versus() && !t.Walking:
		return t.sayVersus()
	case t.Moment.Ended() && !t.Walking && !t.finished():
		return t.sayCutShort()
	case t.Moment.Ended() && !t.Walking && t.Moment.Outcome == search.CutOff:
		return scene.Say("Cut off: no path lies within the depth limit, but a longer one may.").
			Stress(search.Bad, "Cut off")
	case t.Moment.Ended() && !t.Walking && t.Moment.Fate(t.Cursor) == tree.Expanded:
		return scene.SayNoSolution(": the search ends after " + text.Count(t.Moment.Nodes, "node") + ".")
	case t.ShowClass && t.Moment.Fate(t.Cursor) == tree.Solution:
		return t.sayClass()
	}
	if next, ended := t.roundHasEnded(); ended && !t.Walking {
		return t.sayRoundEnded(next)
	}
	return t.sayNode()
}

func (t Tree) sayCutShort() scene.Sentence {
	first := text.Count(t.Moment.Nodes, "node")
	switch {
	case t.Moment.Truncated:
		return scene.Say("The tree is cut short: these are its first %s.", first).
			Stress(search.Bad, "cut short")
	case t.Moment.Outcome == search.Limit:
		return scene.Say("Limit reached: the search filled its memory after %s.", first).
			Stress(search.Bad, "Limit reached")
	}
	return scene.Say("The building was stopped: these are the tree's first %s.", first).Stress(search.Bad, "stopped")
}

func (t Tree) sayClass() scene.Sentence {
	others := len(t.lit())
	if others == 0 {
		return scene.Say("No other member of this solution's class is in the tree%s.", t.soFar())
	}
	lit := text.Count(others, "other member")
	return scene.Say("Lit: %s of this solution's class%s. Each is this board turned or mirrored.", lit, t.soFar()).
		Stress(search.Neutral, lit)
}

func (t TreeAt) soFar() string {
	if t.finished() {
		return ""
	}
	return " so far"
}

// sayNode says what lies under the cursor.
func (t TreeAt) sayNode() scene.Sentence {
	m, subject := t.Moment, t.Search.subject
	name := subject.Name(t.Cursor)
	switch fate := m.Fate(t.Cursor); {
	case fate == tree.Solution:
		return subject.SaySolution(m, t.Cursor)
	case t.ownFateName(t.Cursor) != "":
		word := t.ownFateName(t.Cursor)
		why := subject.WhyDeadEnd(t.Cursor)
		return scene.Say("%s was %s: %s.", text.Capital(name), word, why).Stress(search.Bad, word)
	case fate == tree.DeadEnd:
		why := subject.WhyDeadEnd(t.Cursor)
		return scene.Say("%s is a dead end: %s.", text.Capital(name), why).Stress(search.Bad, "dead end")
	case fate == tree.Frontier && t.finished():
		return scene.Say("%s was still in the frontier when the search ended.", text.Capital(name))
	case fate == tree.Frontier:
		return scene.Say("%s waits in the frontier.", text.Capital(name))
	}
	below, solutions := m.Below(t.Cursor), len(m.Solutions(t.Cursor))
	switch {
	case below == 0 && t.finished():
		return scene.Say("%s was expanded, but each of its children was cut.", text.Capital(name))
	case below == 0:
		return scene.Say("%s is expanded, and has no child so far.", text.Capital(name))
	case !t.Search.seeksPath():
		found := text.Count(solutions, "solution")
		return scene.Say("Under %s the search makes %s and finds %s%s.",
			name, text.Count(below, "node"), found, t.soFar())
	case solutions > 0:
		return scene.Say("Under %s the search makes %s, and the path goes through it.", name, text.Count(below, "node"))
	}
	return scene.Say("Under %s the search makes %s%s.", name, text.Count(below, "node"), t.soFar())
}

// SayArrival says what it cost to reach a node.
func SayArrival(m tree.Moment, id tree.ID) string {
	arrival := "reached at step " + text.Number(m.MadeAt(id))
	if deadEnds := m.At(m.MadeAt(id)).DeadEnds(); deadEnds > 0 {
		arrival += " after " + text.Count(deadEnds, "dead end")
	}
	return arrival
}
