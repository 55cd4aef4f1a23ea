package graph

import (
	"fmt"
	"math/big"
	"strings"

	"boardwalk/solver/text"
)

// Unit is the Cost that is written as 1. With a Unit of 100, a Cost of 250 is written 2.5.
type Unit int64

// Moves is the Unit of a problem in which every edge costs 1, and a path is measured in moves.
const Moves Unit = 0

// Basis is what a search orders or bounds its nodes by.
type Basis uint8

// The bases.
const (
	ByDepth Basis = iota
	ByG
	ByH
	ByF
)

// Informed reports whether h plays a part.
func (b Basis) Informed() bool { return b == ByH || b == ByF }

// Measure says how one search weighs its nodes, and how its numbers are written.
type Measure struct {
	Basis  Basis
	Unit   Unit
	Weight Weight
}

// f is the number that a node is ordered or bounded by. Under a weight it is in thousandths.
func (m Measure) f(depth int, g, h Cost) Cost {
	switch m.Basis {
	case ByG:
		return g
	case ByH:
		return h
	case ByF:
		return m.Weight.f(g, h)
	}
	return Cost(depth)
}

// Amount writes a g, an h or the cost of an edge.
func (m Measure) Amount(cost Cost) string { return decimal(cost, max(1, int64(m.Unit))) }

// Sum writes g + W·h.
func (m Measure) Sum(g, h Cost) string {
	return decimal(m.Weight.f(g, h), max(1, int64(m.Unit))*m.Weight.parts())
}

// bound writes a value of f.
func (m Measure) bound(f Cost) string {
	if m.Basis == ByDepth {
		return text.Number(int64(f))
	}
	return decimal(f, max(1, int64(m.Unit))*m.Weight.parts())
}

// costs lists the numbers that matter about a node.
func (m Measure) costs(depth int, g, h Cost) string {
	switch {
	case m.Basis == ByDepth:
		return "depth " + text.Number(depth)
	case m.Basis == ByG:
		return "g = " + m.Amount(g)
	case m.Basis == ByH && m.Unit != Moves:
		return "h = " + m.Amount(h)
	case m.Weight.IsSet():
		return fmt.Sprintf("g = %s, h = %s, f = %s = %s", m.Amount(g), m.Amount(h), m.Weight.Formula(), m.Sum(g, h))
	}
	return fmt.Sprintf("g = %s, h = %s, f = %s", m.Amount(g), m.Amount(h), m.Sum(g, h))
}

// decimal writes a fraction in full if its decimals end, and otherwise with two, as for a multiple of √2.
func decimal(cost Cost, unit int64) string {
	if int64(cost)%unit == 0 {
		return text.Number(int64(cost) / unit)
	}
	fraction := big.NewRat(int64(cost), unit)
	places, ends := fraction.FloatPrec()
	if !ends {
		places = 2
	}
	digits, decimals, _ := strings.Cut(fraction.FloatString(places), ".")
	whole, _ := new(big.Int).SetString(digits, 10)
	return text.Number(whole.Int64()) + "." + decimals
}
