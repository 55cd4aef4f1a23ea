package permuteui

import (
	"slices"

	"boardwalk/model/internal/command"
	"boardwalk/model/internal/suite"
	"boardwalk/solver/mark"
)

const (
	oneCharacter suite.Tag = "one character"
	unsorted     suite.Tag = "unsorted"
	repeats      suite.Tag = "repeats"
	mixed        suite.Tag = "unsorted, with repeats"
)

var cases = []suite.Case{
	{Input: "x", About: "one character", Tag: oneCharacter},
	{Input: "ab", About: "one swap"},
	{Input: "ba", About: "out of order", Tag: unsorted},
	{Input: "aa", About: "a repeat", Tag: repeats},
	{Input: "abc", About: "three different characters"},
	{Input: "cab", About: "three, out of order", Tag: unsorted},
	{Input: "abb", About: "a repeat at the end", Tag: repeats},
	{Input: "aba", About: "a repeat that is apart", Tag: mixed},
	{Input: "abcd", About: "four different characters"},
	{Input: "abbc", About: "a repeat in the middle", Tag: repeats},
	{Input: "abab", About: "two repeats that are apart", Tag: mixed},
	{Input: "banana", About: "three of one, and two of another", Tag: mixed},
	{Input: "abcdef", About: "six different characters"},
}

func (c *commands) testing() command.Testing {
	return command.Testing{
		Suite: func() (suite.Suite, error) { return suite.Suite{Cases: slices.Clone(cases), Diagnose: diagnose}, nil },
		Spell: func() suite.Spelling {
			return suite.Spelling{Input: c.parser.Items.String(), Items: c.parser.Items.List()}
		},
	}
}

func diagnose(rs suite.Results) string {
	failures := rs.Failures()
	switch {
	case rs.FailJust(oneCharacter):
		return "a text of one character is not handled: it is its own only permutation"
	case rs.FailJust(unsorted, mixed) && failures.AllShow(mark.Missing):
		return "only the orders that come after the given one are listed; sort the text first"
	case rs.FailOnly(repeats, mixed) && failures.AllShow(mark.Repeated):
		return "equal characters give the same permutation more than once; " +
			"skip a character that has already stood in this place"
	case rs.FailOnly(repeats, mixed) && failures.AllShow(mark.Missing):
		return "too much is skipped where characters are equal; skip only one that has already stood in this place"
	}
	return suite.ListingCause(rs)
}
