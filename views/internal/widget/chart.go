package widget

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/progress"

	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// DrawColumn fills an area from the bottom to a share of its height. Anything above nothing shows.
func DrawColumn(a canvas.Area, share float64, tint role.Role) {
	eighths := int(math.Ceil(share * float64(8*a.H)))
	for y := a.H - 1; eighths > 0 && y >= 0; y-- {
		a.Row(y).Fill(canvas.LowerEighths[min(eighths, 8)], canvas.Ink{Fg: tint})
		eighths -= 8
	}
}

// DrawColumnChart draws values side by side, and returns the width that each has.
func DrawColumnChart[N int | int64](a canvas.Area, values []N, picked int) int {
	if len(values) == 0 {
		return 0
	}
	pitch := canvas.Clamp(a.W/len(values), 1, 4)
	most := max(1, slices.Max(values))
	for i, value := range values {
		tint := role.Link
		if i == picked {
			tint = role.Accent
		}
		DrawColumn(a.Part(i*pitch, 0, max(1, pitch-pitch/3), a.H), float64(value)/float64(most), tint)
	}
	return pitch
}

// DrawProgress draws a share from 0 to 1. It says 100% only when all is done.
func DrawProgress(a canvas.Area, share float64) {
	bar := progress.New(
		progress.WithoutPercentage(),
		progress.WithWidth(a.W-len(" 100%")),
		progress.WithFillCharacters('━', '─'),
		progress.WithSolidFill(canvas.RoleNumber(role.Good)),
		progress.WithColorProfile(canvas.RoleProfile),
	)
	bar.EmptyColor = canvas.RoleNumber(role.Border)
	a.Embed(0, 0, bar.ViewAs(share))
	a.Right(0, canvas.Dim(fmt.Sprintf("%d%%", int(100*share))))
}

// Bar is a run of blocks for a share of a width; anything above nothing shows.
func Bar(share float64, width int) string {
	if share <= 0 || width <= 0 {
		return ""
	}
	return strings.Repeat("■", canvas.Clamp(int(math.Round(share*float64(width))), 1, width))
}

// DrawThickBar draws a bar in all but the last row of an area, or a thin one if it has only one row.
func DrawThickBar(a canvas.Area, share float64, tint role.Role) {
	bar := Bar(share, a.W)
	if a.H == 1 {
		a.Write(0, 0, canvas.Tinted(tint, bar))
		return
	}
	a.Part(0, 0, canvas.TextWidth(bar), a.H-1).Fill("█", canvas.Ink{Fg: tint})
}

// DrawRowBars draws a bar for each row of a board. A negative value leaves its row out.
func DrawRowBars[N int | int64](a canvas.Area, values []N, most N) {
	pitch := canvas.Clamp(a.H/len(values), 1, 4)
	y := 0
	for row, value := range values {
		if value < 0 {
			continue
		}
		number := canvas.Dim(" " + text.Number(value))
		if value == 0 {
			number = canvas.BoldTinted(role.Bad, "none")
		}
		blocks := Bar(float64(value)/float64(max(1, most)), a.W-4-len(text.Number(most)))
		label := canvas.Dim(canvas.PadLeft(strconv.Itoa(row), 2) + " ")
		a.Write(0, y, label, canvas.Tinted(role.Link, blocks), number)
		if pitch > 2 {
			a.Part(3, y, canvas.TextWidth(blocks), pitch-1).Fill("█", canvas.Ink{Fg: role.Link})
		}
		y += pitch
	}
}
