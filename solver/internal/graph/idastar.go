package graph

// IDAStar is the loop of deepening.go: depth-first search that cuts a path once
// f = g + h passes a bound, and then starts again with the least f that it cut.
// With a weight the bound is on f = g + W·h, and it promises less: see Weight.
var IDAStar = Strategy{
	Name:      "idastar",
	Title:     "IDA*",
	About:     "depth first within a bound on f, raised each round",
	Basis:     ByF,
	Deepening: true,
	structure: "path",
}
