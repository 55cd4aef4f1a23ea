package place

import (
	"boardwalk/model/internal/flags"
	"boardwalk/solver/statespace"
)

// SkipFlag takes the rule for which states a search for a path does not look at again.
func SkipFlag(target *statespace.Skip) flags.Flag {
	use := func(skip statespace.Skip) { *target = skip }
	return flags.Table("skip", "which states a search does not look at again", statespace.Skips, use).
		WrittenBy(func() string { return flags.Unless(*target, statespace.Skips[0]) })
}

// TiesFlag takes the rule for which of two equal nodes leaves a heap first.
func TiesFlag(target *statespace.Ties) flags.Flag {
	use := func(ties statespace.Ties) { *target = ties }
	return flags.Table("ties", "which of two equal nodes is taken first", statespace.TieRules, use).
		WrittenBy(func() string { return flags.Unless(*target, statespace.TieRules[0]) })
}

var aboutSkips = map[statespace.Skip]string{
	statespace.SkipReached:  "a state that was added before",
	statespace.SkipExpanded: "one that was expanded: a closed set",
	statespace.SkipCycles:   "only a state on the node's own path",
	statespace.SkipNothing:  "tree search",
}

// AboutSkip shows the rule in a menu.
func AboutSkip(skip statespace.Skip) string { return skip.String() + ": " + aboutSkips[skip] }

// SkipMeaning says what a rule skips, in a few words.
func SkipMeaning(skip statespace.Skip) string { return aboutSkips[skip] }

// AboutTies shows the rule in a menu.
func AboutTies(ties statespace.Ties) string { return ties.String() + ": which of two equals is taken" }
