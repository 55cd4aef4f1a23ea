package command

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/big"

	"boardwalk/model/internal/flags"
	"boardwalk/solver/text"
)

// options are the flags that say what a command reads and prints, and are no part of a place.
type options struct {
	JSON     bool
	format   string
	encoding string
	At       *big.Int
	Limit    int64 // 0 for none
}

func (o *options) JSONFlag() flags.Flag {
	return flags.Switch("json", "print one JSON object a line", &o.JSON)
}

func (o *options) FormatFlag(choices ...string) flags.Flag {
	return flags.Word("format", "how to print", &o.format, choices...)
}

func (o *options) LimitFlag(usage string) flags.Flag {
	return o.LimitFlagUpTo(math.MaxInt64, usage)
}

func (o *options) LimitFlagUpTo(most int64, usage string) flags.Flag {
	return flags.Number("limit", "M", usage, 1, most, func(n int64) { o.Limit = n })
}

func (o *options) EncodingFlag() flags.Flag {
	const usage = "how the files are encoded, such as windows-1252 (default: UTF-8)"
	return flags.Flag{Name: "encoding", Value: "NAME", Usage: usage, Read: func(name string) error {
		o.encoding = name
		return text.CheckEncoding(name)
	}}
}

func (o *options) AtFlag(usage string) flags.Flag {
	return flags.Flag{Name: "at", Value: "K", Usage: usage, Read: func(typed string) error {
		at, err := text.ParseBig(typed)
		if err == nil && at.Sign() <= 0 {
			err = fmt.Errorf("%s is too small", text.Shorten(at.String()))
		}
		if err != nil {
			return fmt.Errorf("%w; items count from 1, as in --at 10", err)
		}
		o.At = at
		return nil
	}}
}

// OutputFormat settles --format and --json, which cannot both be obeyed.
func (s *Session) OutputFormat() (string, error) {
	switch {
	case s.JSON && s.format != "":
		return "", errors.New("give --json or --format, not both")
	case s.JSON:
		return "json", nil
	}
	return cmp.Or(s.format, "text"), nil
}

// ItemLimitFlag is --limit for a command that prints a sequence.
func (o *options) ItemLimitFlag() flags.Flag { return o.LimitFlag("stop after M items") }

// ListingFlags are --at and --limit for a command that lists solutions.
func (o *options) ListingFlags() []flags.Flag {
	return []flags.Flag{o.AtFlag("print only item K, from 1"), o.ItemLimitFlag()}
}
