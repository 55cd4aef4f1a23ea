package mark

import "boardwalk/solver/statespace"

// cheapestPath is the screen with the cheapest path, or with that of a named search other than A*.
func cheapestPath() *Spot { return &Spot{Flags: []string{"--algorithm", statespace.UniformCost.Name}} }

// spotOfMove shows where a path goes wrong: a grid with the cursor on a square, or a graph with the ways on
// from the last node that was reached.
func (j *routeJudge) spotOfMove(legal []statespace.State, square statespace.State) *Spot {
	if j.problem.Map.IsGrid() {
		return &Spot{Flags: []string{"--mode", "play", "--cursor", j.space.Name(square)}}
	}
	return j.spotOfPicks(firstVisits(legal))
}

// spotOfCost shows the path with its true cost.
func (j *routeJudge) spotOfCost() *Spot {
	if j.costOf(j.path) == j.audit().Cheapest && (j.named == nil || j.excuse() == "") {
		return cheapestPath()
	}
	return j.spotOfPicks(firstVisits(j.path))
}

// spotOfPicks opens Play after as many of some picks as can be made. Too many for a command line give nil.
func (j *routeJudge) spotOfPicks(picks []statespace.State) *Spot {
	const mostPicks = 500
	if len(picks) > mostPicks {
		return nil
	}
	flags := []string{"--mode", "play"}
	played := statespace.AStar
	if j.named != nil {
		played = j.named.WithFrontier()
	}
	made := picks[:len(j.dictate(played, j.problem.Rules.Skip, picks))]
	if len(made) < len(picks) && j.problem.Map.IsGrid() {
		flags = append(flags, "--cursor", j.space.Name(picks[len(made)]))
	}
	if len(made) > 0 {
		flags = append(flags, "--moves", j.problem.Map.WriteList(made))
	}
	return &Spot{Flags: flags}
}
