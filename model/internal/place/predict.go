package place

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boardwalk/model/internal/flags"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views"
)

// Predict is the state of the questions in Trace mode.
type Predict struct {
	On bool
	// Ask is one kind of question, or Mixed. If it is empty, they are the fixed ones on the next step.
	Ask  search.Kind
	Seed uint64 // that Ask's questions vary with

	Asking   search.Kind // the kind that a mixed round has come to
	Choice   int         // from 1; 0 for none
	Answered bool

	Right, Asked int
	Missed       []views.Miss
	Retry        int  // the miss that has another try, from 1; 0 for none
	Over         bool // the round has ended, and its score is shown
}

// Mixed stands for every kind of question that a search has, in turn.
const Mixed search.Kind = "mixed"

func (r *Reader) predictFlags() []flags.Flag {
	p := &r.Place.Predict
	ask := kindFlag("ask", "in Trace, ask questions of this kind, which vary with --seed", &p.Ask, Mixed)
	asking := kindFlag("asking", "in a mixed round, the kind of the open question", &p.Asking)
	choice := flags.Number("choice", "C", "in Predict, the choice under the cursor, from 1", 1, search.MostChoices,
		func(n int64) { p.Choice = int(n) })
	retry := flags.Number("retry", "M", "in Predict, the missed question that has another try, from 1", 1, mostMissed,
		func(n int64) { p.Retry = int(n) })
	return []flags.Flag{
		flags.Switch("predict", "in Trace, ask what the search does next, the same for every seed", &p.On),
		ask,
		asking.Hidden(),
		choice.WrittenBy(func() string { return flags.Unless(p.Choice, p.impliedChoice()) }).Hidden(),
		flags.Switch("answered", "in Predict, that choice is given as the answer", &p.Answered).Hidden(),
		p.scoreFlag().Hidden(),
		p.missedFlag().Hidden(),
		retry.WrittenBy(func() string { return flags.Unless(p.Retry, 0) }).Hidden(),
		flags.Switch("round-over", "in Predict, show the score of the round", &p.Over).Hidden(),
	}
}

// kindFlag takes a kind of question, or one of some other words.
func kindFlag(name, usage string, target *search.Kind, others ...search.Kind) flags.Flag {
	kinds := append(search.EveryKind(), others...)
	pick := func(typed string) (search.Kind, error) { return search.Pick("kind of question", typed, kinds) }
	flag := flags.Parsed(name, "KIND", usage, pick, target).WrittenBy(func() string { return target.String() })
	flag.Choices = search.Names(kinds)
	return flag
}

// impliedChoice is the one that need not be named: none, or the first if it is given as the answer.
func (p *Predict) impliedChoice() int {
	if p.Answered {
		return 1
	}
	return 0
}

func (p *Predict) scoreFlag() flags.Flag {
	score := flags.Flag{Name: "score", Value: "R/A", Usage: "in Predict, the right answers and the questions asked"}
	score.Read = func(typed string) error {
		_, err := fmt.Sscanf(typed, "%d/%d", &p.Right, &p.Asked)
		if err != nil || p.Right < 0 || p.Right > p.Asked {
			return fmt.Errorf("%s is not a score; give the right answers out of all, such as 2/3", text.Quote(typed))
		}
		return nil
	}
	return score.WrittenBy(func() string { return flags.Unless(fmt.Sprintf("%d/%d", p.Right, p.Asked), "0/0") })
}

const (
	mostMissed = 1000
	mendedMark = ":mended"
)

func (p *Predict) missedFlag() flags.Flag {
	missed := flags.Flag{Name: "missed", Value: "STEP:KIND,…", Usage: "in Predict, the questions that were missed"}
	missed.Read = func(typed string) error {
		p.Missed = nil
		for item := range strings.SplitSeq(typed, ",") {
			item, mended := strings.CutSuffix(strings.TrimSpace(item), mendedMark)
			number, name, _ := strings.Cut(item, ":")
			step, err := strconv.ParseInt(number, 10, 64)
			if err != nil || step < 0 || !slices.Contains(search.EveryKind(), search.Kind(name)) {
				return fmt.Errorf("%s is not a question; give its step and its kind, such as 9:next", text.Quote(item))
			}
			p.Missed = append(p.Missed, views.Miss{Step: step, Kind: search.Kind(name), Mended: mended})
		}
		return nil
	}
	return missed.WrittenBy(func() string {
		items := make([]string, len(p.Missed))
		for i, miss := range p.Missed {
			items[i] = fmt.Sprint(miss.Step, ":", miss.Kind)
			if miss.Mended {
				items[i] += mendedMark
			}
		}
		return strings.Join(items, ",")
	})
}

// settlePredict follows the flags. It refuses a kind of question that the search does not have.
func (p *Place) settlePredict() error {
	predict := &p.Predict
	if predict.Retry > len(predict.Missed) {
		return fmt.Errorf("--retry: --missed lists only %s", text.Count(len(predict.Missed), "question"))
	}
	predict.Choice = max(predict.Choice, predict.impliedChoice())
	if predict.Ask == "" {
		return nil
	}
	predict.On = true
	predict.Seed = p.Seed
	kinds := p.Part.QuestionKinds()
	switch {
	case p.Mode != Trace:
		return errors.New("--ask works in Trace; add --mode trace")
	case len(kinds) == 0:
		return errors.New("--ask: there are no questions on a --log, or on an input that is settled without a search")
	case predict.Ask != Mixed && !slices.Contains(kinds, predict.Ask):
		return fmt.Errorf("--ask: this search has no question of the kind %s; use %s",
			predict.Ask, text.List(search.Names(append(kinds, Mixed)), "or"))
	}
	return nil
}
