package read

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"boardwalk/solver/route"
	"boardwalk/solver/statespace"
)

// nodeNames finds a graph's nodes in a text. A name may hold spaces and signs, so the longest that fits is taken.
type nodeNames struct {
	exact, anyCase map[string]statespace.State
	lengths        []int // in bytes, the longest first
	areLetters     bool  // every name is one character
}

const severalNodes statespace.State = -1

func nodeNamesOf(m *route.Map) nodeNames {
	n := nodeNames{exact: map[string]statespace.State{}, anyCase: map[string]statespace.State{}, areLetters: true}
	if m.IsGrid() {
		return n
	}
	for node := range statespace.State(m.Len()) {
		name := m.Name(node)
		n.exact[name] = node
		if _, taken := n.anyCase[foldName(name)]; taken {
			n.anyCase[foldName(name)] = severalNodes
		} else {
			n.anyCase[foldName(name)] = node
		}
		n.lengths = append(n.lengths, len(name))
		n.areLetters = n.areLetters && utf8.RuneCountInString(name) == 1
	}
	slices.Sort(n.lengths)
	n.lengths = slices.Compact(n.lengths)
	slices.Reverse(n.lengths)
	return n
}

func foldName(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", " ")) }

func (n nodeNames) find(name string) (statespace.State, bool) {
	if node, found := n.exact[name]; found {
		return node, true
	}
	node, found := n.anyCase[foldName(name)]
	return node, found && node != severalNodes
}

func isInWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// nodesAt returns the nodes that a text starts with: one, or several whose letters are joined, as in SAG.
func (n nodeNames) nodesAt(rest string) (nodes []statespace.State, size int) {
	for _, length := range n.lengths {
		if length > len(rest) {
			continue
		}
		next, _ := utf8.DecodeRuneInString(rest[length:])
		if node, found := n.find(rest[:length]); found && !isInWord(next) {
			return []statespace.State{node}, length
		}
	}
	if !n.areLetters {
		return nil, 0
	}
	joined := prefixOf(rest, isInWord)
	for _, letter := range joined {
		node, found := n.exact[string(letter)]
		if !found {
			return nil, 0
		}
		nodes = append(nodes, node)
	}
	return nodes, len(joined)
}

// list reads a value as the nodes of a graph, or as the squares or the moves of a grid.
func (r RouteReader) list(value string) (*NodeList, fit) {
	if r.of.IsGrid() {
		return r.gridList(value)
	}
	return r.names.list(value)
}

func (n nodeNames) list(value string) (*NodeList, fit) {
	list := &NodeList{}
	var f fit
	var joints []string // the signs between one word and the next
	joint, last := "", ""
	for rest := value; rest != ""; {
		nodes, size := n.nodesAt(rest)
		if size == 0 {
			size = len(prefixOf(rest, isInWord))
		}
		if size == 0 {
			sign, width := utf8.DecodeRuneInString(rest)
			if !unicode.IsSpace(sign) && len(joint) < longestJoint {
				joint += string(sign)
			}
			rest = rest[width:]
			continue
		}
		if last != "" {
			joints = append(joints, joint)
		}
		if nodes == nil {
			f.strays = append(f.strays, rest[:size])
			mayEndName := joint == "" && len(last) > 2 && size > 2 // as in Rimnicu Vilcea
			list.Unsure = list.Unsure || mayEndName
		}
		list.States = append(list.States, nodes...)
		joint, last, rest = "", rest[:size], rest[size:]
	}
	f.items = len(list.States)
	// Pairs and nodes with their costs are joined in more ways than one.
	list.Unsure = list.Unsure || len(slices.Compact(joints)) > 1 || isAbridged(value)
	if pointsBack(value) {
		slices.Reverse(list.States)
	}
	return list, f
}

const longestJoint = 16

func isAbridged(value string) bool { return hasAny(value, []string{"...", "…"}) }

func pointsBack(value string) bool {
	return hasAny(value, []string{"<-", "←"}) && !hasAny(value, []string{"->", "→"})
}
