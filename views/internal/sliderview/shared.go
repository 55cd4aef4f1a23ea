package sliderview

import (
	"fmt"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
	"boardwalk/views/plain"
)

// This file holds what the slider's screens share.

// drawTiles draws a board, as it is or with each tile's share of a heuristic.
func drawTiles(a canvas.Area, t Tiles, explainH bool, h slider.Heuristic) {
	if explainH {
		t.WithShares(h).Draw(a)
		return
	}
	t.Draw(a)
}

// tilesAndCounts is a board beside its numbers, or under them if it explains h, which needs the whole width.
func tilesAndCounts(view scene.View, t Tiles, explainH bool, h slider.Heuristic, stats []widget.Stat) []scene.Pane {
	if explainH {
		return scene.BoardAndCounts(view, t.WithShares(h).Draw, stats)
	}
	return []scene.Pane{scene.BoardPane(t.Draw, t.Measure), scene.LargeCountsPane(view, stats)}
}

// drawPuzzle draws the tiles over a line about the puzzle, and returns the room beside them.
// To explain h it goes by the problem's heuristic.
func drawPuzzle(a canvas.Area, t Tiles, problem slider.Problem, explainH bool) canvas.Area {
	caption := 1
	if t.Board.Rows >= a.H {
		caption = 0
	}
	measure := func(room canvas.Size) canvas.Size { return t.Measure(canvas.Size{W: room.W, H: room.H - caption}) }
	left, side := scene.BesideBoard(a, measure)
	size := measure(left.Size)
	if explainH { // it has more to say than the tiles, so it takes all the room
		size = canvas.Size{W: left.W, H: left.H - caption - 1}
	}
	left = left.Centered(canvas.Size{W: max(size.W, 28), H: min(left.H, size.H+2)})
	board, line := left.SplitTop(left.H - caption)
	drawTiles(board.Part(0, 0, board.W, max(size.H, board.H-1)), t, explainH, problem.Heuristic)
	if start := problem.Start; start.Small() {
		line.Write(0, 0, canvas.Dim("Start "), canvas.Normal(start.Spaced()))
	} else {
		line.Write(0, 0, canvas.Dim("Size "), canvas.Normal(fmt.Sprintf("%d × %d", start.Rows, start.Cols)))
	}
	if slider.ParityOf(problem.Start, problem.Goal).Solvable() {
		line.Right(0, canvas.Tinted(role.Good, "solvable"))
	} else {
		line.Right(0, canvas.Tinted(role.Bad, "unsolvable"))
	}
	return side
}

// sliding puts the tiles in motion, if there is any.
func sliding(t Tiles, m *scene.Motion[slider.Board]) Tiles {
	if m == nil {
		return t
	}
	return t.Since(m.From, m.Progress)
}

func drawGoal(a canvas.Area, problem slider.Problem) {
	inside := widget.Pane(a, "Goal", "")
	// As large as the puzzle, the goal would be taken for it.
	room := canvas.Size{W: inside.W, H: min(inside.H, a.Canvas.H*3/5)}
	Tiles{Board: problem.Goal, Goal: problem.Goal}.Draw(inside.Centered(room))
}

// shortName is a result's name, with its heuristic cut down if room is tight.
func shortName(r slider.Result, tight bool) string {
	if tight && r.Problem.Heuristic == slider.LinearConflict {
		return r.Algorithm.Title + " conflict" + r.NameSuffix()
	}
	return r.Name()
}

// ownRules names the rules for skipping and for ties, or is empty under the usual ones.
func ownRules(problem slider.Problem) string { return strings.Join(problem.OwnRules(), ", ") }

// statusOf says how a search stands.
func statusOf(r slider.Result) string {
	if r.Outcome == search.Stuck {
		return plain.Depth(r)
	}
	return scene.Status{Outcome: r.Outcome}.String()
}

func sayUnsolvable(reason string) scene.Sentence {
	return scene.Say("No solution. %s", reason).Stress(search.Bad, "No solution")
}

// saySlow says that a search is taking a while, and how to take the quick way.
func saySlow(r slider.Result, how string) scene.Sentence {
	_, quick := slider.QuickWay(r.Problem)
	said := scene.Say("%s. %s for the quick way: A* with weight %s, "+
		"at most %s times as long.", plain.TakingLong(r), how, quick.Weight, quick.Weight)
	return said.Stress(search.Neutral, how)
}

// sayEnding says why a search ended without a path.
func sayEnding(r slider.Result) scene.Sentence {
	said := scene.Sentence{Text: plain.Ending(r)}
	switch r.Outcome {
	case search.Limit:
		return said.Stress(search.Bad, "Limit reached")
	case search.CutOff:
		return said.Stress(search.Bad, "Cut off")
	case search.Stuck:
		return said.Stress(search.Bad, "Endless")
	case search.Exhausted:
		return said.Stress(search.Bad, "No solution")
	}
	return said
}
