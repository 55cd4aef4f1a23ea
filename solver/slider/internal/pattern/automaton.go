package pattern

import (
	"bytes"
	"slices"
	"sync"
)

// automaton reads the moves of a path, and offers only those that do not end a duplicate walk.
// It is Aho and Corasick's matcher: a state is the longest end of the path that begins some duplicate.
// The first 16 states are the gap's cells, before any move.
type automaton []transitions

// transitions are the moves that a state allows, in the order to try. The places left over hold noTransition.
type transitions [4]transition

// transition packs the next state with the cell that the gap goes to.
type transition uint32

// noTransition is no move's, since none leads to one of the first states.
const noTransition transition = 0

func newTransition(state uint32, cell uint8) transition { return transition(state<<4 | uint32(cell)) }

func (t transition) state() uint32 { return uint32(t >> 4) }

func (t transition) cell() uint8 { return uint8(t & 15) }

// trieNode is the beginning of one or more duplicates.
type trieNode struct {
	next [4]uint32 // by the move's place among the neighbours of gap; 0 if no duplicate goes on that way
	gap  uint8
}

// refused takes the place of the node where a duplicate ends.
const refused = ^uint32(0)

func trieOf(duplicates []walk, neighbours *[16][]uint8) []trieNode {
	trie := make([]trieNode, 16)
	for cell := range trie {
		trie[cell].gap = uint8(cell)
	}
	for _, w := range duplicates {
		at := uint32(w[0])
		for i := 1; i < len(w); i++ {
			move := slices.Index(neighbours[w[i-1]], w[i])
			switch {
			case i == len(w)-1:
				trie[at].next[move] = refused
			case trie[at].next[move] == 0:
				trie[at].next[move] = uint32(len(trie))
				trie = append(trie, trieNode{gap: w[i]})
			}
			at = trie[at].next[move]
		}
	}
	return trie
}

// newAutomaton refuses the duplicates of at most so many moves, which must be 2 or more.
func newAutomaton(moves int, neighbours *[16][]uint8) automaton {
	trie := trieOf(duplicatesUpTo(moves, neighbours), neighbours)
	// A node's fallback is the longest proper end of its walk that is also a node. It is nearer a
	// root, so breadth first it is complete by the time that its moves are borrowed.
	type pending struct{ node, fallback uint32 }
	var queue []pending
	for cell, root := range trie[:16] {
		for move, to := range neighbours[cell] {
			queue = append(queue, pending{root.next[move], uint32(to)})
		}
	}
	for i := 0; i < len(queue); i++ {
		node := &trie[queue[i].node]
		fallback := &trie[queue[i].fallback]
		for move := range neighbours[node.gap] {
			switch node.next[move] {
			case refused:
			case 0:
				node.next[move] = fallback.next[move]
			default:
				queue = append(queue, pending{node.next[move], fallback.next[move]})
			}
		}
	}

	a := make(automaton, len(trie))
	for state, node := range trie {
		allowed := a[state][:0]
		for move, to := range neighbours[node.gap] {
			if node.next[move] != refused {
				allowed = append(allowed, newTransition(node.next[move], to))
			}
		}
	}
	return a
}

// The longest duplicates that a search refuses: at first, and once it has generated manyNodes.
// The larger automaton saves a further fifteenth of the nodes, and takes several times as long to build.
const (
	shortDuplicates = 12
	longDuplicates  = 14
	manyNodes       = 20_000_000
)

// kept holds the automata of one order of moves, so that a file of boards builds them once.
var kept struct {
	sync.Mutex
	neighbours [16][]uint8
	byMoves    map[int]automaton
}

func loadAutomaton(moves int, neighbours *[16][]uint8) automaton {
	kept.Lock()
	defer kept.Unlock()
	if kept.byMoves == nil || !slices.EqualFunc(kept.neighbours[:], neighbours[:], bytes.Equal) {
		kept.neighbours = *neighbours
		kept.byMoves = map[int]automaton{}
	}
	if kept.byMoves[moves] == nil {
		kept.byMoves[moves] = newAutomaton(moves, neighbours)
	}
	return kept.byMoves[moves]
}
