package route

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"boardwalk/solver/route/internal/network"
	"boardwalk/solver/statespace"
)

// sortedGraph is a graph in alphabetical order: that of a dictionary, in which n2 comes before n10.
type sortedGraph struct {
	rank    []int32          // by node
	edges   [][]network.Edge // by node
	largest int64            // cost or h
}

func sortGraph(n *network.Network) *sortedGraph {
	collator := collate.New(language.Und, collate.Numeric)
	var buffer collate.Buffer
	keys := make([][]byte, len(n.Names))
	nodes := make([]int32, len(n.Names))
	for node, name := range n.Names {
		keys[node] = collator.KeyFromString(&buffer, name)
		nodes[node] = int32(node)
	}
	slices.SortFunc(nodes, func(a, b int32) int {
		return cmp.Or(bytes.Compare(keys[a], keys[b]), strings.Compare(n.Names[a], n.Names[b]))
	})
	s := &sortedGraph{rank: make([]int32, len(nodes)), edges: make([][]network.Edge, len(nodes))}
	for rank, node := range nodes {
		s.rank[node] = int32(rank)
	}
	for node, edges := range n.Edges {
		s.edges[node] = slices.Clone(edges)
		slices.SortFunc(s.edges[node], func(a, b network.Edge) int { return cmp.Compare(s.rank[a.To], s.rank[b.To]) })
		for _, edge := range edges {
			s.largest = max(s.largest, edge.Cost)
		}
	}
	for _, h := range n.H {
		s.largest = max(s.largest, h)
	}
	return s
}

// graphSpace is a graph as the searches see it.
type graphSpace struct {
	*Map
	edges [][]network.Edge // in the order to try them
	guess func(statespace.State) statespace.Cost
}

func (s graphSpace) H(node statespace.State) statespace.Cost { return s.guess(node) }
func (s graphSpace) Unit() statespace.Unit                   { return statespace.Unit(s.written.Network.Unit) }

func (s graphSpace) Compare(a, b statespace.State) int {
	return cmp.Compare(s.sorted.rank[a], s.sorted.rank[b])
}

func (s graphSpace) Successors(node statespace.State, edges []statespace.Edge) []statespace.Edge {
	for _, edge := range s.edges[node] {
		edges = append(edges, statespace.Edge{To: statespace.State(edge.To), Cost: statespace.Cost(edge.Cost)})
	}
	return edges
}
