package mark

import (
	"fmt"
	"iter"
	"math/big"

	"boardwalk/solver/text"
)

// answerSet compares the answers of a file with the true ones, in any order.
type answerSet struct {
	findings
	noun    string
	byClass bool
	seen    map[string]int // the line of each key: an answer, or its class
}

func newAnswerSet(noun string, byClass bool) *answerSet {
	return &answerSet{noun: noun, byClass: byClass, seen: map[string]int{}}
}

// add takes a valid answer.
func (s *answerSet) add(line int, shown, key string) {
	switch first, repeated := s.seen[key]; {
	case !repeated:
		s.seen[key] = line
	case s.byClass:
		s.fault(line, fmt.Sprintf("%s is repeated: its class is already on line %d", shown, first))
	default:
		s.fault(line, fmt.Sprintf("%s is repeated from line %d", shown, first))
	}
}

func (s *answerSet) invalid(line int, shown, why string) { s.fault(line, shown+" is invalid: "+why) }

// finish names the first of the true answers that was not seen. They come as a key and its wording.
func (s *answerSet) finish(total *big.Int, truth iter.Seq2[string, string]) Report {
	missing := new(big.Int).Sub(total, big.NewInt(int64(len(s.seen))))
	if missing.Sign() <= 0 {
		return s.report()
	}
	for key, shown := range truth {
		if _, ok := s.seen[key]; ok {
			continue
		}
		if s.byClass {
			shown = "the class of " + shown
		}
		s.fault(wholeFile, fmt.Sprintf("%s is missing (%s of the %s %ss found)",
			shown, text.Number(len(s.seen)), text.Shorten(text.BigNumber(total)), s.noun))
		break
	}
	return s.report()
}

// withoutAnswers marks a file in which no answer was found.
func withoutAnswers(contents, noun, example string, total int64) Report {
	for l := range linesOf(contents) {
		if !noneClaim.in(l.whole) {
			continue
		}
		var f findings
		if total > 0 {
			missing := text.Count(total, noun) + " are"
			if total == 1 {
				missing = "1 " + noun + " is"
			}
			f.fault(l.number, fmt.Sprintf("it says that there is none, but %s missing", missing))
		}
		return f.report()
	}
	return Unread(fmt.Sprintf("no %s was found in it, such as %s, and no claim that there is none", noun, example))
}
