package notation

import (
	"errors"
	"fmt"
	"html"
	"maps"
	"strings"

	"gonum.org/v1/gonum/graph/formats/dot"
	"gonum.org/v1/gonum/graph/formats/dot/ast"

	"boardwalk/solver/route/internal/network"
	"boardwalk/solver/text"
)

const dotExample = "digraph { S -> A [weight=2]; A -> G [weight=3]; A [h=1] }"

// cutDOT looks for a line that begins as "digraph {" or "strict graph roads {" does. It empties the lines above.
func cutDOT(typed string) (graph string, found bool) {
	head, _, found := strings.Cut(typed, "{")
	if !found {
		return "", false
	}
	at := 0
	for number, line := range numbered(head) {
		if _, after, closes := strings.Cut(line, "*/"); closes {
			at, line = at+len(line)-len(after), after
		}
		words := strings.Fields(strings.ToLower(line[:min(len(line), 100)]))
		if len(words) > 0 && words[0] == "strict" {
			words = words[1:]
		}
		if len(words) > 0 && (words[0] == "digraph" || words[0] == "graph") && isDOTHead(head[at:]) {
			return strings.Repeat("\n", number-1) + strings.TrimRight(typed[at:], "`\n "), true
		}
		at += len(line) + 1
	}
	return "", false
}

// isDOTHead is false of a title such as "Graph 2", with edges between it and a brace.
func isDOTHead(head string) bool {
	const longestHead, mostWords = 500, 3
	if len(head) > longestHead {
		return false
	}
	var tokens []token
	for _, line := range numbered(head) {
		more, err := tokensOf(line)
		if err != nil {
			return false
		}
		tokens = append(tokens, more...)
	}
	return len(tokens) <= mostWords && isListOfNames(tokens)
}

// attribute is a value with the line that sets it.
type attribute struct {
	line  int
	value string
}

type attributes map[string]attribute

// scope has the defaults that "node [...]" and "edge [...]" have set so far.
type scope struct{ node, edge attributes }

// dotReader walks a parsed graph in the order of its text.
type dotReader struct {
	*builder
	lines dotLines
	nodes []attributes // by node
	ends  attributes   // the graph's own
}

func readDOT(typed string, options Options) (*network.Network, error) {
	lines, err := scanDOT(typed)
	if err != nil {
		return nil, err
	}
	file, err := dot.ParseString(typed + "\n")
	if err != nil {
		return nil, lines.explain(err)
	}
	if len(file.Graphs) > 1 {
		return nil, errors.New("there is more than one graph; keep one, such as " + dotExample)
	}
	r := &dotReader{builder: newBuilder(options), lines: lines, ends: attributes{}}
	if _, err := r.readStatements(file.Graphs[0].Stmts, scope{}); err != nil {
		return nil, onLine(r.line, err)
	}
	for node, own := range r.nodes {
		if err := r.readFacts(r.names[node], own); err != nil {
			return nil, onLine(r.line, err)
		}
	}
	r.starts, r.goals = r.nodeList("start"), r.nodeList("goal")
	return r.finish()
}

// readStatements returns the nodes that they name, for an edge that leads to a subgraph.
func (r *dotReader) readStatements(statements []ast.Stmt, defaults scope) (named []int32, err error) {
	for _, statement := range statements {
		var nodes []int32
		switch s := statement.(type) {
		case *ast.Attr:
			r.ends = r.with(r.ends, s)
		case *ast.AttrStmt:
			r.setDefaults(s, &defaults)
		case *ast.NodeStmt:
			if nodes, err = r.readVertex(s.Node, defaults); err == nil {
				r.nodes[nodes[0]] = r.with(r.nodes[nodes[0]], s.Attrs...)
			}
		case *ast.Subgraph:
			nodes, err = r.readStatements(s.Stmts, defaults)
		case *ast.EdgeStmt:
			nodes, err = r.readEdges(s, defaults)
		}
		if err != nil {
			return nil, err
		}
		named = append(named, nodes...)
	}
	return named, nil
}

func (r *dotReader) setDefaults(s *ast.AttrStmt, defaults *scope) {
	switch s.Kind {
	case ast.NodeKind:
		defaults.node = r.with(defaults.node, s.Attrs...)
	case ast.EdgeKind:
		defaults.edge = r.with(defaults.edge, s.Attrs...)
	default:
		r.ends = r.with(r.ends, s.Attrs...)
	}
}

// with returns a copy of some attributes with those of a list that bear on a search. Each list must pass
// through it once and in order, since that is how an attribute finds its line.
func (r *dotReader) with(before attributes, list ...*ast.Attr) attributes {
	if len(list) == 0 {
		return before
	}
	after := attributes{}
	maps.Copy(after, before)
	for _, attr := range list {
		line := r.lines.attributes.next()
		switch key := strings.ToLower(unquote(attr.Key)); key {
		case "weight", "cost", "label", "dir", "h", "pos", "start", "goal":
			after[key] = attribute{line, unquote(attr.Val)}
		}
	}
	return after
}

