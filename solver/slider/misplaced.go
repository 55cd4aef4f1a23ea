package slider

// misplaced counts the tiles that are not at home. Each must move at least once.
func misplaced(goal Board) explainer {
	return costsBy(goal, func(cell, home int) int { return min(1, goal.distance(cell, home)) })
}
