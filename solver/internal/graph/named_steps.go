package graph

import "fmt"

// These sentences are for a problem whose states have names of their own, as the towns of a map do.

// worked gives the numbers that matter about a child, with the sum that makes its g.
func (s Snapshot[S]) worked(child Node[S]) string {
	g := "g = " + s.sumTo(child)
	switch s.Basis {
	case ByDepth:
		return s.costs(child)
	case ByG:
		return g
	case ByH:
		return "h = " + s.Amount(child.H)
	}
	return fmt.Sprintf("%s, h = %s, so f = %s", g, s.Amount(child.H), s.Sum(child.G, child.H))
}

func (s Snapshot[S]) sumTo(child Node[S]) string {
	return fmt.Sprintf("%s + %s = %s", s.Amount(s.Current.G), s.Amount(child.G-s.Current.G), s.Amount(child.G))
}

func (n narrator[S]) sayNamedChild(s Snapshot[S]) string {
	child, _ := s.Latest()
	name := n.Name(child.State)
	earlier := s.Amount(s.EarlierG)
	switch {
	case child.Fate == Repeat && n.rules.Skip == SkipCycles:
		return name + " is on this very path, so skip it."
	case child.Fate == Repeat && n.strategy.requeues:
		const dearer = "%s was reached before with g = %s. This way costs %s, which is no cheaper, so skip it."
		return fmt.Sprintf(dearer, name, earlier, s.sumTo(child.Node))
	case child.Fate == Repeat:
		return name + " was seen before, so skip it."
	case child.Fate == Cheaper && s.Replaced:
		const replaces = "%s waits with g = %s, but this way costs only %s, so it replaces the old one."
		return fmt.Sprintf(replaces, name, earlier, s.sumTo(child.Node))
	case child.Fate == Cheaper:
		const reopens = "%s was expanded with g = %s, but this way costs only %s, so it joins the %s again."
		return fmt.Sprintf(reopens, name, earlier, s.sumTo(child.Node), s.Structure)
	case child.Fate == Cut:
		return fmt.Sprintf("%s, at %s, is past the limit of %s. Cut it.", name, s.costs(child.Node), n.rules.DepthLimit)
	case child.Fate == Reached:
		return fmt.Sprintf("%s is the goal: the search stops, with a path of %s.", name, s.length())
	}
	return fmt.Sprintf("%s joins the %s: %s.", name, s.Structure, s.worked(child.Node))
}

func (n narrator[S]) sayNamedChildAgain(s Snapshot[S]) string {
	child, _ := s.Latest()
	return fmt.Sprintf("%s was seen before, but joins the %s all the same: %s.",
		n.Name(child.State), s.Structure, s.worked(child.Node))
}

func (n narrator[S]) sayNamedGoal(s Snapshot[S]) string {
	return fmt.Sprintf("%s is the goal: the search stops, with a path of %s.", n.Name(s.Current.State), s.length())
}

func (n narrator[S]) sayNamedCut(s Snapshot[S]) string {
	child, _ := s.Latest()
	return fmt.Sprintf("%s has %s, which is past the bound of %s. Cut it.",
		n.Name(child.State), s.worked(child.Node), s.Bound())
}
