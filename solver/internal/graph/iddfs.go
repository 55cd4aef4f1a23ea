package graph

// IDDFS is the loop of deepening.go with its bound on the depth.
var IDDFS = Strategy{
	Name:      "iddfs",
	Title:     "Deepening",
	About:     "depth first to depth 0, then 1, then 2 and so on",
	Basis:     ByDepth,
	Deepening: true,
	structure: "path",
}
