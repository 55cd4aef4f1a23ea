package vector

import (
	"slices"

	"boardwalk/views/internal/role"
)

// Drawing is shapes in a box whose top left corner is the origin. Later shapes cover earlier ones.
type Drawing struct {
	W, H   float64
	Shapes []Shape
	Form   Form   // how a web page may lay it out afresh; nil for a picture that it can only scale
	Alt    string // what the picture shows, for a reader who cannot see it
}

// Add draws some shapes. They belong to no part, so the drawing is one picture from then on.
func (d *Drawing) Add(shapes ...Shape) {
	d.Shapes = append(d.Shapes, shapes...)
	d.Form = nil
}

// Put draws another drawing, with its top left corner at a point.
func (d *Drawing) Put(part Drawing, at Point) { d.put(part, transform{1, at}) }

// PutCentered draws another drawing round a point.
func (d *Drawing) PutCentered(part Drawing, center Point) {
	d.Put(part, center.Plus(-part.W/2, -part.H/2))
}

func (d *Drawing) put(part Drawing, t transform) {
	for _, shape := range part.Shapes {
		d.Add(shape.transformed(t))
	}
}

// Scaled returns the drawing at another size, with its lines and its writing.
func (d Drawing) Scaled(scale float64) Drawing {
	scaled := Drawing{W: d.W * scale, H: d.H * scale, Alt: d.Alt}
	scaled.put(d, transform{scale: scale})
	return scaled
}

// Padded returns the drawing with a margin on every side.
func (d Drawing) Padded(margin float64) Drawing {
	padded := Drawing{W: d.W + 2*margin, H: d.H + 2*margin, Alt: d.Alt}
	padded.Put(d, Point{margin, margin})
	return padded
}

// onPaper lists the shapes, after a white sheet of the drawing's size.
func (d Drawing) onPaper() []Shape {
	return append([]Shape{Rect{W: d.W, H: d.H, Style: Style{Fill: role.Paper}}}, d.Shapes...)
}

// Label is a drawing of one line of text. It takes no room if the text is empty.
func Label(text string, font Font) Drawing {
	if text == "" {
		return Drawing{}
	}
	d := Drawing{W: font.Width(text), H: 1.3 * font.Size}
	d.Add(Text{Point{d.W / 2, d.H / 2}, text, Middle, font})
	d.Form = Words{text, font}
	return d
}

func withoutEmpty(parts []Drawing) []Drawing {
	return slices.DeleteFunc(slices.Clone(parts), func(part Drawing) bool { return part.W == 0 && part.H == 0 })
}

// Row sets drawings side by side, with their middles level.
func Row(gap float64, parts ...Drawing) (row Drawing) {
	for _, part := range parts {
		row.H = max(row.H, part.H)
	}
	for i, part := range withoutEmpty(parts) {
		if i > 0 {
			row.W += gap
		}
		row.Put(part, Point{row.W, (row.H - part.H) / 2})
		row.W += part.W
	}
	row.Form = Wrap{Parts: withoutEmpty(parts)}
	return row
}

// Column sets drawings one under another, centred.
func Column(gap float64, parts ...Drawing) (column Drawing) {
	for _, part := range parts {
		column.W = max(column.W, part.W)
	}
	for i, part := range withoutEmpty(parts) {
		if i > 0 {
			column.H += gap
		}
		column.Put(part, Point{(column.W - part.W) / 2, column.H})
		column.H += part.H
	}
	column.Form = Stack(withoutEmpty(parts))
	return column
}

// Grid sets drawings in rows of equal cells, each at the top of its cell and centred.
func Grid(columns int, gap float64, parts ...Drawing) (grid Drawing) {
	var width, height float64
	for _, part := range parts {
		width = max(width, part.W)
		height = max(height, part.H)
	}
	for i, part := range parts {
		cell := Point{float64(i%columns) * (width + gap), float64(i/columns) * (height + gap)}
		grid.Put(part, cell.Plus((width-part.W)/2, 0))
		grid.W = max(grid.W, cell.X+width)
		grid.H = cell.Y + height
	}
	grid.Form = Wrap{Parts: parts, Columns: columns}
	return grid
}
