package cli

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"regexp"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// options are the flags that are not part of a puzzle's setup.
type options struct {
	json, labels bool
	format       string
	at           *big.Int
	limit        int64 // 0 for none
	seed         *uint64
	theme        string
	file, goal   string
	fixed        []string
	shape        slider.Shape
	depth        *int
	several      string // a flag that was given more than one name
}

// flag is one flag, defined once and added to each command that it suits.
type flag struct {
	name, usage string
	value       string   // what the help calls its value; "" for a switch
	choices     []string // for the shell to complete
	set         func(typed string) error
	on          *bool
}

func (f flag) String() string         { return "" }
func (f flag) Type() string           { return f.value }
func (f flag) Set(typed string) error { return f.set(unshield(typed)) }

func (f flag) addTo(command *cobra.Command)    { f.add(command, command.Flags()) }
func (f flag) addToAll(command *cobra.Command) { f.add(command, command.PersistentFlags()) }

func (f flag) add(command *cobra.Command, set *pflag.FlagSet) {
	if f.on != nil {
		set.BoolVar(f.on, f.name, false, f.usage)
		return
	}
	if f.choices == nil {
		set.Var(f, f.name, f.usage)
		return
	}
	set.Var(f, f.name, f.usage+": "+text.List(f.choices, "or"))
	// Registering fails only for a flag that is missing or doubled.
	_ = command.RegisterFlagCompletionFunc(f.name, cobra.FixedCompletions(f.choices, cobra.ShellCompDirectiveNoFileComp))
}

func tableFlag[T fmt.Stringer](name, usage string, table []T, use func(T)) flag {
	return flag{name: name, usage: usage, value: "NAME", choices: search.Names(table), set: func(typed string) error {
		row, err := search.Pick(strings.ReplaceAll(name, "-", " "), typed, table)
		if err == nil {
			use(row)
		}
		return err
	}}
}

// listFlag is a tableFlag that takes several names, for a comparison.
func listFlag[T fmt.Stringer](s *session, name, usage string, table []T, use func([]T)) flag {
	var rows []T
	f := tableFlag(name, usage, table, func(row T) { rows = append(rows, row) })
	one := f.set
	f.set = func(typed string) error {
		for each := range strings.SplitSeq(strings.Trim(typed, ", "), ",") {
			if err := one(each); err != nil {
				return err
			}
		}
		if use(rows); len(rows) > 1 {
			s.several = name
		}
		return nil
	}
	return f
}

func threadsFlag(usage string, target *int) flag {
	return numberFlag("threads", "T", usage+" (default: one for each core)", 1, 1024, func(n int64) { *target = int(n) })
}

type word string

func (w word) String() string { return string(w) }

func wordFlag(name, usage string, target *string, choices ...word) flag {
	return tableFlag(name, usage, choices, func(w word) { *target = string(w) })
}

func numberFlag(name, value, usage string, least, most int64, use func(int64)) flag {
	return flag{name: name, usage: usage, value: value, set: func(typed string) error {
		n, err := text.ParseWhole(typed, least, most)
		switch {
		case err == nil:
			use(n)
			return nil
		case most == math.MaxInt64:
			return fmt.Errorf("%w; give a whole number from %d up, such as 10", err, least)
		}
		return fmt.Errorf("%w; give a whole number from %d to %s, such as %d", err, least, text.Number(most), least+1)
	}}
}

func (s *session) jsonFlag() flag {
	return flag{name: "json", usage: "print one JSON object a line", on: &s.json}
}

func (s *session) formatFlag(choices ...word) flag {
	return wordFlag("format", "how to print", &s.format, choices...)
}

func (s *session) limitFlag(usage string) flag {
	return numberFlag("limit", "M", usage, 1, math.MaxInt64, func(n int64) { s.limit = n })
}

func (s *session) atFlag(usage string) flag {
	return flag{name: "at", usage: usage, value: "K", set: func(typed string) (err error) {
		if s.at, err = text.ParseBig(typed); err == nil && s.at.Sign() <= 0 {
			err = fmt.Errorf("%s is too small", text.Shorten(s.at.String()))
		}
		if err != nil {
			return fmt.Errorf("%w; items count from 1, as in --at 10", err)
		}
		return nil
	}}
}

func (s *session) seedFlag() flag {
	return numberFlag("seed", "S", "fix everything random", 0, math.MaxInt64, func(n int64) { s.seed = new(uint64(n)) })
}

// seedInUse is --seed, or else a fresh one that is short enough to pass on.
func (s *session) seedInUse() uint64 {
	if s.seed == nil {
		s.seed = new(rand.Uint64N(1_000_000))
	}
	return *s.seed
}

func memoryFlag(target *int64) flag {
	return flag{name: "memory", value: "SIZE", usage: "a search's memory limit, such as 200MiB (default 1GiB)", set: func(typed string) error {
		bytes, err := humanize.ParseBytes(strings.TrimSpace(text.Plain(typed)))
		if err != nil || bytes < 1<<10 || bytes > 1<<50 {
			return fmt.Errorf("%s is not a usable amount of memory; give 1KiB or more, such as 200MiB", text.Quote(typed))
		}
		*target = int64(bytes)
		return nil
	}}
}

func explainFlagError(command *cobra.Command, err error) error {
	if invalid := (*pflag.InvalidValueError)(nil); errors.As(err, &invalid) {
		return fmt.Errorf("--%s: %w", invalid.GetFlag().Name, invalid.Unwrap())
	}
	return fmt.Errorf("%w; %s --help lists the flags, and input that starts with - goes after --", err, command.CommandPath())
}

// shield marks an argument such as -3 as a value, not a flag. No real argument can hold it.
const shield = "\x00"

var negative = regexp.MustCompile(`^-[\d.]`)

func shieldNegatives(args []string) []string {
	shielded := make([]string, len(args))
	for i, arg := range args {
		if shielded[i] = arg; negative.MatchString(arg) {
			shielded[i] = shield + arg
		}
	}
	return shielded
}

func unshield(s string) string { return strings.ReplaceAll(s, shield, "") }
