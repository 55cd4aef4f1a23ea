package cli

import (
	"errors"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

func trace[P any, S search.State](s *session, algorithm search.Algorithm[P, S], problem P) error {
	format, err := s.outputFormat()
	if err != nil {
		return err
	}
	wanted := s.selection()
	last, outcome := algorithm.Trace(problem, wanted.first, func(frame search.Frame[S]) bool {
		if !wanted.has(frame.Step) {
			s.progress("step " + text.Number(frame.Step))
			return true
		}
		step := plain.Step{
			Number:   frame.Step,
			Action:   algorithm.Steps[frame.Action].Name,
			Text:     algorithm.Say(frame),
			Counters: frame.State.Counters(),
		}
		if frame.Step == wanted.first {
			s.print(step.Heading(format))
		}
		s.print(step.Row(format))
		return frame.Step < wanted.last && s.ctx.Err() == nil
	})
	if outcome == search.Limit {
		const advice = "raise --memory, or use --algorithm idastar"
		return failure{errors.New("limit reached: the search filled its memory; " + advice)}
	}
	return s.checkAt(last, "step")
}
