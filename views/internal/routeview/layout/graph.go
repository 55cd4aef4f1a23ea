package layout

import "slices"

// Graph is boxes, and the links between them.
type Graph struct {
	Sizes []Point // of each node's box
	Links []Link  // no loops, and one at most between two nodes
	Start int     // or -1
	Goals []int
}

// Link is all the edges between two nodes.
type Link struct {
	From, To int
	OneWay   bool
	Need     Point // the gap between the boxes, across or else down, in which its line and its label fit
}

func (l Link) other(node int) int { return l.From + l.To - node }

// neighbours lists the nodes that are linked to each, whichever way.
func (g Graph) neighbours() [][]int {
	lists := make([][]int, len(g.Sizes))
	for _, l := range g.Links {
		lists[l.From] = append(lists[l.From], l.To)
		lists[l.To] = append(lists[l.To], l.From)
	}
	return lists
}

const unreached = -1

// hops counts the links from a node to every other, by breadth-first search.
func hops(neighbours [][]int, from int) []int {
	counts := slices.Repeat([]int{unreached}, len(neighbours))
	counts[from] = 0
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		for _, next := range neighbours[queue[0]] {
			if counts[next] == unreached {
				counts[next] = counts[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return counts
}
