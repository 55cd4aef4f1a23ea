package cli

import (
	"fmt"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// selection is the part of a sequence that --at and --limit ask for.
type selection struct{ first, last int64 }

var everything = selection{first: 1, last: search.End}

func (o options) selection() selection {
	s := everything
	if o.at != nil {
		s.first = search.End
		if o.at.IsInt64() {
			s.first = o.at.Int64()
		}
		s.last = s.first
	}
	if o.limit > 0 {
		s.last = s.first + min(o.limit-1, search.End-s.first)
	}
	return s
}

func (s selection) has(n int64) bool { return n >= s.first && n <= s.last }

// checkAt returns an error if --at is beyond the last of count items.
func (o options) checkAt(count int64, noun string) error {
	if o.selection().first <= count || o.at == nil {
		return nil
	}
	return o.errPastEnd(text.Count(count, noun))
}

func (o options) errPastEnd(total string) error {
	return fmt.Errorf("--at %s is past the end: the total is %s", text.Shorten(o.at.String()), total)
}

// summarise ends a listing in text. One that was cut short must not claim a total.
func (s *session) summarise(shown int64, whole bool, total string) {
	switch {
	case s.json || s.at != nil:
	case whole:
		s.print(total)
	default:
		s.print(fmt.Sprintf("Stopped after %d, as --limit asks.\n", shown))
	}
}
