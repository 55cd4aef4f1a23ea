package views

import (
	"fmt"
	"slices"

	"boardwalk/solver/queens"
	"boardwalk/solver/queens/count"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

// Outlook is what is known about the solutions that complete a position.
type Outlook struct {
	Completion queens.Board // any one of them, or nil
	Totals     count.Totals
	Heat       []int64 // by square, row by row
}

// QueensPlay is the Queens screen in Play mode.
type QueensPlay struct {
	Size                     int
	Queens                   []queens.Square
	Cursor                   queens.Square
	Outlook                  Outlook
	Working, Hinting, Helped bool
}

func (q QueensPlay) heat(at queens.Square) int64 {
	if q.Outlook.Heat == nil {
		return count.Unknown
	}
	return q.Outlook.Heat[at.Row*q.Size+at.Col]
}

// compact writes a count in so many cells, or else as a sign that only ranks it.
func compact(n, most int64, cells int) string {
	for _, form := range []string{fmt.Sprint(n), fmt.Sprint((n+500)/1000, "k"), fmt.Sprint((n+500_000)/1_000_000, "M")} {
		if len(form) <= cells && (form[0] != '0' || n == 0) {
			return form
		}
	}
	return []string{"-", "+", "++"}[min(2, 3*n/most)]
}

func (q QueensPlay) board(room Size) chessboard {
	most := max(1, slices.Max(append([]int64{0}, q.Outlook.Heat...)))
	first, second, clash := queens.Clash(q.Queens)
	cells := 2 * chessboard{size: q.Size}.scale(room)
	return chessboard{size: q.Size, at: func(at queens.Square) square {
		look := square{cursor: at == q.Cursor}
		_, attacked := at.Attacker(q.Queens)
		switch placed, heat := slices.Contains(q.Queens, at), q.heat(at); {
		case placed && attacked:
			look.queen = rose
		case placed:
			look.queen = gold
		case attacked:
			if look.threatened = true; clash {
				look.line = strokeBetween(first, second, at)
			}
		case heat == 0:
			look.mark = loud(white, "0")
		case heat > 0:
			look.ground, look.mark = []color{heatLow, heatMid, heatHigh}[min(2, 3*heat/most)], loud(black, compact(heat, most, cells))
			if look.ground == heatLow || look.cursor {
				look.mark.ink.fg = white
			}
		}
		return look
	}}
}

func (q QueensPlay) spotlight(a area) { q.board(a.Size).draw(a) }

func (q QueensPlay) draw(a area) {
	left, side := besideBoard(a, chessboard{size: q.Size}.measure)
	q.spotlight(left)
	through := figure{label: "Through this square", value: "-"}
	if heat := q.heat(q.Cursor); heat != count.Unknown {
		through.value = text.Number(heat)
	}
	rest := drawGame(side, append(q.headline(), figure{label: "Cursor", value: q.Cursor.String()}, through),
		"Place a queen in every row, so that none attacks another.\n\nA free square shows how many solutions pass through it, or -, + and ++ for few to many. 0 is a dead end. Attacked squares are shaded.", q.Size)
	drawRowBars(rest.pane("Safe squares in each free row", ""), q.safeSquares(), q.Size)
}

func (q QueensPlay) safeSquares() []int {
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

func (q QueensPlay) headline() []figure {
	completions := figure{"Completions", text.Number(q.Outlook.Totals.All), accent}
	switch totals := q.Outlook.Totals; {
	case totals.Done:
	case q.Working && totals.Share > 0:
		completions.value = plain.TimeLeft(totals)
	case q.Working:
		completions.value = "…"
	default:
		completions.value = "not counted"
	}
	return []figure{counted("Queens placed", len(q.Queens)), completions}
}

func (q QueensPlay) sentence() string {
	totals := q.Outlook.Totals
	switch err := queens.CheckPeace(q.Queens, q.Size); {
	case err != nil:
		return text.Sentence(err.Error()) + " Lift one."
	case len(q.Queens) == q.Size:
		board, help := queens.NewBoard(q.Size, q.Queens...), ""
		if q.Helped {
			help = " It was finished with help."
		}
		return fmt.Sprintf("Solved. m[%s] = %s.%s", board.Key(), board.Label(), help)
	case totals.Done && totals.All == 0 && len(q.Queens) == 0:
		return fmt.Sprintf("There is no solution on a %d × %[1]d board.", q.Size)
	case totals.Done && totals.All == 0:
		return "A dead end: no solution has all these queens. Undo, or lift one."
	case q.Hinting && q.Outlook.Completion != nil:
		return fmt.Sprintf("Hint: a solution passes through %s. Enter places a queen there.", q.Cursor)
	case totals.Done:
		return fmt.Sprintf("This position can be completed in %s.", text.Count(totals.All, "way"))
	case q.Working:
		return "Counting the ways to complete this position."
	}
	return "The ways to complete this position are counted once few enough rows are free."
}
