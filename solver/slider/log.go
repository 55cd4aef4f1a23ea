package slider

import (
	"context"
	"fmt"
	"strings"

	"boardwalk/solver/internal/graph"
	"boardwalk/solver/internal/logline"
	"boardwalk/solver/text"
)

// Logged is one line of the log of somebody's own search: a board that it expanded.
type Logged = graph.Logged[Board]

// replay is the boards that a search is made to take, in their order.
type replay struct{ boards []Board }

// label matches a word, but no single letter, which may stand for the gap.
var label = text.Pattern(`\pL{2,}\s*[:=]?`)

// ReadLog reads what a program printed as it searched from a start: one expanded board on a line.
// Any other line is passed over, as a title or a count is, unless it is a damaged board.
func ReadLog(printed string, start Board) ([]Logged, error) {
	var log []Logged
	for number, line := range logline.All(printed) {
		line = strings.Trim(label().ReplaceAllString(strings.ReplaceAll(line, "None", "0"), ""), " ,;:")
		board, err := Parse(line, start.Shape)
		switch {
		case err == nil:
			log = append(log, Logged{Line: number, State: board})
		case isMostlyABoard(line, start.Shape):
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
	}
	if len(log) == 0 {
		return nil, fmt.Errorf("no line is one board; print each on a line as it is expanded, such as %s", start)
	}
	return log, nil
}

// isMostlyABoard tells a damaged board, which may be the program's bug, from a line about something else.
func isMostlyABoard(line string, shape Shape) bool {
	isDigit := func(r rune) bool { return '0' <= r && r <= '9' }
	numbers := strings.FieldsFunc(line, func(r rune) bool { return !isDigit(r) })
	return len(numbers) == shape.Cells() || len(numbers) == 1 && len(numbers[0]) == shape.Cells()
}

// KeepsFrontier reports whether the algorithm has one frontier, by which a log can be judged.
func (a Algorithm) KeepsFrontier() bool { return a.script != nil && !a.Deepening }

// Review judges a log by what the algorithm must do, whatever its order of moves and its ties. It also
// returns the problem on which the algorithm takes the log's own steps. The algorithm must keep a frontier.
func (a Algorithm) Review(ctx context.Context, p Problem, log []Logged) (graph.Review, Problem) {
	replaying := func(skip Skip, boards []Board) Problem {
		replayed := a.Waiting(p).Problem
		replayed.Skip = skip
		replayed.replay = &replay{boards}
		return replayed
	}
	start := func(skip Skip, boards []Board) (graph.Run, func(graph.State) Board) {
		r := newRun(a.strategy, replaying(skip, boards))
		return r.Run, r.states.board
	}
	review, boards := graph.ReviewLog(ctx, a.strategy, p.Skip, words, log, start)
	return review, replaying(review.Skip, boards)
}

// dictation numbers the boards of a replay. It is nil for a search that chooses for itself.
func (s *storedStates) dictation(r *replay) *graph.Dictation {
	if r == nil {
		return nil
	}
	d := &graph.Dictation{OmitsDrops: true}
	for _, board := range r.boards {
		d.States = append(d.States, s.add(board))
	}
	return d
}
