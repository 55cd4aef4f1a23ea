package vector

import (
	"encoding/xml"
	"fmt"
	"strings"

	"boardwalk/views/internal/role"
)

// SVG writes the drawing on white paper, so that it can be read on a dark slide too.
func (d Drawing) SVG() string {
	var out strings.Builder
	out.WriteString(xml.Header)
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" width="%spt" height="%spt" viewBox="0 0 %[1]s %[2]s"`,
		number(d.W), number(d.H))
	out.WriteString(` font-family="Helvetica, Arial, sans-serif" stroke-linejoin="round">` + "\n")
	for _, shape := range d.onPaper() {
		out.WriteString(shape.svg() + "\n")
	}
	out.WriteString("</svg>\n")
	return out.String()
}

func (s Style) svgAttributes() string {
	attributes := `fill="none"`
	if s.Fill != role.None {
		attributes = fmt.Sprintf(`fill="#%s"`, printed[s.Fill])
	}
	if s.Stroke != role.None {
		attributes += fmt.Sprintf(` stroke="#%s" stroke-width="%s"`, printed[s.Stroke], number(s.Width))
	}
	if s.Dashed {
		attributes += fmt.Sprintf(` stroke-dasharray="%d %d"`, dashLength, gapLength)
	}
	return attributes
}

func (r Rect) svg() string {
	return fmt.Sprintf(`<rect x="%s" y="%s" width="%s" height="%s" %s/>`,
		number(r.At.X), number(r.At.Y), number(r.W), number(r.H), r.svgAttributes())
}

func (c Circle) svg() string {
	return fmt.Sprintf(`<circle cx="%s" cy="%s" r="%s" %s/>`,
		number(c.Center.X), number(c.Center.Y), number(c.Radius), c.svgAttributes())
}

func (p Path) svg() string {
	points := make([]string, len(p.Points))
	for i, point := range p.Points {
		points[i] = number(point.X) + " " + number(point.Y)
	}
	outline := "M" + strings.Join(points, "L")
	if p.Fill != role.None {
		outline += "Z"
	}
	return fmt.Sprintf(`<path d="%s" %s/>`, outline, p.svgAttributes())
}

var svgAnchors = [...]string{Middle: "middle", Start: "start", End: "end"}

func (t Text) svg() string {
	var out strings.Builder
	at := t.baseline()
	fmt.Fprintf(&out, `<text x="%s" y="%s" font-size="%s" text-anchor="%s" fill="#%s"`,
		number(at.X), number(at.Y), number(t.Size), svgAnchors[t.Anchor], printed[t.Role])
	if t.Bold {
		out.WriteString(` font-weight="bold"`)
	}
	out.WriteString(">")
	_ = xml.EscapeText(&out, []byte(t.Text)) // a Builder never fails
	out.WriteString("</text>")
	return out.String()
}
