package sliderui

import (
	"cmp"
	"slices"

	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/option"
	"boardwalk/model/internal/place"
	"boardwalk/solver/slider"
)

// run is what a command is about to do, which decides the options that it obeys.
type run struct {
	searches []slider.Algorithm
	skip     slider.Skip
	tables   bool // one of them may use a heuristic that needs tables
}

type menuEntry = option.Entry[*input]

var options = option.Table[*parser, *input, run]{
	{
		Flag: func(p *parser) flags.Flag {
			return flags.Text("goal", "GOAL", "last (the default), first, spiral or a board", &p.goal).
				WrittenBy(func() string { return flags.Unless(p.Goal, slider.Goal{}) })
		},
		Menu: menuEntry{
			Position: 1, Title: "Goal", Open: (*input).askGoal,
			Detail: func(in *input) string { return in.Goal.String() },
		},
	},
	{
		Flag: func(p *parser) flags.Flag {
			const usage = "the rows and columns of a flat or random board"
			return flags.Parsed("size", "RxC", usage, slider.ParseShape, &p.shape)
		},
		Menu: menuEntry{
			Position: 2, Title: "Size", Open: (*input).askSize,
			Detail: func(in *input) string { return in.Problem.Start.Shape.String() },
		},
	},
	{Flag: func(p *parser) flags.Flag {
		return flags.Number("depth", "D", "make a random board exactly D moves from the goal", 0, 1000, func(n int64) {
			p.depth = new(int(n))
			p.reader.InputByFlag = true
		})
	}},
	{Flag: func(p *parser) flags.Flag {
		return flags.Text("file", "FILE", "read the boards from a file, or - for standard input", &p.reader.File)
	}},
	{Flag: algorithmFlag},
	{
		Flag: heuristicFlag,
		Menu: menuEntry{
			Position: 3, Title: "Heuristic", Open: (*input).offerHeuristics,
			Detail: func(in *input) string {
				return cmp.Or(in.Problem.Heuristic.String(), "manhattan, or the strongest for a large IDA*")
			},
		},
		Use: obeyedBy(func(a slider.Algorithm) bool { return a.Informed }),
	},
	{Flag: valuesFlag, Use: obeyedBy(func(a slider.Algorithm) bool { return a.Informed })},
	{
		Flag: func(p *parser) flags.Flag {
			const usage = "A* and IDA* go by g + W*h: quicker, with a path at most W times the shortest"
			return flags.Kept("weight", "W", usage, slider.ParseWeight, &p.Problem.Weight)
		},
		Menu: menuEntry{
			Position: 8, Title: "Weight",
			Hint: "A* and IDA* go by f = g + W·h. A weight such as 2 or 1.5 is quicker, " +
				"and its path is at most W times the shortest. 1 is no weight.",
			Detail: func(in *input) string { return in.Problem.Weight.String() + ", on h in A* and IDA*" },
		},
		Use: obeyedBy(func(a slider.Algorithm) bool { return a.Weighs }),
	},
	{
		Flag: func(p *parser) flags.Flag {
			const usage = "DFS goes no deeper than D moves"
			return flags.Kept("depth-limit", "D", usage, slider.ParseDepthLimit, &p.Problem.DepthLimit)
		},
		Menu: menuEntry{
			Position: 9, Title: "Depth limit", Hint: "The most moves that DFS may make, such as 20, or none.",
			Detail: func(in *input) string { return in.Problem.DepthLimit.String() + ", for DFS" },
		},
		Use: obeyedBy(func(a slider.Algorithm) bool { return a.Limits }),
	},
	{
		Flag: func(p *parser) flags.Flag {
			const usage = "the order in which the gap tries its moves"
			return flags.Kept("order", "UDLR", usage, slider.ParseOrder, &p.Problem.Order)
		},
		Menu: menuEntry{
			Position: 4, Title: "Move order",
			Hint:   "The order in which the gap tries up, down, left and right, such as LRUD.",
			Detail: func(in *input) string { return in.Problem.Order.String() + ": the ways the gap tries" },
		},
	},
	{
		Flag: func(p *parser) flags.Flag {
			use := func(t slider.GoalTest) { p.Problem.GoalTest = t }
			return flags.Table("goal-test", "when BFS and DFS test for the goal", slider.GoalTests, use).
				WrittenBy(func() string { return flags.Unless(p.Problem.GoalTest, slider.OnExpand) })
		},
		Menu: menuEntry{
			Position: 5, Title: "Goal test",
			Detail: func(in *input) string { return "on " + in.Problem.GoalTest.String() + ", for BFS and DFS" },
		},
		Use: obeyedBy(func(a slider.Algorithm) bool { return a.GoalTests }),
	},
	{
		Flag: func(p *parser) flags.Flag { return place.SkipFlag(&p.Problem.Skip) },
		Menu: menuEntry{
			Position: 6, Title: "Skip", Detail: func(in *input) string { return place.AboutSkip(in.Problem.Skip) },
		},
		Use: func(r run) option.Use {
			return obeyedBy(func(a slider.Algorithm) bool { return a.Follows(r.skip) })(r)
		},
	},
	{
		Flag: func(p *parser) flags.Flag { return place.TiesFlag(&p.Problem.Ties) },
		Menu: menuEntry{
			Position: 7, Title: "Ties", Detail: func(in *input) string { return place.AboutTies(in.Problem.Ties) },
		},
		Use: obeyedBy(func(a slider.Algorithm) bool { return a.HasTies }),
	},
	{
		Flag: func(p *parser) flags.Flag {
			return place.ThreadsFlag("how many threads the pattern search uses", &p.Problem.Threads)
		},
		Use: func(r run) option.Use {
			return option.Use{Obeyed: r.tables, For: "the pattern heuristic, on a 4x4 board"}
		},
	},
	{Flag: func(p *parser) flags.Flag { return p.reader.MemoryFlag(&p.Problem.Memory) }},
}

