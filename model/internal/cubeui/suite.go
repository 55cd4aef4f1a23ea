package cubeui

import (
	"slices"

	"boardwalk/model/internal/command"
	"boardwalk/model/internal/suite"
	"boardwalk/solver/mark"
)

const (
	repeats       suite.Tag = "repeats"
	unsorted      suite.Tag = "unsorted"
	negative      suite.Tag = "negative"
	oddSum        suite.Tag = "odd sum"
	noArrangement suite.Tag = "no arrangement"
)

// cases are in the order of the number of their arrangements, since every input is as long as any other.
var cases = []suite.Case{
	{Input: "5 5 5 5 5 5 5 5", About: "all equal, so one arrangement", Tag: repeats},
	{Input: "1 1 1 1 1 1 1 2", About: "an odd sum, so no arrangement", Tag: oddSum},
	{Input: "1 1 1 1 1 1 2 2", About: "two that must be opposite", Tag: repeats},
	{Input: "2 1 1 2 1 2 2 1", About: "four and four, out of order", Tag: unsorted},
	{Input: "1 2 3 1 8 3 2 2", About: "an even sum, but no arrangement", Tag: noArrangement},
	{Input: "1 2 3 4 5 6 7 9", About: "all different, with an odd sum", Tag: oddSum},
	{Input: "1 2 3 1 2 3 2 2", About: "repeats that are apart", Tag: unsorted},
	{Input: "1 2 3 4 5 6 7 8", About: "all different"},
	{Input: "-4 -3 -2 -1 1 2 3 4", About: "negative numbers", Tag: negative},
	{Input: "11 12 13 14 15 16 17 18", About: "numbers with two digits"},
}

func (c *commands) testing() command.Testing {
	const cornersOfAFace = 4
	return command.Testing{
		Suite: func() (suite.Suite, error) { return suite.Suite{Cases: slices.Clone(cases), Diagnose: diagnose}, nil },
		Spell: func() suite.Spelling {
			return suite.Grid(c.parser.Numbers.String(), c.parser.Numbers[:], cornersOfAFace)
		},
	}
}

func diagnose(rs suite.Results) string {
	failures := rs.Failures()
	listsWrongOnes := func(r suite.Result) bool { return r.Verdict == mark.Fail }
	switch {
	case rs.FailJust(negative):
		return "negative numbers are not handled"
	case rs.FailJust(oddSum, noArrangement):
		return `numbers with no arrangement are not handled: print "No solution" for them`
	case rs.FailJust(oddSum) && failures.All(listsWrongOnes):
		return "an odd sum is not handled: half of it is no whole number, so compare each face with the opposite one"
	case rs.FailJust(unsorted) && failures.AllShow(mark.Missing):
		return "arrangements are lost when the numbers are out of order; sort them first"
	case rs.FailOnly(repeats, unsorted) && failures.AllShow(mark.Repeated):
		return "equal numbers give the same arrangement more than once; " +
			"skip a number that has already stood on this corner"
	}
	return suite.ListingCause(rs)
}
