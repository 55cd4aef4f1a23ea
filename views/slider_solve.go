package views

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

// SliderSolve is the Slider screen in Solve mode.
type SliderSolve struct {
	Problem  slider.Problem
	Hint     string // about the goal, for a board that cannot reach it
	Results  []slider.Result
	Selected int
	Path     slider.Path // of the selected result, if it found one
	At       int
}

func (s SliderSolve) selected() (slider.Result, bool) {
	if len(s.Results) == 0 {
		return slider.Result{}, false
	}
	return s.Results[s.Selected], true
}

func (s SliderSolve) tiles() tiles {
	t := tiles{board: s.Problem.Start, goal: s.Problem.Goal}
	if s.At > 0 {
		t.board = s.Path.At(s.At)
		t.lit = t.board.MovedTile(s.Path.Moves[s.At-1])
	}
	return t
}

func (s SliderSolve) spotlight(a area) { s.tiles().draw(a) }

func (s SliderSolve) draw(a area) {
	side := drawPuzzle(a, s.tiles(), s.Problem)
	if side.W == 0 {
		return
	}
	searches, rest := side.splitTop(clamp(len(s.Results), 2, max(2, side.H-15)) + 1 + paneChrome.H)
	s.drawSearches(searches)
	result, ok := s.selected()
	if !ok {
		drawGoal(rest, s.Problem)
		return
	}
	figures := resultFigures(result)
	left, details := rest.splitLeft(min(rest.W/2, rest.W-1-figuresWidth(figures)-paneChrome.W), 1)
	if details.H >= len(figures)+1+2*paneChrome.H+2*s.Problem.Goal.Rows+1 {
		var goal area
		details, goal = details.splitTop(len(figures) + 1 + paneChrome.H)
		drawGoal(goal, s.Problem)
	}
	details = details.pane(result.Algorithm.Title, Status{Outcome: result.Outcome}.String())
	_, below := details.splitTop(details.figures(figures))
	if total := slider.Reachable(s.Problem.Start.Shape); result.Outcome == search.Running && total > 0 && !result.Algorithm.Deepening {
		below.progressBar(float64(result.Expanded) / float64(total))
	}
	s.drawMoves(left, result)
}

// drawPuzzle draws the tiles over a line about the puzzle, and returns the room beside them.
func drawPuzzle(a area, t tiles, problem slider.Problem) area {
	caption := 1
	if t.board.Rows >= a.H {
		caption = 0
	}
	left, side := besideBoard(a, func(room Size) Size { return t.measure(Size{room.W, room.H - caption}) })
	size := t.measure(Size{left.W, left.H - caption})
	left = left.centered(Size{max(size.W, 28), min(left.H, size.H+2)})
	board, line := left.splitTop(left.H - caption)
	t.draw(board.part(0, 0, board.W, max(size.H, board.H-1)))
	if start := problem.Start; start.Small() {
		line.write(0, 0, dim("Start "), normal(start.Spaced()))
	} else {
		line.write(0, 0, dim("Size "), normal(fmt.Sprintf("%d × %d", start.Rows, start.Cols)))
	}
	if slider.ParityOf(problem.Start, problem.Goal).Solvable() {
		line.right(0, tinted(good, "solvable"))
	} else {
		line.right(0, tinted(bad, "unsolvable"))
	}
	return side
}

func drawGoal(a area, problem slider.Problem) {
	tiles{board: problem.Goal, goal: problem.Goal}.draw(a.pane("Goal", ""))
}

func (s SliderSolve) drawSearches(a area) {
	rules := s.Problem.Rules
	if result, ok := s.selected(); ok {
		rules = result.Problem.Rules
	}
	a = a.pane("Searches", plain.Rules(rules))
	if len(s.Results) == 0 {
		a.message("Press b for breadth first, d for depth first, or a for the others.")
		return
	}
	t := table{current: s.Selected, pick: SpotRow, columns: []column{
		{left: true}, {head: "start", left: true, spare: 3}, {head: "found", spare: 2}, {head: "depth"}, {head: "expanded"}, {head: "time", spare: 1},
	}}
	for _, r := range s.Results {
		t.rows = append(t.rows, []span{
			normal(shortName(r, a.W < 60)), dim(r.Problem.Start.Spaced()), normal(found(r)), normal(plain.Depth(r)),
			normal(text.Number(r.Expanded)), normal(text.Duration(r.Elapsed)),
		})
	}
	t.draw(a)
}

