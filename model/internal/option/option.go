// Package option keeps all that belongs to one of a puzzle's options in one row: its flag, which also
// writes its part of a place, its entry in the menu of options, and the warning that it has no use.
package option

import (
	"cmp"
	"math"
	"slices"

	"boardwalk/model/internal/flags"
)

// Input is a puzzle's input in the app, whose options are read by a parser of type P.
type Input[P any] interface {
	// Change lets read work on a parser that holds a copy of the input. Unless read fails,
	// the copy then becomes the input, and the screens that depend on the options start again.
	Change(read func(P) error) error
	// Parser returns a parser that holds a copy of the input.
	Parser() P
}

// Row is one option. P is the puzzle's parser, In its input in the app, and Run says what a command will run.
type Row[P any, In Input[P], Run any] struct {
	Flag func(P) flags.Flag
	Menu Entry[In]     // the zero value keeps it out of the menu
	Use  func(Run) Use // nil for an option that every run obeys
}

// Table is a puzzle's options, in the order in which a place writes them.
type Table[P any, In Input[P], Run any] []Row[P, In, Run]

// Flags lists the flags that read the options into a parser, and write them back.
func (t Table[P, In, Run]) Flags(parser P) []flags.Flag {
	list := make([]flags.Flag, len(t))
	for i, row := range t {
		list[i] = row.Flag(parser)
	}
	return list
}

// inMenuOrder puts the rows that are not in the menu last.
func (t Table[P, In, Run]) inMenuOrder() Table[P, In, Run] {
	position := func(row Row[P, In, Run]) int { return cmp.Or(row.Menu.Position, math.MaxInt) }
	rows := slices.Clone(t)
	slices.SortStableFunc(rows, func(a, b Row[P, In, Run]) int { return cmp.Compare(position(a), position(b)) })
	return rows
}
