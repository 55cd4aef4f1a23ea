// Package lesson holds the lessons' text, and works out the figures in it.
package lesson

import (
	_ "embed" // for the text
	"strings"

	"boardwalk/solver/text"
)

//go:embed lessons.md
var source string

// Lesson is one short page.
type Lesson struct {
	Title, Text string
	// Link says what the lesson opens, and Target is the app's arguments for that.
	Link, Target string
	// OtherLink and OtherTarget are a second screen to set against the first, or "".
	OtherLink, OtherTarget string
	// Deck names the built-in deck that the lesson follows, or is "" before the first.
	Deck string
}

const (
	partHeading = "\n# After the deck `"
	linkPattern = "\nOpen ([^\n]+): `boardwalk ([^`]+)`\n"
)

var (
	page        = text.Pattern("(?s)\n## ([^\n]+)\n\n(.*?)\n" + linkPattern + "(?:" + linkPattern + ")?")
	placeholder = text.Pattern(`\{[^}]+\}`)
)

// All returns the lessons in the order of the course. A figure that is not yet known shows as an ellipsis.
func All(figures Figures) (lessons []Lesson) {
	for i, part := range strings.Split(strings.ReplaceAll(source, "\r", ""), partHeading) {
		deck := ""
		if i > 0 {
			deck, _, _ = strings.Cut(part, "`")
		}
		for _, match := range page().FindAllStringSubmatch(part, -1) {
			lessons = append(lessons, Lesson{
				Title:       match[1],
				Text:        figures.fillIn(match[2], "**"),
				Link:        match[3],
				Target:      figures.fillIn(match[4], ""),
				OtherLink:   match[5],
				OtherTarget: figures.fillIn(match[6], ""),
				Deck:        deck,
			})
		}
	}
	return lessons
}

// fillIn puts each figure in place of its name, between two marks.
func (f Figures) fillIn(text, mark string) string {
	return placeholder().ReplaceAllStringFunc(text, func(name string) string {
		if value, ok := f.values[strings.Trim(name, "{}")]; ok {
			return mark + value + mark
		}
		return "…"
	})
}
