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

// object builds one line of JSON, with its fields in the order given. A struct
// cannot do that for counters, whose names come from the algorithm.
type object struct{ out []byte }

// raw adds a field whose value is already JSON.
func (o *object) raw(name, value string) *object {
	opening := byte(',')
	if len(o.out) == 0 {
		opening = '{'
	}
	o.out = append(o.out, opening)
	o.out = strconv.AppendQuote(o.out, name)
	o.out = append(o.out, ':')
	o.out = append(o.out, value...)
	return o
}

// null adds a field that has no value.
func (o *object) null(name string) *object { return o.raw(name, "null") }

// int adds a whole number.
func (o *object) int(name string, value int64) *object {
	return o.raw(name, strconv.FormatInt(value, 10))
}

// text adds a string.
func (o *object) text(name, value string) *object { return encoded(o, name, value) }

// ints adds an array of numbers.
func (o *object) ints(name string, values []int) *object { return encoded(o, name, values) }

// counters adds a field for each counter.
func (o *object) counters(counters []search.Counter) *object {
	for _, counter := range counters {
		o.int(counter.Name, counter.Value)
	}
	return o
}

// seconds adds the time that something took.
func (o *object) seconds(d time.Duration) *object { return encoded(o, "seconds", d.Seconds()) }

// encodable is the types that always encode.
type encodable interface {
	string | float64 | []int | [][]int | []*int | []int64 | []string
}

func encoded[T encodable](o *object, name string, value T) *object { return o.raw(name, toJSON(value)) }

func toJSON[T encodable](value T) string {
	raw, _ := json.Marshal(value)
	return escaped(string(raw))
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

func (o *object) String() string { return string(o.out) + "}\n" }
