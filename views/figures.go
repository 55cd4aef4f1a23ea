package views

import (
	"fmt"
	"math"
	"strings"

	"github.com/charmbracelet/bubbles/progress"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// figure is one labelled value.
type figure struct {
	label, value string
	color        color
}

func counted[N text.Integer](label string, n N) figure {
	return figure{label: label, value: text.Number(n)}
}

func figuresWidth(figures []figure) int {
	width := 0
	for _, f := range figures {
		width = max(width, textWidth(f.label)+1+textWidth(f.value))
	}
	return width
}

// figureColumns deals figures into two columns if they fit the width, or else one.
func figureColumns(figures []figure, width int) [][]figure {
	columns := make([][]figure, 2)
	for i, f := range figures {
		columns[i%2] = append(columns[i%2], f)
	}
	if figuresWidth(columns[0])+columnGap+figuresWidth(columns[1]) > width {
		return [][]figure{figures}
	}
	return columns
}

// figures draws labels and values in one column, or in two if one is too tall,
// and returns the rows that it took.
func (a area) figures(figures []figure) int {
	columns := [][]figure{figures}
	if len(figures) > max(1, a.H) {
		columns = figureColumns(figures, a.W)
	}
	slots := []area{a}
	if len(columns) == 2 {
		left := figuresWidth(columns[0])
		left += (a.W - left - columnGap - figuresWidth(columns[1])) / 2
		first, second := a.splitLeft(left, columnGap)
		slots = []area{first, second}
	}
	for c, column := range columns {
		for y, f := range column {
			slots[c].part(0, 0, slots[c].W-textWidth(f.value)-1, a.H).write(0, y, dim(f.label))
			slots[c].right(y, loud(f.color, f.value))
		}
	}
	return min(a.H, len(columns[0]))
}

// spacedFigures leaves a row between figures, if there is room.
func (a area) spacedFigures(figures []figure) {
	if a.H < 2*len(figures)-1 {
		a.figures(figures)
		return
	}
	for i := range figures {
		a.row(2 * i).figures(figures[i : i+1])
	}
}

// progressBar draws a share from 0 to 1. It says 100% only when all is done.
func (a area) progressBar(share float64) {
	bar := progress.New(
		progress.WithoutPercentage(),
		progress.WithWidth(a.W-len(" 100%")),
		progress.WithFillCharacters('━', '─'),
		progress.WithSolidFill(roleNumber(good)),
		progress.WithColorProfile(roleProfile),
	)
	bar.EmptyColor = roleNumber(rule)
	a.embed(0, 0, bar.ViewAs(share))
	a.right(0, dim(fmt.Sprintf("%d%%", int(100*share))))
}

// bar is a run of blocks for a share of a width; anything above nothing shows.
func bar(share float64, width int) string {
	if share <= 0 || width <= 0 {
		return ""
	}
	return strings.Repeat("■", clamp(int(math.Round(share*float64(width))), 1, width))
}

// position writes "4 of 92".
func position(at, last int64) string { return text.Number(at) + " of " + text.Number(last) }

func counterFigures(counters []search.Counter) []figure {
	figures := make([]figure, len(counters))
	for i, counter := range counters {
		figures[i] = counted(text.Capital(strings.ReplaceAll(counter.Name, "_", " ")), counter.Value)
	}
	return figures
}

// drawGame draws the figures of a game over its rules, and returns the room for one more pane.
func drawGame(a area, figures []figure, rules string, more int) area {
	top, rest := a.splitTop(len(figures) + paneChrome.H)
	top.pane("This game", "").figures(figures)
	height := len(wrap(rules, a.W-paneChrome.W)) + paneChrome.H
	if rest.H < height+more+paneChrome.H {
		height = rest.H
	}
	top, rest = rest.splitTop(height)
	top.pane("How to play", "").paragraph(rules, ink{fg: muted})
	return rest
}
