package cli

import (
	"slices"

	"boardwalk/model/internal/place"

	"boardwalk/solver/mark"
	"boardwalk/solver/queens"
)

// placeOf is the screen of the app that shows a spot.
func placeOf(p place.Place, spot mark.Spot) place.Place {
	p.Queens.Algorithm = queens.Backtracking
	p.Queens.Unique = p.Queens.Unique && spot.Queens == nil
	p.At = spot.At
	switch {
	case spot.Queens != nil:
		p.Mode = place.Play
		p.Game.Toggled = playable(spot.Queens, p.Queens.Problem)
	case spot.Corners != nil:
		p.Mode = place.Play
		p.Cube = place.Cube{Numbers: *spot.Corners}
	case spot.Start != nil:
		p.Mode = place.Play
		p.Slider.Problem.Start = *spot.Start
		p.Game.Slides = spot.Slides
		p.At = int64(len(spot.Slides))
	case spot.Search != nil:
		p.Mode = place.Trace
		p.Slider.Algorithm = &spot.Search.Algorithm
		p.Slider.Problem = spot.Search.Problem
	}
	return p
}

// playable returns the squares that Play can toggle: those on the board, once each, less the fixed queens.
func playable(squares []queens.Square, problem queens.Problem) []queens.Square {
	var kept []queens.Square
	for _, square := range squares {
		onBoard := queens.CheckPeace([]queens.Square{square}, problem.Size) == nil
		if onBoard && !slices.Contains(kept, square) && !slices.Contains(problem.Fixed, square) {
			kept = append(kept, square)
		}
	}
	return kept
}
