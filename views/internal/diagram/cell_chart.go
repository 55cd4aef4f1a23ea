package diagram

import (
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/vector"
)

// CellChart draws a grid of cells, counted from the corner of its axes, with a dashed line that rises by one
// row in so many columns. A cell whose fill is role.None is left out.
func CellChart(x, y Axis, cols, rows, colsPerRow int, fill func(col, row int) role.Role) vector.Drawing {
	d := axes(x, y)
	at := func(col, row float64) vector.Point { return plotted(Pt(col/float64(cols), row/float64(rows))) }
	width, height := plotWidth/float64(cols), plotHeight/float64(rows)
	for col := range cols {
		for row := range rows {
			if face := fill(col, row); face != role.None {
				d.Add(Rect(at(float64(col), float64(row+1)), width, height, vector.Style{Fill: face}))
			}
		}
	}
	end := float64(min(cols, rows*colsPerRow))
	d.Add(vector.Line(at(0, 0), at(end, end/float64(colsPerRow)), Dashed))
	return d
}
