package notation

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"boardwalk/solver/route/internal/grid"
	"boardwalk/solver/route/internal/network"
	"boardwalk/solver/text"
)

// failer is what testing and rapid have in common.
type failer interface {
	Fatalf(format string, args ...any)
}

func checkRoundTrip(t failer, m Map) {
	for _, typed := range []string{m.Text(), m.Line()} {
		if again, err := Read(typed, Options{}); err != nil || !reflect.DeepEqual(again, m) {
			t.Fatalf("%q comes back as %+v %+v, %v", typed, again.Network, again.Grid, err)
		}
	}
	if strings.ContainsFunc(m.Line(), text.Unsafe) {
		t.Fatalf("%q is not one safe line", m.Line())
	}
}

var awkwardNames = []string{
	"S", "G", "s", "g", "A", "B", "E", "h", "at", "1", "2", "1e3", "2.5", "-3", "start", "Start", "goal", "nodes",
	"node",
	"the", "and", "is", "cost", "from", "to", "graph", "digraph", "digraph {", "type octile", "A B", "A-B", "A->B",
	"#", "//",
	"a/b", "#/S.G/#", "x,y", "x;y;2", "a|b|2", `"`, `\`, "'", "```", "é", "東京", "h(A)=1", "_", "G.", "diagonal",
}

func drawNetwork(t *rapid.T) *network.Network {
	names := rapid.SliceOfNDistinct(rapid.SampledFrom(awkwardNames), 1, 6, rapid.ID).Draw(t, "names")
	node := rapid.Int32Range(0, int32(len(names)-1))
	units := rapid.Int64Range(0, 100*MostCost)
	graph := &network.Network{
		Names: names, Edges: slices.Repeat([][]network.Edge{{}}, len(names)), Links: []network.Link{}, Unit: 100,
		Start: node.Draw(t, "start"), Goals: rapid.SliceOfNDistinct(node, 1, len(names), rapid.ID).Draw(t, "goals"),
	}
	joined := map[[2]int32]bool{}
	for range rapid.IntRange(0, 10).Draw(t, "edges") {
		l := network.Link{From: node.Draw(t, "from"), To: node.Draw(t, "to"), Cost: units.Draw(t, "cost")}
		if joined[[2]int32{l.From, l.To}] {
			continue
		}
		joined[[2]int32{l.From, l.To}] = true
		graph.Edges[l.From] = append(graph.Edges[l.From], network.Edge{To: l.To, Cost: l.Cost})
		if l.TwoWay = !joined[[2]int32{l.To, l.From}] && rapid.Bool().Draw(t, "two-way"); l.TwoWay {
			joined[[2]int32{l.To, l.From}] = true
			graph.Edges[l.To] = append(graph.Edges[l.To], network.Edge{To: l.From, Cost: l.Cost})
		}
		graph.Links = append(graph.Links, l)
	}
	if rapid.Bool().Draw(t, "has h") {
		graph.H = rapid.SliceOfN(units, len(names), len(names)).Draw(t, "h")
	}
	if rapid.Bool().Draw(t, "has positions") {
		for range names {
			within := rapid.Float64Range(-MostCost, MostCost)
			graph.At = append(graph.At, network.Point{X: within.Draw(t, "x"), Y: within.Draw(t, "y")})
		}
	}
	return graph
}

func TestAnyGraphComesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkRoundTrip(t, Map{Network: drawNetwork(t)}) })
}

func TestAnyGridComesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(1, 5)
		g := &grid.Grid{Rows: side.Draw(t, "rows"), Cols: side.Draw(t, "cols")}
		g.Diagonal = rapid.Bool().Draw(t, "diagonal")
		costs := rapid.SampledFrom([]uint8{1, grid.Wall, 0, 2, 9})
		g.Costs = rapid.SliceOfN(costs, g.Rows*g.Cols, g.Rows*g.Cols).Draw(t, "costs")
		square := rapid.Int32Range(0, int32(len(g.Costs)-1))
		g.Start = square.Draw(t, "start")
		g.Goals = rapid.SliceOfNDistinct(square, 1, min(3, len(g.Costs)), rapid.ID).Draw(t, "goals")
		for _, end := range append([]int32{g.Start}, g.Goals...) {
			g.Costs[end] %= grid.Wall
		}
		checkRoundTrip(t, Map{Grid: g})
	})
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		graphExample, dotExample, mazeExample, smallMap, smallMap + "start 0,0", "%%%%\n%P.%\n%%%%", "S . 2\n# . G",
		"Title\nfrom;to;cost\nS;G;2,5\nnode;h\nS;1", `S - "New York" 3.5; S -2-> G, at(S) = 1, 2; goal G S`,
		"S: A(2), G\nh: S=1\n(S, B, 2)", `graph { S -- {A G} [label="2"]; A [pos="1,2" label=<h=1>] }`,
	} {
		f.Add(seed, false)
	}
	f.Fuzz(func(t *testing.T, raw string, flags bool) {
		typed, err := text.Decode([]byte(raw))
		if err != nil {
			t.Skip()
		}
		m, err := Read(typed, Options{Directed: flags, Diagonal: flags})
		if err == nil {
			checkRoundTrip(t, m)
		} else if strings.ContainsFunc(err.Error(), text.Unsafe) {
			t.Fatalf("the error %q is not safe to show", err)
		}
	})
}

// manyEdges writes a graph from node 0 to node 1, in which each node has four edges.
func manyEdges(head, format, foot string, edges int) string {
	var out strings.Builder
	out.WriteString(head)
	for edge := range edges {
		from := edge / 4
		fmt.Fprintf(&out, format, from, from+1+edge%4*97, edge%1000)
	}
	return out.String() + foot
}

func TestTooManyEdgesAreRefused(t *testing.T) {
	var side strings.Builder
	for node := range 1001 {
		fmt.Fprint(&side, node, " ")
	}
	many := strings.Repeat("S->G\n", MostEdges+1)
	product := fmt.Sprintf("graph { {%s} -- {%[1]s} }", &side)
	for _, typed := range []string{many, "digraph {" + many, strings.Repeat("S,G,1\n", MostEdges+1), product} {
		if _, err := Read(typed, Options{}); err == nil || !strings.Contains(err.Error(), "1,000,000 edges") {
			t.Error(err)
		}
	}
}

func TestTheLastEdgeAllowedIsTaken(t *testing.T) {
	r := newPlainReader(Options{})
	r.written = MostEdges - 1
	if err := r.readLine(1, "S-A"); err != nil {
		t.Error(err)
	}
	if err := r.readLine(2, "A-G"); !errors.Is(err, errTooManyEdges) {
		t.Errorf("one more gives %v", err)
	}
}

func BenchmarkRead(b *testing.B) {
	forms := []struct{ name, head, format, foot string }{
		{"plain", "", "n%d -> n%d %d\n", ""},
		{"line", "", "n%d - n%d %d, ", ""},
		{"rows", "from,to,cost\n", "n%d,n%d,%d\n", ""},
		{"dot", "digraph {\n", "n%d -> n%d [weight=%d]\n", "}"},
	}
	for _, form := range forms {
		for _, edges := range []int{MostEdges / 10, MostEdges} {
			b.Run(fmt.Sprint(form.name, "/", edges), func(b *testing.B) {
				typed := manyEdges(form.head, form.format, form.foot, edges)
				b.ReportAllocs()
				for b.Loop() {
					mustRead(b, typed, Options{Start: "n0", Goals: "n1"})
				}
			})
		}
	}
}
