package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/pflag"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// flagUse says whether a run obeys a flag that only some searches have a use for.
type flagUse struct {
	flag  string
	used  bool
	suits string // what the flag is for
}

// warnOfIgnored names each flag that was given and will change nothing. The command goes on.
func (s *session) warnOfIgnored(given *pflag.FlagSet, uses []flagUse) {
	for _, use := range uses {
		if given.Changed(use.flag) && !use.used {
			s.note(fmt.Sprintf("boardwalk: warning: --%s is ignored here; it is for %s", use.flag, use.suits))
		}
	}
}

// useAmong is the use of a flag that some rows of a table of searches obey.
func useAmong[A fmt.Stringer](flag string, running, table []A, obeys func(A) bool) flagUse {
	obeying := slices.DeleteFunc(slices.Clone(table), func(a A) bool { return !obeys(a) })
	return flagUse{
		flag:  flag,
		used:  slices.ContainsFunc(running, obeys),
		suits: "--algorithm " + text.List(search.Names(obeying), "or"),
	}
}

func (s *session) sliderUses(running ...slider.Algorithm) []flagUse {
	return []flagUse{
		useAmong("heuristic", running, slider.Algorithms, func(a slider.Algorithm) bool { return a.Informed }),
		useAmong("goal-test", running, slider.Algorithms, func(a slider.Algorithm) bool { return a.GoalTests }),
		useAmong("weight", running, slider.Algorithms, func(a slider.Algorithm) bool { return a.Weighs }),
		useAmong("depth-limit", running, slider.Algorithms, func(a slider.Algorithm) bool { return a.Limits }),
		{"threads", slices.ContainsFunc(running, s.mayUsePattern), "the pattern heuristic, on a 4x4 board"},
	}
}

func (s *session) mayUsePattern(a slider.Algorithm) bool {
	setup := s.place.Slider
	switch {
	case len(setup.Field.Heuristics) > 0:
		return a.Informed && slices.Contains(setup.Field.Heuristics, slider.Pattern)
	case s.reader.File != "": // its boards are not read yet
		return a.Informed && a.Deepening
	}
	return a.Waiting(setup.Problem).Problem.Heuristic == slider.Pattern
}

func (s *session) solveSliderUses() []flagUse {
	algorithm, _ := s.namedOrQuickest()
	return s.sliderUses(algorithm)
}

func (s *session) traceSliderUses() []flagUse { return s.sliderUses(s.place.Slider.Traced()) }

func (s *session) compareSliderUses() []flagUse {
	setup := s.place.Slider
	return s.sliderUses(setup.Field.Searches(setup.Problem.Start.Shape)...)
}

// localFlags are the flags that only a local search reads.
const localFlags = "start sideways restarts"

func queensUses(running ...queens.Algorithm) []flagUse {
	local := func(a queens.Algorithm) bool { return !a.Complete }
	takesStart := func(a queens.Algorithm) bool { return local(a) && a.Name != queens.SwapRepair.Name }
	climbs := func(a queens.Algorithm) bool { return a.Name == queens.HillClimbing.Name }
	return []flagUse{
		useAmong("seed", running, queens.Algorithms, local),
		useAmong("start", running, queens.Algorithms, takesStart),
		useAmong("sideways", running, queens.Algorithms, climbs),
		useAmong("restarts", running, queens.Algorithms, local),
	}
}

func (s *session) solveQueensUses() []flagUse {
	return append(queensUses(s.place.Queens.Algorithm),
		flagUse{"threads", s.jumpsByIndex(), "count queens, and a far jump with --at"},
		flagUse{"kernel", false, "count queens"})
}

func (s *session) traceQueensUses() []flagUse { return queensUses(s.place.Queens.Algorithm) }

func (s *session) compareQueensUses() []flagUse {
	return append(queensUses(s.place.Queens.Racers...), flagUse{"threads", s.place.Comparison.Trials > 0, "--trials"})
}
