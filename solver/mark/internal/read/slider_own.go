package read

import (
	"fmt"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// readObject reads a line of boardwalk's own JSON.
func (f *sliderFile) readObject(number int, o ownJSON) {
	f.Take(number, number)
	a := f.nextAttempt()
	if algorithm, err := search.Pick("algorithm", o.Algorithm, slider.Algorithms); err == nil {
		a.Algorithm = &algorithm
	}
	if start, err := slider.Parse(fmt.Sprint(o.Start), f.problem.Start.Shape); err == nil {
		a.Start = start
	}
	if o.Depth != nil {
		a.Lengths = []Claim{{Line: number, Value: *o.Depth, Measure: Moves}}
	}
	if o.Expanded != nil {
		a.Counts = []Claim{{Line: number, Value: *o.Expanded, Measure: Nodes}}
	}
	switch {
	case o.Moves != nil:
		a.EmptyPathLine = number
		f.readMoves(line{number: number}.rewritten("moves: " + *o.Moves))
	case o.Status == "unsolvable":
		a.NoSolutionLine = number
	case o.Status != "" && o.Depth == nil:
		a.GaveUpLine = number
	}
}

var tableRow = text.Pattern(`^([a-z]+)(?: [a-z-]+)?(?: w=[\d.]+| to \d+)? +([\d,]+|none|limit|cut off|endless) +` +
	`(?:yes|no|by luck|not sure|-) +([\d,]+) `)

// readTableRow reads a row of boardwalk's own comparison.
func (f *sliderFile) readTableRow(l line) bool {
	match := tableRow().FindStringSubmatch(l.text)
	if match == nil {
		return false
	}
	o := ownJSON{Algorithm: match[1], Status: match[2]}
	if depth, err := text.ParseWhole(match[2], 0, search.End); err == nil {
		o.Depth = &depth
	}
	if expanded, err := text.ParseWhole(match[3], 0, search.End); err == nil {
		o.Expanded = &expanded
	}
	if o.Status == "none" {
		o.Status = "unsolvable"
	}
	f.readObject(l.number, o)
	return true
}