func algorithmFlag(p *parser) flags.Flag {
	use := func(named []slider.Algorithm) {
		p.Algorithm = &named[0]
		p.Field.Algorithms = named
	}
	return place.NamesFlag(p.reader, "algorithm", "the search", slider.Algorithms, use).WrittenBy(func() string {
		switch {
		case p.reader.Place.Mode == place.Compare:
			return place.JoinNames(p.Field.Algorithms)
		case p.Algorithm != nil:
			return p.Algorithm.Name
		}
		return ""
	})
}

func heuristicFlag(p *parser) flags.Flag {
	use := func(named []slider.Heuristic) {
		p.Problem.Heuristic = named[0]
		p.Field.Heuristics = named
	}
	flag := place.NamesFlag(p.reader, "heuristic", "the guess of an informed search", withYours(), use)
	return flag.WrittenBy(func() string {
		names := p.Problem.Heuristic.String()
		if p.reader.Place.Mode == place.Compare {
			names = cmp.Or(place.JoinNames(p.Field.Heuristics), names)
		}
		return flags.Unless(names, slider.Yours.String()) // which its file implies
	})
}

func obeyedBy(obeys func(slider.Algorithm) bool) func(run) option.Use {
	return func(r run) option.Use { return option.Among(r.searches, slider.Algorithms, obeys) }
}

// uses says which options a command obeys that runs some searches.
func (p *parser) uses(searches ...slider.Algorithm) []option.Use {
	tables := slices.ContainsFunc(searches, p.mayUseTables)
	return options.Uses(p, run{searches: searches, skip: p.Problem.Skip, tables: tables})
}

func (p *parser) mayUseTables(a slider.Algorithm) bool {
	switch {
	case len(p.Field.Heuristics) > 0:
		return a.Informed && slices.ContainsFunc(p.Field.Heuristics, needsTables)
	case p.reader.File != "": // its boards are not read yet
		return a.Informed && a.Deepening
	}
	return needsTables(a.Waiting(p.Problem).Problem.Heuristic)
}
