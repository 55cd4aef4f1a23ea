package queensview

import (
	"fmt"
	"slices"

	"boardwalk/solver/queens"
	"boardwalk/solver/queens/count"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
	"boardwalk/views/plain"
)

// Outlook is what is known about the solutions that complete a position.
type Outlook struct {
	Completion queens.Board // any one of them, or nil
	Totals     count.Totals
	Heat       []int64 // by square, row by row
}

// Play is the Queens screen in Play mode.
type Play struct {
	Size                     int
	Queens                   []queens.Square
	Cursor                   queens.Square
	Outlook                  Outlook
	Working, Hinting, Helped bool
	Motion                   *scene.Motion[[]queens.Square]
	NoCounts                 bool // nothing may give a solution or a dead end away, except a hint
}

func (q Play) heat(at queens.Square) int64 {
	if q.Outlook.Heat == nil || q.NoCounts {
		return count.Unknown
	}
	return q.Outlook.Heat[at.Row*q.Size+at.Col]
}

// compactCount writes a count in so many cells, or else as a sign that only ranks it.
func compactCount(n, most int64, cells int) string {
	forms := []string{fmt.Sprint(n), fmt.Sprint((n+500)/1000, "k"), fmt.Sprint((n+500_000)/1_000_000, "M")}
	for _, form := range forms {
		if len(form) <= cells && (form[0] != '0' || n == 0) {
			return form
		}
	}
	return heatLevel(n, most).sign
}

// heatShade is how the heat map shows a third of its range.
type heatShade struct {
	color role.Role
	sign  string
}

var heatShades = []heatShade{{role.HeatLow, "-"}, {role.HeatMid, "+"}, {role.HeatHigh, "++"}}

func heatLevel(n, most int64) heatShade { return heatShades[min(2, 3*n/most)] }

func (q Play) board(room canvas.Size) Chessboard {
	boardOf := func(standing []queens.Square) Chessboard { return q.boardOf(standing, room) }
	return boardInMotion(q.Queens, q.Motion, boardOf)
}

func (q Play) boardOf(standing []queens.Square, room canvas.Size) Chessboard {
	most := max(1, slices.Max(append([]int64{0}, q.Outlook.Heat...)))
	first, second, clash := queens.Clash(standing)
	cells := 2 * Chessboard{Size: q.Size}.within(room).Scale(room)
	return Chessboard{Size: q.Size, At: func(at queens.Square) Square {
		look := Square{Cursor: at == q.Cursor}
		_, attacked := at.Attacker(standing)
		placed := slices.Contains(standing, at)
		switch heat := q.heat(at); {
		case placed && attacked:
			look.Queen = role.Conflict
		case placed:
			look.Queen = role.Piece
		case attacked:
			look.Threatened = true
			if clash {
				look.Line = StrokeBetween(first, second, at)
			}
		case heat == 0:
			look.Mark = canvas.BoldTinted(role.OnDark, "0")
		case heat > 0:
			look.Background = heatLevel(heat, most).color
			look.Mark = canvas.BoldTinted(role.OnBright, compactCount(heat, most, cells))
			if look.Background == role.HeatLow || look.Cursor {
				look.Mark.Ink.Fg = role.OnDark
			}
		}
		return look
	}}
}

func (q Play) Panes(view scene.View) []scene.Pane {
	board := Chessboard{Size: q.Size}.pane()
	board.Draw = func(a canvas.Area) { q.board(a.Size).Draw(a) }
	return []scene.Pane{board, scene.LargeCountsPane(view, q.Headline())}
}

func (q Play) Draw(a canvas.Area) {
	if q.NoCounts {
		q.drawAsPuzzle(a)
		return
	}
	left, side := scene.BesideBoard(a, Chessboard{Size: q.Size}.Measure)
	q.board(left.Size).Draw(left)
	through := widget.Stat{Label: "Through this square", Value: "-"}
	if heat := q.heat(q.Cursor); heat != count.Unknown {
		through.Value = text.Number(heat)
	}
	stats := append(q.Headline(), widget.Stat{Label: "Cursor", Value: q.Cursor.String()}, through)
	rules := scene.Say("Place a queen in every row, so that none attacks another.\n\n" +
		"A free square shows how many solutions pass through it, or -, + and ++ for few to many. " +
		"0 is a dead end. Attacked squares are shaded.\n\n" +
		"h hides the counts. " + carryHint)
	rest := scene.DrawGame(side, stats, rules.Stress(search.Bad, "dead end"), q.Size)
	widget.DrawRowBars(widget.Pane(rest, "Safe squares in each free row", ""), q.safeSquares(), q.Size)
}

