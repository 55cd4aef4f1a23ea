// Package notation reads a graph or a grid in the forms that people bring, and writes it again.
// docs/route-formats.md describes the forms.
package notation

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"

	"boardwalk/solver/route/internal/grid"
	"boardwalk/solver/route/internal/network"
	"boardwalk/solver/text"
)

// The limits of an input.
const (
	MostEdges = 1_000_000 // as written, so that a two-way edge counts once
	MostSide  = 4096
	MostCost  = 1_000_000_000_000
)

// Map is a graph or a grid. Exactly one is set.
type Map struct {
	Network *network.Network
	Grid    *grid.Grid
}

// Options are the flags that bear on reading. A graph ignores Diagonal, and a grid ignores Directed.
type Options struct {
	Directed     bool // an edge that is written without an arrowhead goes one way
	Diagonal     bool
	Start, Goals string // as typed, or "" for those that the text names
}

const graphExample = "S->A 2, A->G 3, h(A)=1"

// Read tells the form of a decoded text, and reads it. Only a Moving AI map may lack a start or a goal.
func Read(typed string, options Options) (Map, error) {
	typed = clean(typed)
	if strings.TrimSpace(typed) == "" {
		return Map{}, errors.New("there is no graph or maze; write one such as " + graphExample)
	}
	if source, isDOT := cutDOT(typed); isDOT {
		return asMap(readDOT(source, options))
	}
	switch rows := withRowsOnLines(typed); {
	case isMovingAI(rows):
		return readMovingAI(rows, options)
	case isMaze(rows):
		return readMaze(rows, options)
	}
	rows := withRecordsOnLines(typed)
	if separator, isTable := separatorOf(rows); isTable {
		return asMap(readTable(rows, separator, options))
	}
	return asMap(readPlain(typed, options))
}

func asMap(graph *network.Network, err error) (Map, error) {
	if err != nil {
		return Map{}, err
	}
	return Map{Network: graph}, nil
}

// clean gives one spelling to what looks the same, such as the two ways to store an accent.
func clean(typed string) string { return norm.NFC.String(text.Plain(typed)) }

// WithEnds returns the map with another start and other goals. "" keeps those that it has.
func (m Map) WithEnds(start, goals string) (Map, error) {
	ends := Options{Start: start, Goals: goals}
	if m.Grid != nil {
		moved := *m.Grid
		if err := moveGridEnds(&moved, ends); err != nil {
			return Map{}, err
		}
		return Map{Grid: &moved}, nil
	}
	moved := *m.Network
	if err := indexOf(moved.Names).moveEnds(&moved, ends); err != nil {
		return Map{}, err
	}
	return Map{Network: &moved}, nil
}

// Text writes the map on several lines, from which Read gives the same map.
func (m Map) Text() string { return m.join("\n", "\n") }

// Line is Text on one line.
func (m Map) Line() string { return m.join(", ", rowSeparator) }

func (m Map) join(betweenStatements, betweenRows string) string {
	if m.Grid != nil {
		return strings.Join(gridLines(m.Grid), betweenRows)
	}
	return strings.Join(graphStatements(m.Network), betweenStatements)
}

// lineError is a fault with its place. Lines count from 1.
type lineError struct {
	line  int
	cause error
}

func (e lineError) Error() string { return fmt.Sprintf("line %d: %v", e.line, e.cause) }
func (e lineError) Unwrap() error { return e.cause }

func faultAt(line int, format string, args ...any) error {
	return lineError{line, fmt.Errorf(format, args...)}
}

// onLine gives a line to an error that has none.
func onLine(line int, err error) error {
	if err == nil {
		return nil
	}
	if _, placed := errors.AsType[lineError](err); placed {
		return err
	}
	return lineError{line, err}
}
