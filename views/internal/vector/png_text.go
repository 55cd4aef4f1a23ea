package vector

import (
	"slices"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

var (
	regularFace = sync.OnceValue(func() *sfnt.Font { return parseFace(goregular.TTF) })
	boldFace    = sync.OnceValue(func() *sfnt.Font { return parseFace(gobold.TTF) })
)

func parseFace(ttf []byte) *sfnt.Font {
	face, err := sfnt.Parse(ttf)
	if err != nil {
		panic(err) // the font is part of the program
	}
	return face
}

// em is the size at which glyphs are loaded. It is large, so that their rounding cannot be seen.
const em fixed.Int26_6 = 1024 << 6

var lackingSigns = strings.NewReplacer("␣", "_", "◌", "○")

// forGoFonts joins letters and their accents, and replaces the signs that figures use and those fonts lack.
func forGoFonts(text string) string { return lackingSigns.Replace(norm.NFC.String(text)) }

// outlines sets the text as polygons. A character that the font lacks is the font's box.
func (t Text) outlines() (polygons [][]Point) {
	face := regularFace()
	if t.Bold {
		face = boldFace()
	}
	scale := t.Size / float64(em)
	width := 0.0
	for _, r := range forGoFonts(t.Text) {
		// None of these fails on a font that is whole.
		glyph, _ := face.GlyphIndex(nil, r)
		segments, _ := face.LoadGlyph(nil, glyph, em, nil)
		advance, _ := face.GlyphAdvance(nil, glyph, em, font.HintingNone)
		polygons = append(polygons, flatten(segments, transform{scale, Point{X: width}})...)
		width += scale * float64(advance)
	}
	start := t.baseline().Plus(-width*[...]float64{Middle: 0.5, End: 1}[t.Anchor], 0)
	for _, polygon := range polygons {
		for i, corner := range polygon {
			polygon[i] = start.Plus(corner.X, corner.Y)
		}
	}
	return polygons
}

// flatten turns a TrueType glyph, whose curves are all quadratic, into polygons.
func flatten(segments sfnt.Segments, by transform) (polygons [][]Point) {
	const stretches = 8 // of a curve
	point := func(p fixed.Point26_6) Point { return by.point(Point{float64(p.X), float64(p.Y)}) }
	for _, segment := range segments {
		if segment.Op == sfnt.SegmentOpMoveTo {
			polygons = append(polygons, nil)
		}
		polygon := &polygons[len(polygons)-1]
		if segment.Op != sfnt.SegmentOpQuadTo {
			*polygon = append(*polygon, point(segment.Args[0]))
			continue
		}
		from, control, to := (*polygon)[len(*polygon)-1], point(segment.Args[0]), point(segment.Args[1])
		for i := range stretches {
			share := float64(i+1) / stretches
			*polygon = append(*polygon, between(between(from, control, share), between(control, to, share), share))
		}
	}
	return polygons
}

// BeyondPNG lists the characters of the drawing that a PNG shows as boxes.
func (d Drawing) BeyondPNG() (lacking []rune) {
	for _, shape := range d.Shapes {
		text, _ := shape.(Text)
		for _, r := range forGoFonts(text.Text) {
			if glyph, _ := regularFace().GlyphIndex(nil, r); glyph == 0 && !slices.Contains(lacking, r) {
				lacking = append(lacking, r)
			}
		}
	}
	return lacking
}
