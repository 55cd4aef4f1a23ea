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
	// Link says what the lesson opens, and Target names it.
	Link, Target string
}

var (
	page        = regexp.MustCompile(`(?s)\n## ([^\n]+)\n\n(.*?)\n\n\[([^\]]+)\]\(#([^)]+)\)\n`)
	placeholder = regexp.MustCompile(`\{[^}]+\}`)
)

// All returns the lessons with their figures. One that is not yet known shows as an ellipsis.
func All(figures Figures) (lessons []Lesson) {
	for _, match := range page.FindAllStringSubmatch(strings.ReplaceAll(source, "\r", ""), -1) {
		text := placeholder.ReplaceAllStringFunc(match[2], func(name string) string {
			if value, ok := figures.values[strings.Trim(name, "{}")]; ok {
				return "**" + value + "**"
			}
			return "…"
		})
		lessons = append(lessons, Lesson{match[1], text, match[3], match[4]})
	}
	return lessons
}
