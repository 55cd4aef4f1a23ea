package slider

import (
	"boardwalk/solver/search"
)

// The actions of a graph search.
const (
	take search.Action = iota + 1
	takeDeeper
	takeGoal
	addChild
	repeatChild
	cheaperChild
	goalChild
)

// Search is the textbook's graph search. The frontier decides which one it is.
func (s *graphSearch) Search(probe *search.Probe) search.Outcome {
	for s.waiting > 0 {
		if s.bytes() > s.memory {
			return search.Limit
		}
		if s.take(); s.isGoal(s.scratch) {
			s.moves = s.space.path(s.current)
			probe.Step(takeGoal)
			return search.Found
		}
		if !probe.Step(s.expand()) {
			return search.Stopped
		}
		for _, exit := range s.exits[s.node.gap] {
			action := s.consider(exit)
			if action == goalChild {
				probe.Step(action)
				return search.Found
			}
			if !probe.Step(action) {
				return search.Stopped
			}
		}
	}
	return search.Exhausted
}

// consider makes one child of the current node and decides its fate.
func (s *graphSearch) consider(exit exit) search.Action {
	s.Generated++
	tiles, gap := s.scratch, int(s.node.gap)
	tiles[gap], tiles[exit.to] = tiles[exit.to], Gap
	action, fate := repeatChild, Repeat
	switch slot := s.space.slot(tiles); {
	case s.earlyGoal && s.isGoal(tiles):
		s.moves = append(s.space.path(s.current), exit.move)
		action, fate = goalChild, Reached
	case *slot == noNode:
		s.queue(slot, exit)
		action, fate = addChild, Added
	case s.requeues && s.node.g+1 < s.space.node(*slot).g:
		s.retire(*slot)
		s.queue(slot, exit)
		action, fate = cheaperChild, Cheaper
	}
	tiles[exit.to], tiles[gap] = tiles[gap], Gap
	s.fates = append(s.fates, fate)
	return action
}
