package model

import (
	"context"
	"fmt"

	"boardwalk/model/internal/place"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// pastTheEnd warns of a place that names a position, a question or a node that its search never comes to.
// The app would show the nearest screen in its stead.
func pastTheEnd(ctx context.Context, p place.Place) string {
	namesPosition := p.At > 0 && p.At != search.End
	namesMore := p.Predict.On || p.Tree.Node != nil
	if !namesPosition && !namesMore {
		return ""
	}
	ctx, cancel := context.WithTimeout(ctx, checkPatience)
	defer cancel()
	h := newHeadless(ctx, p)
	positionExists := func() bool { return h.player().Last >= p.At }
	if h.settle(func() bool { return h.atRest() || !namesMore && positionExists() }) != nil {
		return ""
	}
	switch {
	case namesPosition && !positionExists() && !h.lengthUnknown():
		const format = "--at %d is past the end, so the scene opens on the last position; give --at %d or less"
		return fmt.Sprintf(format, p.At, h.player().Last)
	case p.Mode == place.Trace && p.Predict.On && h.runningQuiz() == nil:
		return noQuestionFrom(h.player().At)
	case p.Mode == place.Tree && p.Tree.Node != nil && h.place().Tree.Node == nil:
		const format = "the tree has no node %d at this point; boardwalk tree lists the nodes with their numbers"
		return fmt.Sprintf(format, *p.Tree.Node)
	}
	return ""
}

func noQuestionFrom(step int64) string {
	const format = "the search has no such question from step %s on; give an earlier --at, or another input"
	return fmt.Sprintf(format, text.Number(step))
}
