package graphpic

import (
	"math"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/vector"
)

// Picture is a graph that has been laid out. It is safe for concurrent use.
type Picture struct{ graph Graph }

// New lays a graph out.
func New(g Graph) *Picture { return &Picture{g} }

func (p *Picture) onRing(node int) (x, y float64) {
	sin, cos := math.Sincos(2 * math.Pi * float64(node) / float64(len(p.graph.Nodes)))
	return (1 - cos) / 2, (1 - sin) / 2
}

// Draw draws the graph, and makes each node a canvas.SpotCell with its index.
func (p *Picture) Draw(a canvas.Area, _ Marks) {
	for i, node := range p.graph.Nodes {
		x, y := p.onRing(i)
		width := canvas.TextWidth(node.Name)
		label := a.Part(int(x*float64(a.W-width)), int(y*float64(a.H-1)), width, 1)
		label.Write(0, 0, canvas.Normal(node.Name))
		label.AddSpot(canvas.SpotCell, int64(i))
	}
}

// ShortName is the name that Draw gives a node in a room. No other node has it.
func (p *Picture) ShortName(node int, _ canvas.Size) string { return p.graph.Nodes[node].Name }

// Figure draws the graph for paper.
func (p *Picture) Figure(_ Marks) vector.Drawing {
	d := vector.Drawing{W: 300, H: 200}
	for i, node := range p.graph.Nodes {
		x, y := p.onRing(i)
		d.PutCentered(diagram.Bubble(node.Name), diagram.Pt(x*d.W, y*d.H))
	}
	return d.Padded(30)
}
