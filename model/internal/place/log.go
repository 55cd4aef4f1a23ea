package place

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"boardwalk/model/internal/flags"
	"boardwalk/solver/statespace"
)

// LogFlag takes the name of a file that holds the log of the user's own search.
func LogFlag(file *string) flags.Flag {
	const usage = "in Trace and Tree, replay and judge your own search, printed as one expanded state a line"
	log := flags.Text("log", "FILE", usage, file).WrittenBy(func() string { return *file })
	log.ReadsFile = true
	return log
}

// ReadLog reads the file after --log, for a search that may or may not keep one frontier to judge it by.
func ReadLog[Line any](r *Reader, file string, hasFrontier bool, parse func(string) ([]Line, error)) ([]Line, error) {
	switch {
	case r.ReadText == nil:
		return nil, errors.New("--log works on the command line only, since a deck reads no file")
	case !hasFrontier:
		return nil, errors.New("--log is for bfs, dfs, ucs, greedy and astar; name yours, as in --algorithm astar")
	}
	printed, err := r.ReadText(file)
	var lines []Line
	if err == nil {
		lines, err = parse(printed)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return lines, nil
}

// OpenOnReview makes the place show a log's first mistake, unless it asks for another position.
// In Tree, the app's own search of that name stands beside the log's.
func (r *Reader) OpenOnReview(review statespace.Review, algorithm string) {
	p := &r.Place
	p.Tree.Versus = cmp.Or(p.Tree.Versus, algorithm)
	if p.Mode == Solve {
		p.Mode = Trace
	}
	switch {
	case p.At > 0:
	case p.Mode == Trace:
		p.At = review.Step
	case p.Mode == Tree && review.Mistaken:
		p.At = review.Expansions
		p.Fault = strings.Replace(strings.TrimSuffix(review.Sentence, "."), "Line", "line", 1)
	}
}
