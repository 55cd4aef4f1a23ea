package graph

import (
	"fmt"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// The actions of a search with a frontier.
const (
	take search.Action = iota + 1
	takeDeeper
	takeGoal
	addChild
	repeatChild
	cheaperChild
	goalChild
	tooDeep
	cutOff
	addChildAgain
	drop
)

func (n narrator[S]) frontierSteps(lines frontierLines) []search.Step[Snapshot[S]] {
	badNews := search.Stress{Words: "Cut off", Tone: search.Bad}
	var onTaking search.Event
	onDeeper := search.Deeper
	if n.named() { // such a search is short enough to follow node by node
		onTaking, onDeeper = search.Expansion, search.Expansion
	}
	return []search.Step[Snapshot[S]]{
		search.Start:  {Name: "start", Say: n.sayStart},
		take:          {Name: "expand", Line: lines.take, Event: onTaking, Say: n.sayTake},
		takeDeeper:    {Name: "expand", Line: lines.take, Event: onDeeper, Say: n.sayTake},
		takeGoal:      {Name: "goal", Line: lines.goal, Event: search.Solution, Say: n.sayGoal},
		addChild:      {Name: "add", Line: lines.add, Say: n.sayChild},
		repeatChild:   {Name: "repeat", Line: lines.skip, Say: n.sayChild},
		cheaperChild:  {Name: "requeue", Line: lines.add, Say: n.sayChild},
		goalChild:     {Name: "goal", Line: lines.goal, Event: search.Solution, Say: n.sayChild},
		tooDeep:       {Name: "cut", Line: lines.children, Say: n.sayChild},
		cutOff:        {Name: "cut-off", Line: lines.loop, Say: n.sayCutOff, Stress: badNews},
		addChildAgain: {Name: "add", Line: lines.add, Say: n.sayChildAgain},
		drop:          {Name: "drop", Line: lines.drop, Say: n.sayDrop},
	}
}

func (n narrator[S]) sayStart(s Snapshot[S]) string {
	if n.rules.Skip != SkipReached {
		return fmt.Sprintf("The %s holds only the start.", s.Structure)
	}
	return fmt.Sprintf("The %s holds only the start, which is marked as seen.", s.Structure)
}

func (n narrator[S]) taking(s Snapshot[S]) string {
	return fmt.Sprintf("Take %s (%s) from the %s", n.Name(s.Current.State), s.costs(s.Current), s.Structure)
}

func (n narrator[S]) sayTake(s Snapshot[S]) string { return n.taking(s) + ", and expand it." }

func (n narrator[S]) sayDrop(s Snapshot[S]) string {
	return n.taking(s) + ". It was expanded before, so drop it."
}

func (n narrator[S]) sayGoal(s Snapshot[S]) string {
	if n.named() {
		return n.sayNamedGoal(s)
	}
	if s.Weight.IsSet() {
		return fmt.Sprintf("This state is the goal, after %s: not surely the shortest path, but at most %s times it.",
			s.length(), s.Weight)
	}
	return fmt.Sprintf("This state is the goal: the search stops, with a path of %s.", s.length())
}

func (n narrator[S]) sayCutOff(s Snapshot[S]) string {
	return fmt.Sprintf("Cut off: the %s is empty, so every path to the goal is longer than the limit of %s.",
		s.Structure, text.Count(n.rules.DepthLimit.Moves(), "move"))
}

func (n narrator[S]) sayChild(s Snapshot[S]) string {
	if n.named() {
		return n.sayNamedChild(s)
	}
	child, _ := s.Latest()
	arrival := n.arrival(s, child)
	costs := s.costs(child.Node)
	switch {
	case child.Fate == Repeat && n.rules.Skip == SkipCycles:
		return arrival + ": that state is on this very path, so skip it."
	case child.Fate == Repeat:
		return arrival + ": a repeat of a state already seen, so skip it."
	case child.Fate == Cut:
		return fmt.Sprintf("%s: %s is past the limit of %s. Cut it.", arrival, costs, n.rules.DepthLimit)
	case child.Fate == Cheaper:
		return fmt.Sprintf("%s: seen before, but this way is cheaper (%s), so queue it again.", arrival, costs)
	case child.Fate == Reached:
		return fmt.Sprintf("%s: that child is the goal, after %s.", arrival, s.length())
	}
	return fmt.Sprintf("%s: a new state (%s) joins the %s.", arrival, costs, s.Structure)
}

func (n narrator[S]) sayChildAgain(s Snapshot[S]) string {
	if n.named() {
		return n.sayNamedChildAgain(s)
	}
	child, _ := s.Latest()
	return fmt.Sprintf("%s: it was seen before, but it joins the %s all the same (%s).",
		n.arrival(s, child), s.Structure, s.costs(child.Node))
}
