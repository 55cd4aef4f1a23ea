package sliderui

import (
	"context"
	"errors"

	"boardwalk/model/internal/place"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/slider"
	"boardwalk/solver/statespace"
	"boardwalk/solver/tree"
	"boardwalk/views"
)

// searchLog is the user's own search. Trace and Tree show it in place of the app's,
// as long as the algorithm and the problem are those that it was judged by.
type searchLog struct {
	file   string
	judged Search
	review statespace.Review
	replay slider.Problem
}

// currentLog is nil if there is no log, or if it is of another search.
func (s Setup) currentLog() *searchLog {
	if s.log == nil || s.log.judged.Algorithm.Name != s.Traced().Name {
		return nil
	}
	judged := s.log.judged.Problem
	judged.Memory = s.Problem.Memory
	if judged != s.Problem {
		return nil
	}
	return s.log
}

func (p *parser) readLog() error {
	if p.logFile == "" {
		return nil
	}
	algorithm := p.Traced()
	if waiting := algorithm.Waiting(p.Problem); waiting.ByParity && waiting.Problem.Heuristic == slider.Yours {
		return errors.New("this board cannot reach the goal, so your saved h has no values to judge the log by")
	}
	read := func(printed string) ([]slider.Logged, error) { return slider.ReadLog(printed, p.Problem.Start) }
	logged, err := place.ReadLog(p.reader, p.logFile, algorithm.KeepsFrontier(), read)
	if err != nil {
		return err
	}
	p.log = &searchLog{file: p.logFile, judged: Search{algorithm, p.Problem}}
	p.log.review, p.log.replay = algorithm.Review(context.Background(), traceable(p.log.judged).Problem, logged)
	p.reader.OpenOnReview(p.log.review, algorithm.Name)
	return nil
}

func (l *searchLog) tree(ctx context.Context, options tree.Options) *views.SearchTree {
	recorded := l.judged.Algorithm.Tree(ctx, l.replay, options)
	recorded.Title = screen.LogTitle(recorded.Title)
	return views.SliderTree(recorded)
}
