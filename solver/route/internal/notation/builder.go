package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"boardwalk/solver/route/internal/network"
	"boardwalk/solver/text"
)

// builder gathers what a text of any form says about a graph, and checks that it agrees with itself.
type builder struct {
	*index
	options Options
	line    int // that is being read

	written int // edges, repeats included
	links   []link
	linkOf  map[[2]int32]int32 // by the two ends, in each direction that it goes
	// These may come before the edges that name their nodes, so they wait for the end.
	guesses       []fact[amount]
	positions     []fact[network.Point]
	starts, goals []nodeList
}

type link struct {
	from, to int32
	line     int32
	twoWay   bool
	cost     amount
}

// fact is an h or a position.
type fact[T comparable] struct {
	line  int
	name  string
	value T
}

type nodeList struct {
	line  int
	names []token
}

func newBuilder(options Options) *builder {
	return &builder{index: indexOf(nil), options: options, linkOf: map[[2]int32]int32{}}
}

// node finds or makes a node. Unless the name is sure, one that differs from another only in case may be a slip.
func (b *builder) node(name string, sure bool) (int32, error) {
	if node, known := b.exact[name]; known {
		return node, nil
	}
	if err := checkName(name); err != nil {
		return 0, err
	}
	if twin, found := b.find(name); found && !sure {
		return 0, fmt.Errorf("%s and %s differ only in letter case; spell them alike, or, if they are two nodes, "+
			"begin with the line: nodes %s %s", text.Quote(b.names[twin]), text.Quote(name),
			text.Shorten(written(b.names[twin])), text.Shorten(written(name)))
	}
	if len(b.names) == 2*MostEdges {
		return 0, fmt.Errorf("a graph may have at most %s nodes", text.Number(2*MostEdges))
	}
	return b.add(strings.Clone(name)), nil // a copy, so that a graph does not keep its whole text alive
}

var errTooManyEdges = errors.New("a graph may have at most 1,000,000 edges")

// join adds an edge as its dash or arrow says.
func (b *builder) join(left, right int32, by kind, cost amount) error {
	if b.written++; b.written > MostEdges {
		return errTooManyEdges
	}
	if by == leftArrow {
		left, right = right, left
	}
	forward, err := b.isNew(left, right, cost)
	if err != nil {
		return err
	}
	backward := false
	if left != right && (by == doubleArrow || by == dash && !b.options.Directed) {
		if backward, err = b.isNew(right, left, cost); err != nil {
			return err
		}
	}
	switch {
	case !forward && !backward:
		return nil
	case !forward:
		left, right = right, left
	}
	added := link{from: left, to: right, line: int32(b.line), twoWay: forward && backward, cost: cost}
	b.linkOf[[2]int32{left, right}] = int32(len(b.links))
	if added.twoWay {
		b.linkOf[[2]int32{right, left}] = int32(len(b.links))
	}
	b.links = append(b.links, added)
	return nil
}

// isNew is false for an edge that is given again at the same cost.
func (b *builder) isNew(from, to int32, cost amount) (bool, error) {
	at, given := b.linkOf[[2]int32{from, to}]
	if !given || b.links[at].cost == cost {
		return !given, nil
	}
	earlier := b.links[at]
	advice := fmt.Sprintf("keep one, such as %s->%s %s", b.brief(from), b.brief(to), cost)
	if earlier.from != from {
		advice = "keep one, or give each direction its own cost with arrows or --directed"
	}
	return false, fmt.Errorf("the edge from %s to %s has two costs, %s on line %d and %s here; %s",
		b.brief(from), b.brief(to), earlier.cost, earlier.line, cost, advice)
}

// firstEdgeIsAlone reports whether no other edge touches the first one.
func (b *builder) firstEdgeIsAlone() bool {
	ends := []int32{b.links[0].from, b.links[0].to}
	touches := func(l link) bool { return slices.Contains(ends, l.from) || slices.Contains(ends, l.to) }
	return !slices.ContainsFunc(b.links[1:], touches)
}

// brief is a node's name for a message.
func (b *builder) brief(node int32) string { return text.Shorten(written(b.names[node])) }

func (b *builder) guess(name, number string) error {
	h, err := readAmount(number, "an h")
	b.guesses = append(b.guesses, fact[amount]{b.line, name, h})
	return err
}

func (b *builder) place(name, x, y string) error {
	var at network.Point
	var err error
	if at.X, err = readCoordinate(x); err != nil {
		return err
	}
	at.Y, err = readCoordinate(y)
	b.positions = append(b.positions, fact[network.Point]{b.line, name, at})
	return err
}

func (b *builder) finish() (*network.Network, error) {
	if len(b.names) == 0 {
		return nil, errors.New("there are no edges; write some such as " + graphExample)
	}
	places, err := b.places()
	if err != nil {
		return nil, err
	}
	graph := &network.Network{Names: b.names, Unit: powerOfTen(places), Start: network.None}
	b.setEdges(graph, places)
	if err := b.setH(graph, places); err != nil {
		return nil, err
	}
	positions, given, err := byNode(b, b.positions, "position")
	if err != nil {
		return nil, err
	}
	if given == len(b.names) {
		graph.At = positions
	}
	return graph, b.setEnds(graph)
}

