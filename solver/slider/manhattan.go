package slider

// manhattan adds up each tile's rows and columns from home. A move takes one tile one step.
func manhattan(goal Board) explainer { return costsBy(goal, goal.distance) }
