package routeui

import (
	"context"

	"boardwalk/model/internal/place"
	"boardwalk/solver/statespace"
)

// searchLog is the user's own search of the map. Trace and Tree show it in place of the app's,
// until the map, the algorithm or a rule is changed.
type searchLog struct {
	file   string
	review statespace.Review
	replay *statespace.Problem // nil unless there is a log
}

func (p *parser) readLog() error {
	if p.log.file == "" {
		return nil
	}
	logged, err := place.ReadLog(p.reader, p.log.file, !p.algorithm.Deepening, p.Map.ReadLog)
	if err != nil {
		return err
	}
	review, replay := p.algorithm.Review(context.Background(), p.ToSearch(), logged)
	p.log.review = review
	p.log.replay = &replay
	p.reader.OpenOnReview(review, p.algorithm.Name)
	return nil
}
