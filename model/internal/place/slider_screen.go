package place

import (
	"fmt"
	"strings"

	"boardwalk/model/internal/flags"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

func (r *Reader) sliderScreenFlags() []flags.Flag {
	p := &r.Place
	const usage = "in Solve, a row for each, as in bfs,astar:misplaced:w=2,dfs:d=20"
	searches := flags.Text("searches", "LIST", usage, &r.searches)
	searches.Write = func() string {
		var names []string
		for _, s := range p.Searches {
			names = append(names, s.Spelling(p.Slider.Problem))
		}
		return strings.Join(names, ",")
	}
	row := flags.Number("row", "R", "in Solve, the selected row, from 1", 1, 1000, func(n int64) { p.Row = int(n - 1) })
	game := r.gameFlags("the moves of the gap, as in ULDR", func() string { return slider.Letters(p.Game.Slides) })
	return append(game,
		searches,
		r.versusFlag("astar:misplaced"),
		row.WrittenBy(func() string { return flags.Unless(p.Row+1, 1) }),
		flags.Switch("explain-h", "in Solve, Trace and Play, show each tile's share of h", &p.ExplainH),
		flags.Switch("no-goal-hint", "do not name another goal that the board could reach", &r.noGoalHint).Hidden())
}

func (r *Reader) readSliderScreen() (err error) {
	p := &r.Place
	p.Slider.Typed = p.Slider.Typed && !r.noGoalHint
	for typed := range strings.FieldsFuncSeq(r.searches, func(r rune) bool { return r == ',' }) {
		s, err := ParseSearch(typed, p.Slider.Problem)
		if err != nil {
			return fmt.Errorf("--searches: %w", err)
		}
		p.Searches = append(p.Searches, s)
	}
	if err := r.checkSliderVersus(); err != nil {
		return err
	}
	p.Game.Slides, err = parseSlides(r.moves, p.Slider.Problem.Start)
	return err
}

func parseSlides(typed string, board slider.Board) ([]slider.Move, error) {
	var moves []slider.Move
	for _, letter := range strings.ToUpper(strings.Join(listItems(strings.ReplaceAll(typed, ",", " ")), "")) {
		index := strings.IndexRune(slider.Order{}.String(), letter)
		if index < 0 {
			quoted := text.Quote(string(letter))
			return nil, fmt.Errorf("--moves: %s is not a move; give the gap's, such as ULDR", quoted)
		}
		move := slider.Move(index)
		next, legal := board.Slide(move)
		if !legal {
			return nil, fmt.Errorf("--moves: move %d, %s, takes the gap off the board", len(moves)+1, move)
		}
		board = next
		moves = append(moves, move)
	}
	return moves, nil
}

// Search is a slider search with its own options.
type Search struct {
	Algorithm slider.Algorithm
	Problem   slider.Problem
}

// What a search's spelling puts before its numbers.
const (
	weightPrefix     = "w="
	depthLimitPrefix = "d="
)

// Spelling writes the search as its algorithm and, after colons, the options in which it differs from a problem.
func (s Search) Spelling(usual slider.Problem) string {
	parts := []string{s.Algorithm.Name}
	own := s.Algorithm.Waiting(s.Problem).Problem
	usual = s.Algorithm.Waiting(usual).Problem
	if own.Heuristic != usual.Heuristic {
		parts = append(parts, own.Heuristic.String())
	}
	if own.Weight != usual.Weight {
		parts = append(parts, weightPrefix+own.Weight.String())
	}
	if own.DepthLimit != usual.DepthLimit {
		parts = append(parts, depthLimitPrefix+own.DepthLimit.String())
	}
	if s.Problem.Order != usual.Order {
		parts = append(parts, s.Problem.Order.String())
	}
	if s.Problem.GoalTest != usual.GoalTest {
		parts = append(parts, s.Problem.GoalTest.String())
	}
	return strings.Join(parts, ":")
}

// ParseSearch reads what Spelling writes.
func ParseSearch(typed string, usual slider.Problem) (Search, error) {
	parts := strings.Split(typed, ":")
	algorithm, err := search.Pick("algorithm", parts[0], slider.Algorithms)
	if err != nil {
		return Search{}, err
	}
	s := Search{algorithm, usual}
	for _, option := range parts[1:] {
		if err := s.readOption(option); err != nil {
			return Search{}, err
		}
	}
	return s, nil
}

func (s *Search) readOption(typed string) (err error) {
	if number, ok := strings.CutPrefix(typed, weightPrefix); ok {
		s.Problem.Weight, err = slider.ParseWeight(number)
		return err
	}
	if number, ok := strings.CutPrefix(typed, depthLimitPrefix); ok {
		s.Problem.DepthLimit, err = slider.ParseDepthLimit(number)
		return err
	}
	if order, err := slider.ParseOrder(typed); err == nil {
		s.Problem.Order = order
		return nil
	}
	if test, err := search.Pick("goal test", typed, slider.GoalTests); err == nil {
		s.Problem.GoalTest = test
		return nil
	}
	heuristic, err := search.Pick("heuristic", typed, slider.Heuristics)
	if err != nil {
		return err
	}
	s.Problem.Heuristic = heuristic
	return heuristic.Suits(s.Problem.Start.Shape)
}
