package vector

import (
	"fmt"
	"html"
	"math"
	"slices"
	"strings"

	"boardwalk/views/internal/role"
)

// Inline is a picture for a web page, whose style sheet colours it by InlineCSS. Its lengths are whole tenths of a
// point, which are short to write.
type Inline struct {
	W, H     float64 // in points
	TextSize float64 // the median, or 0 if it has no text
	elements []element
}

// element is one shape in SVG. If it has an outline, it is a path that may be joined to others of its style.
type element struct {
	markup  string // the whole element, or else the path's attributes
	outline string
}

// Inline writes the drawing's shapes for a web page.
func (d Drawing) Inline() *Inline {
	picture := &Inline{W: d.W, H: d.H}
	var sizes []float64
	for _, shape := range d.Shapes {
		picture.elements = append(picture.elements, shape.inline())
		if text, ok := shape.(Text); ok {
			sizes = append(sizes, text.Size)
		}
	}
	if slices.Sort(sizes); sizes != nil {
		picture.TextSize = sizes[len(sizes)/2]
	}
	return picture
}

// ViewBox is the attribute of that name.
func (p *Inline) ViewBox() string { return fmt.Sprintf("0 0 %d %d", tenths(p.W), tenths(p.H)) }

// tenths rounds twice, so that a processor's last bit cannot tip a tie.
func tenths(x float64) int { return int(math.Round(math.Round(x*1e6) / 1e5)) }

func (s Style) inlineAttributes() string {
	var classes []string
	if s.Fill != role.None {
		classes = append(classes, fmt.Sprint("f", inkOf(s.Fill)))
	}
	if s.Dashed {
		classes = append(classes, "dash")
	}
	if s.Stroke == role.None {
		return fmt.Sprintf(`class="%s"`, strings.Join(classes, " "))
	}
	classes = append(classes, fmt.Sprint("s", inkOf(s.Stroke)))
	return fmt.Sprintf(`class="%s" stroke-width="%d"`, strings.Join(classes, " "), max(1, tenths(s.Width)))
}

func (s Style) inlinePath(outline string, joins bool) element {
	if joins {
		return element{s.inlineAttributes(), outline}
	}
	return element{markup: pathMarkup(s.inlineAttributes(), outline)}
}

func pathMarkup(attributes, outline string) string {
	return fmt.Sprintf(`<path %s d="%s"/>`, attributes, outline)
}

// inline lets a rectangle of one colour join others. One of two colours may have to hide the outline of another.
func (r Rect) inline() element {
	x, y := tenths(r.At.X), tenths(r.At.Y)
	w, h := tenths(r.At.X+r.W)-x, tenths(r.At.Y+r.H)-y
	oneColor := r.Fill == role.None || r.Stroke == role.None || r.Fill == r.Stroke
	return r.inlinePath(fmt.Sprintf("M%d %dh%dv%dh%dz", x, y, w, h, -w), oneColor)
}

func (c Circle) inline() element {
	const format = `<circle %s cx="%d" cy="%d" r="%d"/>`
	x, y := tenths(c.Center.X), tenths(c.Center.Y)
	return element{markup: fmt.Sprintf(format, c.inlineAttributes(), x, y, tenths(c.Radius))}
}

func (p Path) inline() element {
	var outline strings.Builder
	var x, y int
	for i, point := range p.Points {
		outline.WriteByte("ml "[min(i, 2)])
		fmt.Fprintf(&outline, "%d %d", tenths(point.X)-x, tenths(point.Y)-y)
		x, y = tenths(point.X), tenths(point.Y)
	}
	if p.Fill != role.None {
		outline.WriteByte('z')
	}
	return p.inlinePath(strings.Replace(outline.String(), "m", "M", 1), p.Fill == role.None)
}

var anchorClasses = [...]string{Start: " start", End: " end"}

func (t Text) inline() element {
	const format = `<text class="%s" x="%d" y="%d" font-size="%d">%s</text>`
	classes := fmt.Sprint("f", inkOf(t.Role), anchorClasses[t.Anchor])
	if t.Bold {
		classes += " bold"
	}
	x, y := tenths(t.At.X), tenths(t.baseline().Y)
	return element{markup: fmt.Sprintf(format, classes, x, y, tenths(t.Size), html.EscapeString(t.Text))}
}

// joined writes some elements, with each run of paths in one style as one path.
func joined(elements []element) string {
	var out strings.Builder
	for len(elements) > 0 {
		first := elements[0]
		if first.outline == "" {
			out.WriteString(first.markup)
			elements = elements[1:]
			continue
		}
		var outline strings.Builder
		for ; len(elements) > 0 && elements[0].markup == first.markup; elements = elements[1:] {
			outline.WriteString(elements[0].outline)
		}
		out.WriteString(pathMarkup(first.markup, outline.String()))
	}
	return out.String()
}

// InlineCSS colours inline pictures by their roles, in the page's colour scheme. They lie in an element of the
// class "art".
func InlineCSS() string {
	var light, dark, classes strings.Builder
	for i, ink := range inks {
		fmt.Fprintf(&light, "--ink%d:#%s;", i, ink.light)
		fmt.Fprintf(&dark, "--ink%d:#%s;", i, ink.dark)
		fmt.Fprintf(&classes, ".f%d{fill:var(--ink%[1]d)}.s%[1]d{stroke:var(--ink%[1]d)}\n", i)
	}
	return fmt.Sprintf(inlineCSS, &light, &dark, &classes)
}

const inlineCSS = `:root{%s}
@media screen and (prefers-color-scheme:dark){:root{%s}}
%s.art{fill:none;stroke-linejoin:round;text-anchor:middle;font-family:Helvetica,Arial,sans-serif;font-weight:normal}
.start{text-anchor:start}.end{text-anchor:end}.bold{font-weight:bold}.dash{stroke-dasharray:30 20}
`
