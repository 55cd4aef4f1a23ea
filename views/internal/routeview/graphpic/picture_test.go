package graphpic

import (
	"encoding/xml"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/canvas/canvastest"
	"boardwalk/views/internal/routeview/layout"
)

// The panes that windows of 80x24 and 160x45 leave.
var smallPane, largePane = canvas.Size{W: 54, H: 17}, canvas.Size{W: 115, H: 37}

func frame(p *Picture, look canvas.Look, room canvas.Size, m Marks) string {
	return ansi.Strip(canvastest.Frame(look, room, func(a canvas.Area) { p.Draw(a, m) }))
}

// checkWriting reads every name, note and cost back from a frame, at the place that the sheet gave it.
func checkWriting(t *testing.T, p *Picture, room canvas.Size, shown string) {
	t.Helper()
	rows := strings.Split(shown, "\n")
	read := func(place image.Rectangle) (words string) {
		for _, row := range rows[place.Min.Y:place.Max.Y] {
			words += ansi.Cut(row, place.Min.X, place.Max.X)
		}
		return words
	}
	s := p.sheet(room)
	for _, c := range s.cards {
		words := read(c.at)
		isWhole := strings.Contains(words, c.name) && strings.Contains(words, c.note)
		if !c.at.Empty() && !isWhole {
			t.Fatalf("%v: %q and %q are shown as %q in\n%s", room, c.name, c.note, words, shown)
		}
	}
	for i, r := range s.routes {
		e := p.graph.Edges[i]
		if !r.label.Empty() && read(r.label) != e.Cost {
			t.Fatalf("%v: the cost of %v is shown as %q in\n%s", room, e, read(r.label), shown)
		}
		if r.steps == nil || e.TwoWay {
			continue
		}
		head := r.steps[len(r.steps)-1].Point
		glyph := read(image.Rectangle{head, head.Add(image.Pt(1, 1))})
		if !strings.ContainsAny(glyph, "◀▶▲▼◤◥◣◢") || !head.In(halo(s.cards[e.To].at)) {
			t.Fatalf("%v: the arrowhead of %v is %q at %v in\n%s", room, e, glyph, head, shown)
		}
	}
}

func TestExamGraphsShowEverythingWithoutAFlaw(t *testing.T) {
	for name, exam := range exams {
		p := New(parse(exam.edges))
		for _, room := range []canvas.Size{smallPane, largePane} {
			shown := frame(p, canvas.Look{}, room, Marks{})
			checkWriting(t, p, room, shown)
			if !p.Complete(room) || p.sheet(room).flaws() > 0 && exam.crossings == 0 {
				t.Errorf("%s has flaws of %d in\n%s", name, p.sheet(room).flaws(), shown)
			}
		}
		boxes := p.boxes(p.cards(p.typicalStyle()), canvas.Numerals{})
		plan := layout.NewPlan(boxes, p.shape, layout.Point{X: 54, Y: 34}, 9)
		if least, _ := layout.Bounds(p.shape); plan.Crossings() > exam.crossings || p.shape[0].X > least.X {
			t.Errorf("%s has %d crossings, and its start is at %v", name, plan.Crossings(), p.shape[0])
		}
	}
}

func TestNoLabelCoversAnotherInAnyRoom(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for i := range 40 {
		nodes := 1 + random.IntN(20)
		if i%10 == 0 {
			nodes = 58
		}
		g := randomGraph(random, nodes, random.IntN(nodes+1))
		for node := range g.Nodes {
			if i%3 == 0 { // positions, of which some are equal
				g.Nodes[node].At = &Point{float64(random.IntN(6)) * 1e9, float64(random.IntN(1 + i%4))}
			}
		}
		p := New(g)
		tiny := canvas.Size{W: random.IntN(9), H: random.IntN(4)}
		for _, room := range []canvas.Size{{}, tiny, {W: random.IntN(120), H: 1 + random.IntN(40)}} {
			checkWriting(t, p, room, frame(p, canvas.Look{}, room, everyMark))
			frame(p, canvastest.Looks[i%len(canvastest.Looks)], room, everyMark)
		}
		if svg := p.Figure(everyMark).SVG(); strings.Contains(svg, "9223372") { // what NaN is written as
			t.Fatalf("graph %d has no figure: %v", i, g)
		}
	}
}

func TestSmallGraphsAreCompleteInTheSmallestWindow(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 40 {
		nodes := 5 + random.IntN(16)
		p := New(randomGraph(random, nodes, nodes/2))
		isUnderCard := func(s step) bool { return p.sheet(smallPane).at(s.Point).card != 0 }
		pierces := func(r route) bool { return slices.ContainsFunc(r.steps, isUnderCard) }
		if !p.Complete(smallPane) || slices.ContainsFunc(p.sheet(smallPane).routes, pierces) {
			t.Errorf("something is missing or hidden in\n%s", frame(p, canvas.Look{}, smallPane, Marks{}))
		}
	}
}

func TestAnEmptyGraphDrawsNothing(t *testing.T) {
	p := New(Graph{})
	if shown := frame(p, canvas.Look{}, smallPane, everyMark); strings.TrimSpace(shown) != "" {
		t.Error(shown)
	}
	if shapes := p.Figure(Marks{}).Shapes; len(shapes) > 0 {
		t.Error(shapes)
	}
}

