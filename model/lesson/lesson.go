// Package lesson holds the lessons' text, and works out the figures in it.
package lesson

import (
	_ "embed" // for the text
	"regexp"
	"strings"
)

//go:embed lessons.md
var source string

// Lesson is one short page.
type Lesson struct {
	Title, Text string
	// Link says what the lesson opens, and Target is the app's arguments for that.
	Link, Target string
}

var (
	page        = regexp.MustCompile("(?s)\n## ([^\n]+)\n\n(.*?)\n\nOpen ([^\n]+): `boardwalk ([^`]+)`\n")
	placeholder = regexp.MustCompile(`\{[^}]+\}`)
)

// All returns the lessons with their figures. One that is not yet known shows as an ellipsis.
func All(figures Figures) (lessons []Lesson) {
	for _, match := range page.FindAllStringSubmatch(strings.ReplaceAll(source, "\r", ""), -1) {
		lessons = append(lessons, Lesson{
			Title:  match[1],
			Text:   figures.fillIn(match[2], "**"),
			Link:   match[3],
			Target: figures.fillIn(match[4], ""),
		})
	}
	return lessons
}

// fillIn puts each figure in place of its name, between two marks.
func (f Figures) fillIn(text, mark string) string {
	return placeholder.ReplaceAllStringFunc(text, func(name string) string {
		if value, ok := f.values[strings.Trim(name, "{}")]; ok {
			return mark + value + mark
		}
		return "…"
	})
}