const carryHint = "c carries the position on into a search."

// drawAsPuzzle has little to say, so it centres the board with a narrow column as tall as its text needs.
func (q Play) drawAsPuzzle(a canvas.Area) {
	measure := Chessboard{Size: q.Size}.Measure
	left, side := scene.BesideBoard(a, measure)
	if side.W > scene.SideWidth {
		width := measure(left.Size).W
		left, side = a.Centered(canvas.Size{W: width + 2 + scene.SideWidth, H: a.H}).SplitLeft(width, 2)
	}
	q.board(left.Size).Draw(left)
	stats := append(q.Headline(), widget.Stat{Label: "Cursor", Value: q.Cursor.String()})
	rules := scene.Say("Place a queen in every row, so that none attacks another. Attacked squares are shaded.\n\n" +
		"The counts are hidden, and h shows them. " + carryHint)
	height := scene.GameHeight(stats, rules, side.W)
	scene.DrawGame(side.Centered(canvas.Size{W: side.W, H: height}), stats, rules, height)
}

func (q Play) safeSquares() []int {
	safe := make([]int, q.Size)
	for at := range q.Size * q.Size {
		if _, attacked := (queens.Square{Row: at / q.Size, Col: at % q.Size}).Attacker(q.Queens); !attacked {
			safe[at/q.Size]++
		}
	}
	for _, queen := range q.Queens {
		safe[queen.Row] = queens.Empty
	}
	return safe
}

func (q Play) Headline() []widget.Stat {
	placed := widget.CountStat("Queens placed", len(q.Queens))
	if q.NoCounts {
		return []widget.Stat{placed}
	}
	completions := widget.KeyStat("Completions", text.Number(q.Outlook.Totals.All))
	switch totals := q.Outlook.Totals; {
	case totals.Done:
	case q.Working && totals.Share > 0:
		completions.Value = plain.TimeLeft(totals)
	case q.Working:
		completions.Value = "…"
	default:
		completions.Value = "not counted"
	}
	return []widget.Stat{placed, completions}
}

func (q Play) Sentence() scene.Sentence {
	totals := q.Outlook.Totals
	switch err := queens.CheckPeace(q.Queens, q.Size); {
	case err != nil:
		return scene.Say("%s Lift one.", text.Sentence(err.Error()))
	case len(q.Queens) == q.Size:
		board := queens.NewBoard(q.Size, q.Queens...)
		help := ""
		if q.Helped {
			help = " It was finished with help."
		}
		return scene.SaySolved("%s = %s.%s", mapKey(board), board.Label(), help).Stress(search.Neutral, mapKey(board))
	case q.NoCounts && !q.Hinting:
		return scene.Say("A solution needs %s, and none may attack another.",
			text.Count(q.Size-len(q.Queens), "more queen"))
	case totals.Done && totals.All == 0 && len(q.Queens) == 0:
		return scene.SayNoSolution(fmt.Sprintf(" on a %d × %[1]d board.", q.Size))
	case totals.Done && totals.All == 0:
		return scene.Say("A dead end: no solution has all these queens. Undo, or lift one.").
			Stress(search.Bad, "dead end").Stress(search.Bad, "no solution")
	case q.Hinting && q.Outlook.Completion != nil:
		return scene.Say("Hint: a solution passes through %s. Enter places a queen there.", q.Cursor)
	case q.NoCounts:
		return scene.Say("Looking for a hint.")
	case totals.Done:
		return scene.Say("This position can be completed in %s.", text.Count(totals.All, "way"))
	case q.Working:
		return scene.Say("Counting the ways to complete this position.")
	}
	return scene.Say("The ways to complete this position are counted once few enough rows are free.")
}
