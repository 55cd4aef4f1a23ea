package mark

import (
	"regexp"
	"slices"
	"strings"
)

// phrase is a pattern with some clues, of which every match holds one. Most
// lines are chatter, and looking for a clue is far quicker than matching.
type phrase struct {
	pattern *regexp.Regexp
	clues   []string
}

func newPhrase(clues, pattern string) phrase {
	return phrase{regexp.MustCompile("(?i)" + pattern), strings.Fields(clues)}
}

func (p phrase) find(s string) []string {
	lower := strings.ToLower(s)
	if !slices.ContainsFunc(p.clues, func(clue string) bool { return strings.Contains(lower, clue) }) {
		return nil
	}
	return p.pattern.FindStringSubmatch(s)
}

func (p phrase) in(s string) bool { return p.find(s) != nil }
