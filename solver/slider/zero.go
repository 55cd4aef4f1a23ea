package slider

// zero guesses nothing. A* with it is uniform cost search.
func zero(goal Board) explainer { return costsBy(goal, func(_, _ int) int { return 0 }) }
