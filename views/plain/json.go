// Package plain writes results as text and JSON, for the commands and the line menus.
package plain

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// Object builds one line of JSON, with its fields in the order given. A struct
// cannot do that for counters, whose names come from the algorithm.
type Object struct{ out []byte }

// Raw adds a field whose value is already JSON.
func (o *Object) Raw(name, value string) *Object {
	opening := byte(',')
	if len(o.out) == 0 {
		opening = '{'
	}
	o.out = append(append(strconv.AppendQuote(append(o.out, opening), name), ':'), value...)
	return o
}

// Null adds a field that has no value.
func (o *Object) Null(name string) *Object { return o.Raw(name, "null") }

// Int adds a whole number.
func (o *Object) Int(name string, value int64) *Object {
	return o.Raw(name, strconv.FormatInt(value, 10))
}

// Text adds a string.
func (o *Object) Text(name, value string) *Object { return encoded(o, name, value) }

// Ints adds an array of numbers.
func (o *Object) Ints(name string, values []int) *Object { return encoded(o, name, values) }

// Counters adds a field for each counter.
func (o *Object) Counters(counters []search.Counter) *Object {
	for _, counter := range counters {
		o.Int(counter.Name, counter.Value)
	}
	return o
}

// Seconds adds the time that something took.
func (o *Object) Seconds(d time.Duration) *Object { return encoded(o, "seconds", d.Seconds()) }

func encoded[T string | float64 | []int | []int64 | []string](o *Object, name string, value T) *Object {
	raw, _ := json.Marshal(value) // these types always encode
	return o.Raw(name, escaped(string(raw)))
}

// escaped spells out the characters that JSON allows as they are, but a terminal would act on.
func escaped(raw string) string {
	if !strings.ContainsFunc(raw, text.Unsafe) {
		return raw
	}
	var out strings.Builder
	for _, r := range raw {
		if text.Unsafe(r) {
			fmt.Fprintf(&out, `\u%04x`, r)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

func (o *Object) String() string { return string(o.out) + "}\n" }
