// Package flags defines a flag once: how it is read, how it is written back, and what the help says.
package flags

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// Flag is one flag, which is added to each command that it suits.
type Flag struct {
	Name, Usage string
	Value       string   // what the help calls its value
	Choices     []string // for the shell to complete
	Read        func(typed string) error
	Write       func() string // the value that would be read back; "" for the default
	On          *bool         // of a switch, which has no Read or Write
	ReadsFile   bool          // so that it has no place in a deck
	hidden      bool
}

// Set makes a Flag a pflag.Value, with String and Type.
func (f Flag) Set(typed string) error { return f.Read(Unescape(typed)) }
func (f Flag) String() string         { return "" }

// Type is what the help calls the value.
func (f Flag) Type() string { return f.Value }

// WrittenBy gives the flag its Write.
func (f Flag) WrittenBy(write func() string) Flag {
	f.Write = write
	return f
}

// Hidden leaves a flag out of the help, because the app writes it to reopen a screen but nobody would type it.
func (f Flag) Hidden() Flag {
	f.hidden = true
	return f
}

// Words writes the flag as it would be typed, or nothing if it has its default.
func (f Flag) Words() []string {
	switch {
	case f.On != nil && *f.On:
		return []string{"--" + f.Name}
	case f.Write != nil && f.Write() != "":
		return []string{"--" + f.Name, f.Write()}
	}
	return nil
}

// AddTo gives the flag to a command.
func (f Flag) AddTo(command *cobra.Command) { f.add(command.Flags()) }

// AddToAll gives the flag to a command and to all below it.
func (f Flag) AddToAll(command *cobra.Command) { f.add(command.PersistentFlags()) }

func (f Flag) add(set *pflag.FlagSet) {
	f.Define(set)
	set.Lookup(f.Name).Hidden = f.hidden
}

// Define puts the flag into a set.
func (f Flag) Define(set *pflag.FlagSet) {
	switch {
	case f.On != nil:
		set.BoolVar(f.On, f.Name, false, f.Usage)
	case f.Choices != nil:
		set.Var(f, f.Name, f.Usage+": "+text.List(f.Choices, "or"))
	default:
		set.Var(f, f.Name, f.Usage)
	}
}

// Explain words an error of parsing. Help is the command that lists the flags.
func Explain(err error, help string) error {
	return ExplainAs(err, help, "input that starts with - goes after --")
}

// ExplainAs is Explain with other advice on a flag that is not known.
func ExplainAs(err error, help, advice string) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return fmt.Errorf("--%s: %w", invalid.GetFlag().Name, invalid.Unwrap())
	}
	return fmt.Errorf("%w; %s --help lists the flags, and %s", err, help, advice)
}

// Switch is a flag without a value.
func Switch(name, usage string, on *bool) Flag { return Flag{Name: name, Usage: usage, On: on} }

// Text is a flag whose value is kept as it was typed.
func Text(name, value, usage string, target *string) Flag {
	return Flag{Name: name, Value: value, Usage: usage, Read: func(typed string) error {
		*target = typed
		return nil
	}}
}

// Parsed is a flag whose value has a parser of its own.
func Parsed[T comparable](name, value, usage string, parse func(string) (T, error), target *T) Flag {
	return Flag{Name: name, Value: value, Usage: usage, Read: func(typed string) (err error) {
		*target, err = parse(typed)
		return err
	}}
}

// Kept is a Parsed flag that is also written back, unless its value is the zero one.
func Kept[T comparable](name, value, usage string, parse func(string) (T, error), target *T) Flag {
	var standard T
	return Parsed(name, value, usage, parse, target).WrittenBy(func() string { return Unless(*target, standard) })
}

// Table is a flag that names one row of a table.
func Table[T fmt.Stringer](name, usage string, table []T, use func(T)) Flag {
	return Flag{Name: name, Usage: usage, Value: "NAME", Choices: search.Names(table), Read: func(typed string) error {
		row, err := search.Pick(strings.ReplaceAll(name, "-", " "), typed, table)
		if err == nil {
			use(row)
		}
		return err
	}}
}

// List is a flag that names several rows of a table.
func List[T fmt.Stringer](name, usage string, table []T, use func([]T)) Flag {
	var rows []T
	one := Table(name, usage, table, func(row T) { rows = append(rows, row) })
	list := one
	list.Read = func(typed string) error {
		for each := range strings.SplitSeq(strings.Trim(typed, ", "), ",") {
			if err := one.Read(each); err != nil {
				return err
			}
		}
		use(rows)
		return nil
	}
	return list
}

type word string

func (w word) String() string { return string(w) }

// Word is a flag that takes one of a few words.
func Word(name, usage string, target *string, choices ...string) Flag {
	table := make([]word, len(choices))
	for i, choice := range choices {
		table[i] = word(choice)
	}
	f := Table(name, usage, table, func(w word) { *target = string(w) })
	return f.WrittenBy(func() string { return *target })
}

// Number is a flag that takes a whole number from least to most.
func Number(name, value, usage string, least, most int64, use func(int64)) Flag {
	return Flag{Name: name, Usage: usage, Value: value, Read: func(typed string) error {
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

// IfSet writes an optional value, if there is one.
func IfSet[T comparable](value *T) string {
	if value == nil {
		return ""
	}
	return fmt.Sprint(*value)
}

// Unless writes a value, unless it is the default.
func Unless[T comparable](value, standard T) string {
	if value == standard {
		return ""
	}
	return fmt.Sprint(value)
}
