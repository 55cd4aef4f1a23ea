package slider

import (
	"fmt"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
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

// graphLines are the three lines of pseudocode in which the graph searches differ.
type graphLines struct{ take, skip, add string }

func (l graphLines) code(test GoalTest) []string {
	if test == OnGenerate {
		return []string{
			"while the frontier is not empty:",
			"  " + l.take,
			"  for each child:",
			"    if it is the goal: stop",
			"    " + l.skip,
			"    " + l.add,
		}
	}
	return []string{
		"while the frontier is not empty:",
		"  " + l.take,
		"  if it is the goal: stop",
		"  for each child:",
		"    " + l.skip,
		"    " + l.add,
	}
}

func (l graphLines) pseudocodeFor(p Problem) ([]string, []step) {
	return l.code(p.GoalTest), graphSteps(p.GoalTest)
}

func graphSteps(test GoalTest) []step {
	goalLine := 3
	if test == OnGenerate {
		goalLine = 4
	}
	return []step{
		search.Start: {Name: "start", Say: sayStart},
		take:         {Name: "expand", Line: 2, Say: sayTake},
		takeDeeper:   {Name: "expand", Line: 2, Event: search.Deeper, Say: sayTake},
		takeGoal:     {Name: "goal", Line: goalLine, Event: search.Solution, Say: sayGoal},
		addChild:     {Name: "add", Line: 6, Say: sayChild},
		repeatChild:  {Name: "repeat", Line: 5, Say: sayChild},
		cheaperChild: {Name: "requeue", Line: 6, Say: sayChild},
		goalChild:    {Name: "goal", Line: goalLine, Event: search.Solution, Say: sayChild},
	}
}

// name is how a sentence refers to a state: by its tiles if they are few.
func (n Node) name() string {
	if n.Board.Small() {
		return n.Board.Spaced()
	}
	return "a state"
}

// Slid says how the node's move looks on the board: "tile 5 slides right".
func (n Node) Slid() string {
	return fmt.Sprintf("tile %d slides %s", n.Board.MovedTile(n.Move), n.Move.Opposite())
}

func (s Snapshot) cost(n Node) string {
	if s.Informed {
		return fmt.Sprintf("g = %s, h = %d, f = %s", text.Number(n.G), n.H, text.Number(n.G+n.H))
	}
	return "depth " + text.Number(n.G)
}

func sayStart(s Snapshot) string {
	return fmt.Sprintf("The %s holds only the start, which is marked as seen.", s.Structure)
}

func sayTake(s Snapshot) string {
	return fmt.Sprintf("Take %s (%s) from the %s, and expand it.", s.Current.name(), s.cost(s.Current), s.Structure)
}

func sayGoal(s Snapshot) string {
	return fmt.Sprintf("This state is the goal: the search stops, with a path of %s.", text.Count(len(s.Moves), "move"))
}

func sayChild(s Snapshot) string {
	child, _ := s.Latest()
	slid := text.Capital(child.Slid())
	switch child.Fate {
	case Repeat:
		return slid + ": a repeat of a state already seen, so skip it."
	case Cheaper:
		return fmt.Sprintf("%s: seen before, but this way is cheaper (%s), so queue it again.",
			slid, s.cost(child.Node))
	case Reached:
		return fmt.Sprintf("%s: that child is the goal, after %s.", slid, text.Count(len(s.Moves), "move"))
	}
	return fmt.Sprintf("%s: a new state (%s) joins the %s.", slid, s.cost(child.Node), s.Structure)
}
