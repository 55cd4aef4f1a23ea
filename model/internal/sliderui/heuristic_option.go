package sliderui

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"boardwalk/model/internal/flags"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

const valuesFlagName = "heuristic-file"

func valuesFlag(p *parser) flags.Flag {
	const usage = "use your own h, as boardwalk heuristic slider --save kept it"
	flag := flags.Text(valuesFlagName, "FILE", usage, &p.valuesFile).WrittenBy(func() string { return p.valuesFile })
	flag.ReadsFile = true
	return flag
}

// withYours is every heuristic that can be named.
func withYours() []slider.Heuristic { return append(slices.Clone(slider.Heuristics), slider.Yours) }

// heuristicsFor lists those that a problem can use.
func heuristicsFor(problem slider.Problem) []slider.Heuristic {
	if problem.Values == nil {
		return suitable(slider.Heuristics, problem.Start.Shape)
	}
	return suitable(withYours(), problem.Start.Shape)
}

var errNoValues = errors.New("the heuristic yours needs its values; give --" + valuesFlagName + " FILE")

// readValuesFile takes the file's h and its goal, unless others were named.
func (p *parser) readValuesFile() error {
	switch {
	case p.valuesFile == "" && slices.Contains(p.Field.Heuristics, slider.Yours):
		return errNoValues
	case p.valuesFile == "" || p.Problem.Values != nil:
		return nil
	case p.reader.ReadText == nil:
		const advice = "a deck reads no other file, so name a built-in heuristic, as in --heuristic manhattan"
		return fmt.Errorf("--%s works on the command line only; %s", valuesFlagName, advice)
	}
	contents, err := p.reader.ReadText(p.valuesFile)
	if err == nil {
		p.Problem.Values, err = readValues(contents)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", p.valuesFile, err)
	}
	p.Problem.Heuristic = cmp.Or(p.Problem.Heuristic, slider.Yours)
	goal := p.Problem.Values.Goal()
	p.goal = cmp.Or(p.goal, goalName(goal))
	if goal.Shape != slider.Classic {
		p.shape = cmp.Or(p.shape, goal.Shape)
	}
	return nil
}

// goalName is "last" for the usual goal, which a place then need not write.
func goalName(goal slider.Board) string {
	if usual, _ := (slider.Goal{}).For(goal.Shape); goal == usual {
		return slider.Goal{}.String()
	}
	return goal.String()
}

// checkValues returns an error if the saved values are about another goal.
func (s Setup) checkValues() error {
	values := s.Problem.Values
	if values == nil || values.Goal() == s.Problem.Goal {
		return nil
	}
	return fmt.Errorf("the values in %s were saved for the goal %s, and this one is %s",
		text.Quote(s.valuesFile), values.Goal(), s.Problem.Goal)
}

// dropUnsuitedValues goes back to the built-in heuristics if the goal has changed, and returns what to say of that.
func (in *input) dropUnsuitedValues() (notice string) {
	if in.checkValues() == nil {
		return ""
	}
	notice = fmt.Sprintf("Your h is only for the goal %s, so it is put aside.", in.Problem.Values.Goal().Spaced())
	in.valuesFile = ""
	in.Problem.Values = nil
	in.Field.Heuristics = nil
	if in.Problem.Heuristic == slider.Yours {
		in.Problem.Heuristic = 0
	}
	if _, err := ParseSearch(in.Versus, in.Problem); err != nil {
		in.Versus = ""
	}
	return notice
}
