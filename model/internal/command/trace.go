package command

import (
	"errors"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

// Trace prints the steps of a search.
func Trace[P any, S search.State](s *Session, algorithm search.Algorithm[P, S], problem P) error {
	format, err := s.OutputFormat()
	if err != nil {
		return err
	}
	wanted := s.Selection()
	last, outcome := algorithm.Trace(problem, wanted.First, func(frame search.Frame[S]) bool {
		if !wanted.Has(frame.Step) {
			s.Progress("step " + text.Number(frame.Step))
			return true
		}
		step := plain.Step{
			Number:   frame.Step,
			Action:   algorithm.Steps[frame.Action].Name,
			Text:     algorithm.Say(frame),
			Counters: frame.State.Counters(),
		}
		if frame.Step == wanted.First {
			s.Print(step.Heading(format))
		}
		s.Print(step.Row(format))
		return frame.Step < wanted.Last && s.Ctx.Err() == nil
	})
	if outcome == search.Limit {
		const advice = "raise --memory, or use --algorithm idastar"
		return failure{errors.New("limit reached: the search filled its memory; " + advice)}
	}
	return s.CheckAt(last, "step")
}
