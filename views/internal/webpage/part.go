package webpage

import (
	"html/template"
	"math"

	"boardwalk/views/internal/role"
	"boardwalk/views/internal/vector"
)

// part is a piece of a figure, as the page lays it out. The template of its kind writes it.
type part struct {
	Kind    string // stack, wrap, words, cells, meaning, picture or either
	Parts   []part // of a stack or a wrap; or a picture and its narrow form
	Columns int    // the most across; 0 for any number
	Widest  int    // the points that so many take
	Text    string
	Style   string // of words: strong, quiet or none
	Cells   vector.Cells
	Picture *picture
}

// picture is an svg element. One with no text alternative is only an ornament of the words beside it.
type picture struct {
	*vector.Inline
	Alt    string
	Inside template.HTML // written by package vector, which escapes its texts
}

// Width is in points.
func (p *picture) Width() int { return int(math.Ceil(p.W)) }

// LeastWidth is the pixels below which the writing could not be read. The picture then scrolls sideways.
func (p *picture) LeastWidth() int {
	const leastText = 7.5
	if p.TextSize == 0 {
		return 0
	}
	return int(p.W * min(1, leastText/p.TextSize))
}

// partOf takes a drawing apart by its form. It leaves out any words that the page says elsewhere.
func partOf(d vector.Drawing, said string) part {
	switch form := d.Form.(type) {
	case vector.Stack:
		return group(part{Kind: "stack"}, form, said)
	case vector.Wrap:
		wrap := part{Kind: "wrap", Columns: form.Columns}
		if 0 < form.Columns && form.Columns < len(form.Parts) {
			const leeway = 1.15 // the page's gaps and margins are not the paper's
			wrap.Widest = int(d.W * leeway)
		}
		return group(wrap, form.Parts, said)
	case vector.Words:
		if form.Text == said {
			return part{}
		}
		return part{Kind: "words", Text: form.Text, Style: styleOf(form.Font)}
	case vector.Cells:
		return part{Kind: "cells", Cells: form}
	case vector.Meaning:
		return part{Kind: "meaning", Text: form.Text, Picture: &picture{Inline: form.Sign.Inline()}}
	case vector.Narrow:
		wide := d.Described(d.Alt)
		return part{Kind: "either", Parts: []part{partOf(wide, said), partOf(form().Described(d.Alt), said)}}
	}
	if len(d.Shapes) == 0 {
		return part{}
	}
	return part{Kind: "picture", Picture: &picture{Inline: d.Inline(), Alt: d.Alt}}
}

func group(whole part, drawings []vector.Drawing, said string) part {
	for _, d := range drawings {
		switch p := partOf(d, said); {
		case p.Kind == "stack" && whole.Kind == "stack":
			whole.Parts = append(whole.Parts, p.Parts...)
		case p.Kind != "":
			whole.Parts = append(whole.Parts, p)
		}
	}
	switch len(whole.Parts) {
	case 0:
		return part{}
	case 1:
		return whole.Parts[0]
	}
	return whole
}

func styleOf(font vector.Font) string {
	switch {
	case font.Bold:
		return "strong"
	case font.Role == role.Muted:
		return "quiet"
	}
	return ""
}

func (p part) pictures() (all []*picture) {
	if p.Picture != nil {
		all = append(all, p.Picture)
	}
	for _, inner := range p.Parts {
		all = append(all, inner.pictures()...)
	}
	return all
}

// size is the room that the pictures take together, in points, without the words round them.
func (p part) size() (w, h float64) {
	switch p.Kind {
	case "picture":
		return p.Picture.W, p.Picture.H
	case "either":
		return p.Parts[0].size()
	}
	const gap = 10
	across := 1
	if p.Kind == "wrap" {
		across = len(p.Parts)
	}
	if p.Columns > 0 {
		across = min(across, p.Columns)
	}
	var rowW, rowH float64
	for i, inner := range p.Parts {
		innerW, innerH := inner.size()
		if innerW > 0 {
			rowW, rowH = rowW+innerW+gap, max(rowH, innerH)
		}
		if (i+1)%across == 0 || i == len(p.Parts)-1 {
			w, h = max(w, rowW), h+rowH
			rowW, rowH = 0, 0
		}
	}
	return w, h
}
