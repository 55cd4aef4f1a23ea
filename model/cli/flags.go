package cli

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
	json, labels bool
	format       string
	encoding     string
	at           *big.Int
	limit        int64 // 0 for none
}

func (o *options) jsonFlag() flags.Flag {
	return flags.Switch("json", "print one JSON object a line", &o.json)
}

func (o *options) labelsFlag() flags.Flag {
	return flags.Switch("labels", "print the m[...] lines in place of the boards", &o.labels)
}

func (o *options) formatFlag(choices ...string) flags.Flag {
	return flags.Word("format", "how to print", &o.format, choices...)
}

func (o *options) limitFlag(usage string) flags.Flag {
	return o.limitFlagUpTo(math.MaxInt64, usage)
}

func (o *options) limitFlagUpTo(most int64, usage string) flags.Flag {
	return flags.Number("limit", "M", usage, 1, most, func(n int64) { o.limit = n })
}

func (o *options) encodingFlag() flags.Flag {
	const usage = "how the files are encoded, such as windows-1252 (default: UTF-8)"
	return flags.Flag{Name: "encoding", Value: "NAME", Usage: usage, Read: func(name string) error {
		o.encoding = name
		return text.CheckEncoding(name)
	}}
}

func (o *options) atFlag(usage string) flags.Flag {
	return flags.Flag{Name: "at", Value: "K", Usage: usage, Read: func(typed string) error {
		at, err := text.ParseBig(typed)
		if err == nil && at.Sign() <= 0 {
			err = fmt.Errorf("%s is too small", text.Shorten(at.String()))
		}
		if err != nil {
			return fmt.Errorf("%w; items count from 1, as in --at 10", err)
		}
		o.at = at
		return nil
	}}
}

// outputFormat settles --format and --json, which cannot both be obeyed.
func (s *session) outputFormat() (string, error) {
	switch {
	case s.json && s.format != "":
		return "", errors.New("give --json or --format, not both")
	case s.json:
		return "json", nil
	}
	return cmp.Or(s.format, "text"), nil
}
