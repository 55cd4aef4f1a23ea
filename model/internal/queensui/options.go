package queensui

import (
	"strings"

	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/option"
	"boardwalk/model/internal/place"
	"boardwalk/solver/queens"
	"boardwalk/solver/queens/count"
	"boardwalk/solver/text"
)

// run is what a command is about to do, which decides the options that it obeys.
type run struct {
	searches  []queens.Algorithm
	comparing bool
	threaded  bool // it runs trials, or builds an index
}

type menuEntry = option.Entry[*input]

// localFlags are the flags that only a local search reads.
const localFlags = "start sideways restarts"

var options = option.Table[*parser, *input, run]{
	{Flag: algorithmFlag},
	{Flag: func(p *parser) flags.Flag {
		return flags.Flag{
			Name: "fixed", Value: "SQUARES",
			Usage: `queens that stay where they are: "b4 d5", or "4,1 3,3" as row,column`,
			Read: func(typed string) error {
				p.fixed = append(p.fixed, typed)
				return nil
			},
			Write: func() string { return queens.Pairs(p.Problem.Fixed) },
		}
	}},
	{
		Flag: func(p *parser) flags.Flag {
			return place.ThreadsFlag("how many threads count, index or run trials", &p.Counting.Threads)
		},
		Use: func(r run) option.Use {
			if r.comparing {
				return option.Use{Obeyed: r.threaded, For: "--trials"}
			}
			return option.Use{Obeyed: r.threaded, For: "count queens, and a far jump with --at"}
		},
	},
	{
		Flag: func(p *parser) flags.Flag {
			use := func(k count.Kernel) { p.Counting.Kernel = k }
			return flags.Table("kernel", "the code that counts", count.Kernels, use)
		},
		Use: func(run) option.Use { return option.Use{For: "count queens"} },
	},
	{Flag: func(p *parser) flags.Flag {
		return flags.Switch("unique", "only one solution of each class", &p.Unique)
	}},
	{Flag: func(p *parser) flags.Flag { return p.reader.MemoryFlag(&p.Problem.Memory) }},
	{
		Flag: func(p *parser) flags.Flag {
			return flags.Flag{
				Name: "start", Value: "BOARD",
				Usage: "where a local search starts: random (the default), greedy or a board",
				Read: func(typed string) error {
					p.start = &typed
					return nil
				},
				Write: func() string { return flags.Unless(p.Start(), randomStart) },
			}
		},
		Menu: menuEntry{
			Position: 1, Title: "Start", Open: (*input).askStart,
			Detail: func(in *input) string { return text.Shorten(in.Start()) },
		},
		Use: obeyedBy(func(a queens.Algorithm) bool { return isLocal(a) && a.Name != queens.SwapRepair.Name }),
	},
	{
		Flag: func(p *parser) flags.Flag {
			return flags.Flag{
				Name: "sideways", Value: "K",
				Usage: "how many moves in a row hill climbing may make on a plateau (default 0)",
				Read:  p.SetSideways,
				Write: func() string { return flags.Unless(p.Problem.Sideways, 0) },
			}
		},
		Menu: menuEntry{
			Position: 2, Title: "Sideways", Question: "Sideways moves",
			Hint: "How many moves in a row hill climbing may make that leave h as it is, such as 100.",
			Detail: func(in *input) string {
				return text.Count(in.Problem.Sideways, "move") + " in a row, in hill climbing"
			},
		},
		Use: obeyedBy(func(a queens.Algorithm) bool { return a.Name == queens.HillClimbing.Name }),
	},
	{
		Flag: func(p *parser) flags.Flag {
			return flags.Flag{
				Name: "restarts", Value: "R",
				Usage: "how often a local search may begin again (default " + untilSolved + ")",
				Read:  p.SetRestarts,
				Write: func() string { return flags.Unless(p.Restarts(), untilSolved) },
			}
		},
		Menu: menuEntry{
			Position: 3, Title: "Restarts",
			Hint:   `How often a local search may begin again: 0 for never, or "until solved".`,
			Detail: func(in *input) string { return strings.ReplaceAll(in.Restarts(), "-", " ") },
		},
		Use: obeyedBy(isLocal),
	},
}

func algorithmFlag(p *parser) flags.Flag {
	use := func(named []queens.Algorithm) {
		p.Algorithm = named[0]
		p.Racers = named
	}
	return place.NamesFlag(p.reader, "algorithm", "the search", queens.Algorithms, use).WrittenBy(func() string {
		if p.reader.Place.Mode == place.Compare {
			return flags.Unless(place.JoinNames(p.Racers), place.JoinNames(queens.Racers()))
		}
		return flags.Unless(p.Algorithm.Name, queens.Backtracking.Name)
	})
}

func isLocal(a queens.Algorithm) bool { return !a.Complete }

func obeyedBy(obeys func(queens.Algorithm) bool) func(run) option.Use {
	return func(r run) option.Use { return option.Among(r.searches, queens.Algorithms, obeys) }
}

// uses adds --seed, which every puzzle has, to the puzzle's own options.
func (p *parser) uses(r run) []option.Use {
	seed := obeyedBy(isLocal)(r)
	seed.Flag = p.reader.SeedFlag().Name
	return append([]option.Use{seed}, options.Uses(p, r)...)
}
