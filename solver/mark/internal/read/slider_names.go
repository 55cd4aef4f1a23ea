package read

import (
	"regexp"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

var (
	searchNames = []struct {
		pattern func() *regexp.Regexp
		name    string
	}{
		{text.Pattern(`\bida ?_?(\*|star)|deepening a ?(\*|star)`), "idastar"},
		{text.Pattern(`\biddfs\b|\bids\b|deepening( depth.first| dfs)?`), "iddfs"},
		{text.Pattern(`bi-?directional( bfs| breadth)?`), "bidirectional"},
		{text.Pattern(`\ba[ _-]?(\*|star)`), "astar"},
		{text.Pattern(`greedy|best.first|hill.climb|uniform.cost|\bucs\b|\bbeam\b|branch.and.bound`), "greedy"},
		{text.Pattern(`\bbfs\b|breadth`), "bfs"},
		{text.Pattern(`\bdfs\b|\bdls\b|depth.first|depth.limited`), "dfs"},
	}
	menuItem = text.Pattern(`^\W*\w[.)\]:]\s|^\W*\w\s+-\s|\b(choose|or|press|select)\b`)
)

// readName takes the name of a search, unless the line offers a choice.
func (f *sliderFile) readName(l line) {
	const stems = "fs first star id deep direc greedy hill cost ucs beam branch dls limited breadth"
	if !mentions(l.words, stems) && !strings.Contains(l.text, "*") {
		return // most lines are spared the patterns
	}
	lower := strings.ToLower(l.text)
	var names []string
	for _, each := range searchNames {
		if each.pattern().MatchString(lower) {
			names = append(names, each.name)
			lower = each.pattern().ReplaceAllString(lower, "")
		}
	}
	if len(names) != 1 || menuItem().MatchString(lower) {
		return
	}
	algorithm, _ := search.Pick("algorithm", names[0], slider.Algorithms)
	if names[0] == "greedy" && !strings.Contains(l.words, "greedy") || mentions(l.words, "weighted inadmissible") {
		algorithm = slider.Algorithm{} // another search, which promises nothing
	}
	a := f.attempt()
	isHeading := len(l.runs) == 0 && !pathWords().MatchString(l.words)
	hasFigures := len(a.Lengths) > 0 && len(a.Counts) > 0
	switch {
	case a.Algorithm == nil && len(a.Lengths) == 0 && a.NoSolutionLine == 0: // the name may follow its path
		a.Algorithm = &algorithm
	case a.Algorithm == nil, a.Algorithm.Name != algorithm.Name, isHeading && hasFigures:
		f.nextAttempt().Algorithm = &algorithm
	}
}
