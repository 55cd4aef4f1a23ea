package queensui

import (
	"strconv"

	"boardwalk/model/internal/command"
	"boardwalk/model/internal/suite"
	"boardwalk/solver/mark"
	"boardwalk/solver/queens"
)

const (
	oneSquare  suite.Tag = "one square"
	noSolution suite.Tag = "no solution"
	oddSize    suite.Tag = "odd size"
)

func (c *commands) testing() command.Testing {
	return command.Testing{
		Suite:   c.suite,
		Spell:   func() suite.Spelling { return suite.Spelling{Input: strconv.Itoa(c.parser.Problem.Size)} },
		Without: "fixed threads kernel memory",
	}
}

func (c *commands) suite() (suite.Suite, error) {
	algorithm := c.parser.Algorithm
	cases := []suite.Case{{Input: "1", About: "one square", Tag: oneSquare}}
	if algorithm.Complete { // a local search cannot tell that there is none
		cases = append(cases,
			suite.Case{Input: "2", About: "no solution", Tag: noSolution},
			suite.Case{Input: "3", About: "no solution, on an odd size", Tag: noSolution})
	}
	cases = append(cases,
		suite.Case{Input: "4", About: "the first size with two solutions"},
		suite.Case{Input: "5", About: "an odd size, with a middle column", Tag: oddSize},
		suite.Case{Input: "6", About: "fewer solutions than size 5"},
		suite.Case{Input: "7", About: "another odd size", Tag: oddSize},
		suite.Case{Input: "8", About: "the chessboard"})
	// Listing every solution of a larger size would take a right program too long, and so would trying every order.
	if c.one && algorithm.Complete && algorithm.Name != queens.Permutation.Name || isQuickRepair(algorithm) {
		cases = append(cases, suite.Case{Input: "12", About: "columns with two digits"})
	}
	return suite.Suite{Cases: cases, Diagnose: diagnose}, nil
}

func isQuickRepair(a queens.Algorithm) bool {
	return a.Name == queens.MinConflicts.Name || a.Name == queens.SwapRepair.Name
}

func diagnose(rs suite.Results) string {
	failures := rs.Failures()
	largerOddSizes := rs.FailOnly(oddSize, oneSquare) && rs.Tagged(oddSize).All(suite.Result.Failed)
	switch {
	case rs.FailJust(oneSquare):
		return "size 1 is not handled: its one queen is a solution"
	case rs.FailJust(noSolution):
		return `a size with no solution is not handled: the search must end there, and print "No solution"`
	case largerOddSizes && failures.Tagged(oddSize).AllShow(mark.Missing):
		return "the middle column of an odd size is left out, as when half of the first row is searched and mirrored"
	case largerOddSizes && failures.Tagged(oddSize).AllShow(mark.Repeated):
		return "the middle column of an odd size is taken twice, as when half of the first row is searched and mirrored"
	}
	return suite.ListingCause(rs)
}
