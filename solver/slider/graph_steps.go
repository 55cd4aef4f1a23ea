package slider

import (
	"cmp"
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
	tooDeep
	cutOff
)

// graphLines are the lines of pseudocode in which the graph searches differ.
type graphLines struct {
	take, skip, add string
	children        string // "" for all of them
}

func (l graphLines) code(test GoalTest) []string {
	children := cmp.Or(l.children, "for each child:")
	if test == OnGenerate {
		return []string{
			"while the frontier is not empty:",
			"  " + l.take,
			"  " + children,
			"    if it is the goal: stop",
			"    " + l.skip,
			"    " + l.add,
		}
	}
	return []string{
		"while the frontier is not empty:",
		"  " + l.take,
		"  if it is the goal: stop",
		"  " + children,
		"    " + l.skip,
		"    " + l.add,
	}
}

func (l graphLines) pseudocodeFor(p Problem) ([]string, []step) {
	return l.code(p.GoalTest), graphSteps(p.GoalTest)
}

func graphSteps(test GoalTest) []step {
	goalLine := 3
	childrenLine := 4
	if test == OnGenerate {
		goalLine = 4
		childrenLine = 3
	}
	badNews := search.Stress{Words: "Cut off", Tone: search.Bad}
	return []step{
		search.Start: {Name: "start", Say: sayStart},
		take:         {Name: "expand", Line: 2, Say: sayTake},
		takeDeeper:   {Name: "expand", Line: 2, Event: search.Deeper, Say: sayTake},
		takeGoal:     {Name: "goal", Line: goalLine, Event: search.Solution, Say: sayGoal},
		addChild:     {Name: "add", Line: 6, Say: sayChild},
		repeatChild:  {Name: "repeat", Line: 5, Say: sayChild},
		cheaperChild: {Name: "requeue", Line: 6, Say: sayChild},
		goalChild:    {Name: "goal", Line: goalLine, Event: search.Solution, Say: sayChild},
		tooDeep:      {Name: "cut", Line: childrenLine, Say: sayChild},
		cutOff:       {Name: "cut-off", Line: 1, Say: sayCutOff, Stress: badNews},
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
	switch {
	case s.Weight.IsSet():
		return fmt.Sprintf("g = %s, h = %d, f = %s = %s", text.Number(n.G), n.H, s.Weight.Formula(), s.F(n))
	case s.Informed:
		return fmt.Sprintf("g = %s, h = %d, f = %s", text.Number(n.G), n.H, s.F(n))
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
	moves := text.Count(len(s.Moves), "move")
	if s.Weight.IsSet() {
		return fmt.Sprintf("This state is the goal, after %s: not surely the shortest path, but at most %s times it.",
			moves, s.Weight)
	}
	return fmt.Sprintf("This state is the goal: the search stops, with a path of %s.", moves)
}

func sayCutOff(s Snapshot) string {
	return fmt.Sprintf("Cut off: the %s is empty, so every path to the goal is longer than the limit of %s.",
		s.Structure, text.Count(s.DepthLimit.Moves(), "move"))
}

func sayChild(s Snapshot) string {
	child, _ := s.Latest()
	slid := text.Capital(child.Slid())
	switch child.Fate {
	case Repeat:
		return slid + ": a repeat of a state already seen, so skip it."
	case Cut:
		return fmt.Sprintf("%s: %s is past the limit of %s. Cut it.", slid, s.cost(child.Node), s.DepthLimit)
	case Cheaper:
		return fmt.Sprintf("%s: seen before, but this way is cheaper (%s), so queue it again.",
			slid, s.cost(child.Node))
	case Reached:
		return fmt.Sprintf("%s: that child is the goal, after %s.", slid, text.Count(len(s.Moves), "move"))
	}
	return fmt.Sprintf("%s: a new state (%s) joins the %s.", slid, s.cost(child.Node), s.Structure)
}