var dotEscapes = strings.NewReplacer(`\"`, `"`, `\\`, `\`, "\\\n", "", `\n`, " ", `\l`, " ", `\r`, " ")

func unquote(id string) string {
	switch id[0] {
	case '"':
		return tidy(clean(dotEscapes.Replace(id[1 : len(id)-1])))
	case '<':
		return tidy(clean(html.UnescapeString(id[1 : len(id)-1])))
	}
	return id
}

func (r *dotReader) readVertex(vertex ast.Vertex, defaults scope) ([]int32, error) {
	if subgraph, is := vertex.(*ast.Subgraph); is {
		nodes, err := r.readStatements(subgraph.Stmts, defaults)
		return distinct(nodes), err
	}
	id := vertex.(*ast.Node).ID
	node, err := r.node(unquote(id), true)
	if err != nil {
		return nil, onLine(r.lines.lineOf(id), err)
	}
	if int(node) == len(r.nodes) {
		r.nodes = append(r.nodes, defaults.node)
	}
	return []int32{node}, nil
}

func (r *dotReader) readEdges(s *ast.EdgeStmt, defaults scope) (named []int32, err error) {
	type hop struct {
		line     int
		from, to []int32
	}
	var hops []hop
	from, err := r.readVertex(s.From, defaults)
	named = append(named, from...)
	for edge := s.To; edge != nil && err == nil; edge = edge.To {
		next := hop{line: r.lines.edges.next(), from: from}
		next.to, err = r.readVertex(edge.Vertex, defaults)
		hops = append(hops, next)
		named = append(named, next.to...)
		from = next.to
	}
	if err != nil {
		return nil, err
	}
	own := r.with(defaults.edge, s.Attrs...)
	cost, err := costOf(own)
	if err != nil {
		return nil, err
	}
	for _, h := range hops {
		r.line = h.line
		if err := r.joinAll(h.from, h.to, directionOf(s.To.Directed, own), cost); err != nil {
			return nil, err
		}
	}
	return named, nil
}

func (r *dotReader) joinAll(from, to []int32, by kind, cost amount) error {
	if int64(len(from))*int64(len(to)) > MostEdges {
		return errTooManyEdges
	}
	for _, left := range from {
		for _, right := range to {
			if err := r.join(left, right, by, cost); err != nil {
				return err
			}
		}
	}
	return nil
}

// directionOf goes by the arrowheads that Graphviz would draw.
func directionOf(directed bool, own attributes) kind {
	switch dir := strings.ToLower(own["dir"].value); {
	case dir == "both" || dir == "none":
		return doubleArrow
	case dir == "back":
		return leftArrow
	case dir == "forward" || directed:
		return rightArrow
	}
	return dash
}

// costOf takes a label such as "2 km" for a mistake, since a cost of 1 would be a misreading.
func costOf(own attributes) (amount, error) {
	for _, key := range [...]string{"weight", "cost", "label"} {
		a, given := own[key]
		if !given || key == "label" && !strings.ContainsAny(a.value, digits) {
			continue
		}
		if key == "label" && !isNumber(a.value) {
			return amount{},
				faultAt(a.line, "the label %s may or may not be a cost; give the edge a weight, such as [weight=2]",
					text.Quote(a.value))
		}
		cost, err := readAmount(a.value, "a cost")
		return cost, onLine(a.line, err)
	}
	return one, nil
}

func (r *dotReader) readFacts(name string, own attributes) error {
	h, given := own["h"]
	if !given {
		h, given = hInLabel(own["label"])
	}
	if given {
		r.line = h.line
		if err := r.guess(name, h.value); err != nil {
			return err
		}
	}
	pos, given := own["pos"]
	if !given {
		return nil
	}
	r.line = pos.line
	coordinates := strings.FieldsFunc(pos.value, func(c rune) bool { return strings.ContainsRune(", !", c) })
	if len(coordinates) < 2 {
		return fmt.Errorf(`%s is not a position; write one such as pos="10,40"`, text.Quote(pos.value))
	}
	return r.place(name, coordinates[0], coordinates[1])
}

// hInLabel finds the h of a node that is drawn as "A\nh=6".
func hInLabel(label attribute) (h attribute, found bool) {
	before, after, found := strings.Cut(strings.Replace(label.value, "h =", "h=", 1), "h=")
	words := strings.Fields(after)
	if !found || len(words) == 0 || before != "" && !strings.ContainsAny(before[len(before)-1:], " (,|") {
		return attribute{}, false
	}
	return attribute{label.line, strings.TrimRight(words[0], "),")}, true
}

// nodeList reads start=S or goal="G1, G2".
func (r *dotReader) nodeList(key string) []nodeList {
	a, given := r.ends[key]
	if !given {
		return nil
	}
	names, err := tokensOf(a.value)
	if _, isOne := r.find(a.value); isOne || err != nil {
		names = []token{{quoted, a.value}}
	}
	return []nodeList{{a.line, names}}
}
