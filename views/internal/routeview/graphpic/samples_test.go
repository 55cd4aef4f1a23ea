package graphpic

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// exams has graphs of the kinds that exams set, and the crossings that each may have.
var exams = map[string]struct {
	edges     string
	crossings int
}{
	"tiny":    {"S>A 2,S>B 1,A>C 1,B>C 4,C>G 5", 0},
	"layered": {"S>A 3,S>B 1,S>C 8,A>D 3,A>E 7,A>G 15,B>E 4,B>F 2,C>F 5,D>G 6,E>G 2,F>G 9,B>A 1", 0},
	"tree":    {"S>A 1,S>B 2,S>C 3,A>D 4,A>E 2,B>F 1,B>H 6,C>I 2,C>J 3,D>K 1,D>L 5,F>M 2,F>N 2,I>O 4,I>G 7", 0},
	"mesh":    {"S-A 4,S-B 3,A-B 5,A-C 1,B-D 7,A-D 10,C-D 2,C-E 5,D-F 6,E-F 3,E-G 4,F-G 8,C-F 9,B-H 6,H-D 2,H-F 11", 0},
	"cycles":  {"S>A 1,A>S 2,A>B 3,B>C 1,C>A 4,C>C 2,B>D 5,D>B 1,D>G 2,C>G 9,S>S 1", 0},
	"hub":     {"S-H 2,H-A 1,H-B 3,H-C 4,H-D 2,H-E 6,H-F 7,H-I 1,H-G 12,A-B 2,C-D 1,F-G 3,E-G 2", 0},
	"clique":  {"S-A 1,S-B 2,S-C 3,S-G 14,A-B 5,A-C 6,A-G 7,B-C 8,B-G 9,C-G 10", 3},
	"wide":    {"東京-横浜 29,東京-長野 222,横浜-名古屋 337,長野-金沢 228,長野-名古屋 250,名古屋-京都 147,金沢-京都 224,京都-G 39.5", 0},
	"long": {"San_Francisco-Salt_Lake_City 736,San_Francisco-San_Diego 502,San_Diego-Albuquerque 810," +
		"Salt_Lake_City-Denver 520,Albuquerque-Denver 449,Denver-Kansas_City 603,Kansas_City-G 709", 0},
	"twenty": {"S>A 2,S>B 4,S>C 3,A>D 5,A>E 2,B>E 1,B>F 6,C>F 2,C>H 7,D>I 3,E>I 4,E>J 8,F>J 2,F>K 5,H>K 1,I>L 6," +
		"I>M 2,J>M 3,J>N 4,K>N 9,K>O 2,L>P 3,M>P 5,M>Q 1,N>Q 2,N>R 6,O>R 4,P>T 2,Q>T 7,Q>G 12,R>G 3,T>G 1", 0},
}

// parse reads edges such as "S>A 2,A-G 1". The first node is the start, and G is the goal.
func parse(edges string) (g Graph) {
	index := func(name string) int {
		if !slices.ContainsFunc(g.Nodes, func(n Node) bool { return n.Name == name }) {
			g.Nodes = append(g.Nodes, Node{Name: name, Note: "h=" + strconv.Itoa(7*len(g.Nodes)%13)})
		}
		return slices.IndexFunc(g.Nodes, func(n Node) bool { return n.Name == name })
	}
	for edge := range strings.SplitSeq(edges, ",") {
		ends, cost, _ := strings.Cut(edge, " ")
		from, to, twoWay := strings.Cut(ends, "-")
		if !twoWay {
			from, to, _ = strings.Cut(ends, ">")
		}
		g.Edges = append(g.Edges, Edge{index(from), index(to), cost, twoWay})
	}
	g.Goals = []int{index("G")}
	return g
}

// randomGraph has so many nodes, each joined to one shortly before it, and some more edges.
func randomGraph(random *rand.Rand, nodes, extra int) (g Graph) {
	name := []string{"%c", "%c", "%c town", "村%c", "A very long name, number %c"}[random.IntN(5)]
	for i := range nodes {
		g.Nodes = append(g.Nodes, Node{Name: fmt.Sprintf(name, 'A'+i), Note: fmt.Sprint("h=", random.IntN(20))})
	}
	twoWay := random.IntN(2) == 0
	join := func(from, to int) {
		isThere := func(e Edge) bool { return e.From == from && e.To == to || twoWay && e.From == to && e.To == from }
		if !slices.ContainsFunc(g.Edges, isThere) {
			g.Edges = append(g.Edges, Edge{from, to, strconv.Itoa(random.IntN(15)), twoWay})
		}
	}
	for node := 1; node < nodes; node++ {
		join(max(0, node-1-random.IntN(4)), node)
	}
	for range extra {
		from := random.IntN(nodes)
		join(from, max(0, min(nodes-1, from-2+random.IntN(8))))
	}
	g.Goals = []int{nodes - 1}
	return g
}

// everyMark cycles through the marks, and tags every other node.
var everyMark = Marks{
	Node: func(node int) NodeMark { return NodeMark(node % len(nodeLooks)) },
	Edge: func(from, to int) EdgeMark { return EdgeMark((from + to) % len(edgeLooks)) },
	Tag:  func(node int) string { return []string{"x", "", "yz", ""}[node%4] },
}