// shortName is a result's name, with its heuristic cut down if room is tight.
func shortName(r slider.Result, tight bool) string {
	if !tight {
		return r.Name()
	}
	return strings.Replace(r.Name(), "linear-conflict", "conflict", 1)
}

func found(r slider.Result) string {
	switch r.Outcome {
	case search.Found:
		return "yes"
	case search.Running:
		return "not yet"
	case search.Exhausted:
		return "no"
	}
	return "unknown"
}

func resultFigures(r slider.Result) []figure {
	figures := []figure{{label: "Found", value: found(r)}}
	if r.Outcome == search.Found {
		shortest := map[bool]string{true: "yes", false: "not sure"}[r.Algorithm.Shortest]
		figures = append(figures, counted("Depth", len(r.Moves)), figure{label: "Shortest", value: shortest})
	}
	return append(figures, counted("Expanded", r.Expanded), counted("Generated", r.Generated), counted("Peak frontier", r.MaxFrontier),
		figure{label: "Time", value: text.Duration(r.Elapsed)})
}

func (s SliderSolve) headline() []figure {
	result, ok := s.selected()
	if !ok {
		return nil
	}
	return slices.DeleteFunc(resultFigures(result), func(f figure) bool { return f.label != "Depth" && f.label != "Expanded" })
}

func (s SliderSolve) drawMoves(a area, result slider.Result) {
	if result.Outcome == search.Exhausted {
		parity := slider.ParityOf(s.Problem.Start, s.Problem.Goal)
		a = a.pane("Parity", "")
		a.paragraph(parityNote(parity), ink{})
		return
	}
	moves := Listing[string]{Current: int64(s.At), Len: int64(len(s.Path.Moves))}
	a = a.pane("Moves", "")
	if moves.Len == 0 {
		a.message(cmp.Or(map[search.Outcome]string{search.Found: "None needed.", search.Running: "None yet."}[result.Outcome], "None found."))
		return
	}
	const moveWidth = len("tile 15 right ")
	format := "tile %d %s"
	if a.W < moves.numberWidth()+moveWidth-1 {
		format = "[%d] %s"
	}
	withBoards := a.W > moves.numberWidth()+moveWidth+len(s.Problem.Start.Spaced())
	moves.Item = func(n int64) (string, bool) {
		board, words := s.Path.At(int(n)), "start"
		if n > 0 {
			move := s.Path.Moves[n-1]
			words = fmt.Sprintf(format, board.MovedTile(move), move.Opposite())
		}
		if withBoards {
			words = padRight(words, moveWidth) + board.Spaced()
		}
		return words, true
	}
	rows := moves.rows(1, func(move string) [][]span { return oneLine(normal(move)) })
	rows.first = 0
	rows.draw(a)
}

func parityNote(p slider.Parity) string {
	if p.EvenWidth {
		return fmt.Sprintf("%s out of order + %s for the gap is odd. Each move keeps it odd. The goal has 0.",
			text.Count(p.Inversions, "pair"), text.Count(p.GapRows, "row"))
	}
	return fmt.Sprintf("Pairs of tiles out of order: %s, which is odd. Each move keeps it odd. The goal has 0.", text.Number(p.Inversions))
}

func (s SliderSolve) sentence() string {
	result, ok := s.selected()
	moves := len(s.Path.Moves)
	switch {
	case !ok && s.Hint != "":
		return s.Hint
	case !ok:
		return "Pick a search to solve this puzzle. Green tiles are already where the goal has them."
	case result.Outcome == search.Running:
		return fmt.Sprintf("%s is searching: %s expanded so far.", result.Name(), text.Count(result.Expanded, "state"))
	case result.Outcome != search.Found:
		return plain.Ending(result) + " " + s.Hint
	case moves == 0:
		return "The start is already the goal, so no move is needed."
	case s.At == 0:
		return fmt.Sprintf("%s found a path of %s after expanding %s.", result.Name(), text.Count(moves, "move"), text.Count(result.Expanded, "state"))
	}
	step := slider.Node{Board: s.Path.At(s.At), Move: s.Path.Moves[s.At-1]}
	sentence := fmt.Sprintf("Move %s: %s.", position(int64(s.At), int64(moves)), step.Slid())
	if s.At == moves {
		sentence += " Solved."
	}
	return sentence
}
