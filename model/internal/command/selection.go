package command

import (
	"fmt"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// Selection is the part of a sequence that --at and --limit ask for.
type Selection struct{ First, Last int64 }

// Everything selects the whole sequence.
var Everything = Selection{First: 1, Last: search.End}

func (o options) Selection() Selection {
	s := Everything
	if o.At != nil {
		s.First = search.End
		if o.At.IsInt64() {
			s.First = o.At.Int64()
		}
		s.Last = s.First
	}
	if o.Limit > 0 {
		s.Last = s.First + min(o.Limit-1, search.End-s.First)
	}
	return s
}

// Has reports whether item n is selected.
func (s Selection) Has(n int64) bool { return n >= s.First && n <= s.Last }

// CheckAt returns an error if --at is beyond the last of count items.
func (o options) CheckAt(count int64, noun string) error {
	if o.Selection().First <= count || o.At == nil {
		return nil
	}
	return o.ErrPastEnd(text.Count(count, noun))
}

func (o options) ErrPastEnd(total string) error {
	return fmt.Errorf("--at %s is past the end: the total is %s", text.Shorten(o.At.String()), total)
}

// Summarise ends a listing in text. One that was cut short must not claim a total.
func (s *Session) Summarise(shown int64, whole bool, total string) {
	switch {
	case s.JSON || s.At != nil:
	case whole:
		s.Print(total)
	default:
		s.Print(fmt.Sprintf("Stopped after %d, as --limit asks.\n", shown))
	}
}