func TestAGraphIsDrawnTheSameEveryTime(t *testing.T) {
	g := parse(exams["hub"].edges)
	want := frame(New(g), canvas.Look{}, smallPane, everyMark)
	p := New(g)
	var group sync.WaitGroup
	for range 3 {
		group.Go(func() {
			if got := frame(p, canvas.Look{}, smallPane, everyMark); got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		})
	}
	group.Wait()
}

func TestMarksDifferWithoutColoursAndInASCII(t *testing.T) {
	p := New(parse("S>G 1"))
	for _, look := range canvastest.Looks[3:] {
		var all []Marks
		for mark := range NodeMark(len(nodeLooks)) {
			all = append(all, Marks{Node: func(int) NodeMark { return mark }})
		}
		for mark := InTree; mark <= FaultyEdge; mark++ {
			all = append(all, Marks{Edge: func(int, int) EdgeMark { return mark }})
		}
		seen := map[string]bool{}
		for _, m := range all {
			shown := canvastest.Frame(look, smallPane, func(a canvas.Area) { p.Draw(a, m) })
			isASCII := !strings.ContainsFunc(shown, func(r rune) bool { return r > unicode.MaxASCII })
			if seen[shown] || look.ASCII && !isASCII {
				t.Errorf("this is a repeat, or not ASCII:\n%s", shown)
			}
			seen[shown] = true
		}
	}
}

func TestEachNodeCanBeClicked(t *testing.T) {
	p := New(parse(exams["twenty"].edges))
	c := canvas.New(canvas.Size{W: 80, H: 24}, canvas.NewTheme(canvas.Look{}))
	p.Draw(c.Whole().Part(3, 2, smallPane.W, smallPane.H), Marks{})
	for node, card := range p.sheet(smallPane).cards {
		got := c.SpotAt(3+card.at.Min.X, 2+card.at.Min.Y)
		if got != (canvas.Spot{Kind: canvas.SpotCell, Index: int64(node)}) {
			t.Errorf("node %d is %v", node, got)
		}
	}
}

func TestShortNamesFitNoOtherNode(t *testing.T) {
	for names, want := range map[string]string{
		"Arad,Bucharest,Ara2x":        "Ard,Buc,Arx",
		"Room 11,Room 12,Room 21,Roo": "R11,Ro2,R21,Roo",
		"名古屋,名取,京都":                   "名屋,名取,京",
		"same 1 ending,same 2 ending": "sa#1,sa#2",
	} {
		var nodes []Node
		for name := range strings.SplitSeq(names, ",") {
			nodes = append(nodes, Node{Name: name})
		}
		if got := strings.Join(shortNames(nodes, shortName), ","); got != want {
			t.Errorf("%s become %s, want %s", names, got, want)
		}
	}
}

func TestAFigureKeepsNamesAsText(t *testing.T) {
	g := parse(`<b>&-\input{x} 1,\input{x}-G 2`)
	g.Nodes[2].Name = "G\x1b[2J"
	figure := New(g).Figure(Marks{})
	var svg struct {
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal([]byte(figure.SVG()), &svg); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"<b>&", `\input{x}`, `G\x1b[2J`, "h=7", "2"} {
		if !slices.Contains(svg.Texts, want) {
			t.Errorf("%q is not among %q", want, svg.Texts)
		}
	}
	if strings.Contains(figure.TikZ(), `\input{x}`) {
		t.Error("TeX would obey a name")
	}
}

func TestNoCostInAFigureTouchesANodeOrAnotherCost(t *testing.T) {
	for name, exam := range exams {
		page := New(parse(exam.edges)).page()
		for i, cost := range page.costs {
			onNode := func(o oval) bool { return o.distance(cost.nearestTo(o.at)) < 0 }
			onCost := func(b box) bool { return b.distance(cost.nearestTo(b.at)) < 0 }
			if slices.ContainsFunc(page.ovals, onNode) || slices.ContainsFunc(page.costs[:i], onCost) {
				t.Errorf("%s: the cost of edge %d is covered", name, i)
			}
		}
	}
}

func BenchmarkPicture(b *testing.B) {
	for name, g := range map[string]Graph{
		"20": parse(exams["twenty"].edges), "60": randomGraph(rand.New(rand.NewPCG(1, 1)), 60, 50),
	} {
		p := New(g)
		a := canvas.New(largePane, canvas.NewTheme(canvas.Look{})).Whole()
		for step, work := range map[string]func(){
			"new":       func() { New(g) },
			"fit-small": func() { p.fit(smallPane) },
			"fit-large": func() { p.fit(largePane) },
			"draw":      func() { a.Canvas.ClearSpots(); p.Draw(a, everyMark) },
		} {
			b.Run(step+"/"+name, func(b *testing.B) {
				work()
				for b.Loop() {
					work()
				}
			})
		}
	}
}

func TestASmallGraphIsLargeOnAProjectorAndCoversNothing(t *testing.T) {
	p := New(parse("S>A 3,S>B 2,A>C 5,C>E 3,E>G 4,B>G 9,B>D 2,D>G 13"))
	for _, room := range []canvas.Size{{W: 70, H: 22}, largePane} {
		s := p.sheetFor(sheetKey{room, true})
		var written []image.Rectangle
		for _, c := range s.cards {
			written = append(written, c.at)
		}
		for _, r := range s.routes {
			written = append(written, r.label)
		}
		for i, place := range written {
			if place.Dy() < canvas.MediumNumerals.Rows() || slices.ContainsFunc(written[:i], place.Overlaps) {
				t.Errorf("in %v, the writing at %v is small or covered", room, place)
			}
		}
	}
}