// places is how many decimals a unit stands for.
func (b *builder) places() (int8, error) {
	amounts := func(yield func(int, amount) bool) {
		for _, l := range b.links {
			if !yield(int(l.line), l.cost) {
				return
			}
		}
		for _, h := range b.guesses {
			if !yield(h.line, h.value) {
				return
			}
		}
	}
	finest, finestLine := amount{places: leastPlaces}, 0
	for line, a := range amounts {
		if a.places > finest.places {
			finest, finestLine = a, line
		}
	}
	for line, a := range amounts {
		if _, fits := a.inUnits(finest.places); !fits {
			return 0, faultAt(finestLine, "%s has too many decimals to be added exactly to the %s on line %d; "+
				"round it, as in 1.414", finest, a, line)
		}
	}
	return finest.places, nil
}

func (b *builder) setEdges(graph *network.Network, places int8) {
	degrees := make([]int, len(b.names))
	for _, l := range b.links {
		degrees[l.from]++
		if l.twoWay {
			degrees[l.to]++
		}
	}
	all := make([]network.Edge, len(b.linkOf))
	graph.Edges = make([][]network.Edge, len(b.names))
	for node, degree := range degrees {
		graph.Edges[node], all = all[:0:degree], all[degree:]
	}
	graph.Links = make([]network.Link, len(b.links))
	for i, l := range b.links {
		cost, _ := l.cost.inUnits(places)
		graph.Links[i] = network.Link{From: l.from, To: l.to, Cost: cost, TwoWay: l.twoWay}
		graph.Edges[l.from] = append(graph.Edges[l.from], network.Edge{To: l.to, Cost: cost})
		if l.twoWay {
			graph.Edges[l.to] = append(graph.Edges[l.to], network.Edge{To: l.from, Cost: cost})
		}
	}
}

func (b *builder) setH(graph *network.Network, places int8) error {
	guesses, given, err := byNode(b, b.guesses, "h")
	if err != nil || given == 0 {
		return err
	}
	graph.H = make([]int64, len(guesses))
	for node, h := range guesses {
		graph.H[node], _ = h.inUnits(places)
	}
	return nil
}

// byNode puts each fact in its node's place, and counts the nodes that have one.
func byNode[T comparable](b *builder, facts []fact[T], noun string) (values []T, given int, err error) {
	if len(facts) == 0 {
		return nil, 0, nil
	}
	values = make([]T, len(b.names))
	lines := make([]int, len(b.names))
	for _, f := range facts {
		node, found := b.find(f.name)
		switch {
		case !found:
			return nil, 0, faultAt(f.line, "for this %s, %w", noun, b.unknown(f.name))
		case lines[node] == 0:
			values[node], lines[node] = f.value, f.line
			given++
		case values[node] != f.value:
			return nil, 0, faultAt(f.line, "%s has another %s on line %d; keep one", b.brief(node), noun, lines[node])
		}
	}
	return values, given, nil
}

// setEnds takes the flags first, then what the text says, and then the nodes S and G.
func (b *builder) setEnds(graph *network.Network) error {
	if err := b.moveEnds(graph, b.options); err != nil {
		return err
	}
	if graph.Start == network.None {
		starts, err := b.ends(b.starts, "start", "S", 0)
		if err != nil {
			return err
		}
		if len(starts) > 1 {
			return faultAt(b.starts[len(b.starts)-1].line,
				"there are two starts, %s and %s; keep one, such as: start %[1]s",
				b.brief(starts[0]), b.brief(starts[1]))
		}
		graph.Start = starts[0]
	}
	var err error
	if graph.Goals == nil {
		graph.Goals, err = b.ends(b.goals, "goal", "G", int32(len(b.names)-1))
	}
	return err
}

func (b *builder) ends(lists []nodeList, role, letter string, example int32) ([]int32, error) {
	var nodes []int32
	for _, list := range lists {
		found, err := b.findAll(list.names)
		if err != nil {
			return nil, faultAt(list.line, "for the %s, %w", role, err)
		}
		nodes = append(nodes, found...)
	}
	if len(nodes) > 0 {
		return distinct(nodes), nil
	}
	for _, name := range []string{role, letter} {
		if node, found := b.find(name); found {
			nodes = append(nodes, node)
		}
	}
	if len(nodes) == 1 {
		return nodes, nil
	}
	why := "there is no node " + letter
	if len(nodes) > 1 {
		why, example = fmt.Sprintf("it may be %s or %s", b.brief(nodes[0]), b.brief(nodes[1])), nodes[1]
	}
	return nil, fmt.Errorf("no %s is named, and %s; give --%[1]s %[3]s, or add the line: %[1]s %[3]s",
		role, why, b.brief(example))
}
