package routeui

import (
	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/option"
	"boardwalk/model/internal/place"
	"boardwalk/solver/route"
	"boardwalk/solver/statespace"
)

type (
	menuEntry = option.Entry[*input]
	run       = []statespace.Algorithm
)

var options = option.Table[*parser, *input, run]{
	{Flag: func(p *parser) flags.Flag {
		return flags.Text("file", "FILE", "read the map from a file, or - for standard input", &p.reader.File).
			WrittenBy(func() string { return p.source.file })
	}},
	{
		Flag: func(p *parser) flags.Flag {
			return flags.Text("start", "NODE", "where to start: a node, or a square as row,column", &p.typed.Start).
				WrittenBy(func() string { return p.source.Start })
		},
		Menu: menuEntry{
			Position: 1, Title: "Start", Open: (*input).askStart,
			Detail: func(in *input) string { return in.Map.Name(in.Map.Start()) },
		},
	},
	{
		Flag: func(p *parser) flags.Flag {
			return flags.Text("goal", "NODES", "where to end: one node or square, or several", &p.typed.Goals).
				WrittenBy(func() string { return p.source.Goals })
		},
		Menu: menuEntry{Position: 2, Title: "Goal", Open: (*input).askGoals, Detail: (*input).goalsDetail},
	},
	{Flag: func(p *parser) flags.Flag {
		p.typed.Directed = p.source.Directed
		return flags.Switch("directed", "a spreadsheet's rows go one way only", &p.typed.Directed)
	}},
	{
		Flag: func(p *parser) flags.Flag {
			p.typed.Diagonal = p.source.Diagonal
			return flags.Switch("diagonal", "on a grid, allow diagonal moves, which cost √2", &p.typed.Diagonal)
		},
		Menu: menuEntry{
			Position: 8, Title: "Diagonals", Open: (*input).toggleDiagonals, Detail: (*input).diagonalsDetail,
		},
	},
	{Flag: func(p *parser) flags.Flag {
		use := func(n int64) { p.nodes = int(n) }
		const usage = "the size of a random graph (default 8)"
		return flags.Number("nodes", "N", usage, route.LeastNodes, route.MostNodes, use)
	}},
	{Flag: algorithmFlag},
	{
		Flag: func(p *parser) flags.Flag {
			use := func(h route.Heuristic) { p.Heuristic = h }
			return flags.Table("heuristic", "the guess of an informed search", route.Heuristics, use).
				WrittenBy(func() string { return p.Heuristic.String() })
		},
		Menu: menuEntry{
			Position: 3, Title: "Heuristic", Open: (*input).offerHeuristics,
			Detail: func(in *input) string { return in.Heuristic.On(in.Map).String() },
		},
		Use: obeyedBy(func(a statespace.Algorithm) bool { return a.Informed }),
	},
	{
		Flag: func(p *parser) flags.Flag {
			return flags.Kept("weight", "W", "A* and IDA* go by g + W*h", statespace.ParseWeight, &p.Rules.Weight)
		},
		Menu: menuEntry{
			Position: 7, Title: "Weight",
			Hint:   "A* and IDA* go by f = g + W·h. Give a number such as 2 or 1.5; 1 is no weight.",
			Detail: func(in *input) string { return in.Rules.Weight.String() + ", on h in A* and IDA*" },
		},
		Use: obeyedBy(func(a statespace.Algorithm) bool { return a.Weighs }),
	},
	{
		Flag: func(p *parser) flags.Flag { return place.SkipFlag(&p.Rules.Skip) },
		Menu: menuEntry{
			Position: 4, Title: "Skip", Detail: func(in *input) string { return place.AboutSkip(in.Rules.Skip) },
		},
	},
	{
		Flag: func(p *parser) flags.Flag {
			const usage = "the order of neighbours: alphabetical or given in a graph, UDLR or another in a grid"
			return flags.Kept("order", "ORDER", usage, route.ParseOrder, &p.Order)
		},
		Menu: menuEntry{
			Position: 5, Title: "Order",
			Hint: "The order in which neighbours are tried: " +
				"alphabetical or given in a graph, such as LRUD in a grid.",
			Detail: func(in *input) string { return in.Order.On(in.Map) + ": how neighbours are tried" },
		},
	},
	{
		Flag: func(p *parser) flags.Flag { return place.TiesFlag(&p.Rules.Ties) },
		Menu: menuEntry{
			Position: 6, Title: "Ties", Detail: func(in *input) string { return place.AboutTies(in.Rules.Ties) },
		},
		Use: obeyedBy(func(a statespace.Algorithm) bool { return a.HasTies }),
	},
	{Flag: func(p *parser) flags.Flag { return p.reader.MemoryFlag(&p.Memory) }},
}

func algorithmFlag(p *parser) flags.Flag {
	use := func(named []statespace.Algorithm) {
		p.algorithm = named[0]
		p.field = named
	}
	flag := place.NamesFlag(p.reader, "algorithm", "the search (default astar)", statespace.Algorithms, use)
	return flag.WrittenBy(func() string {
		if p.reader.Place.Mode == place.Compare {
			return place.JoinNames(p.field)
		}
		return flags.Unless(p.algorithm.Name, statespace.AStar.Name)
	})
}

func obeyedBy(obeys func(statespace.Algorithm) bool) func(run) option.Use {
	return func(r run) option.Use { return option.Among(r, statespace.Algorithms, obeys) }
}
