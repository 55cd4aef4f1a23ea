package gridpic

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/canvas/canvastest"
)

// The panes that windows of 80x24 and 160x45 leave.
var smallPane, largePane = canvas.Size{W: 54, H: 17}, canvas.Size{W: 115, H: 37}

var plainASCII = canvastest.Looks[4]

func frame(g Grid, look canvas.Look, room canvas.Size, m Marks) string {
	return ansi.Strip(canvastest.Frame(look, room, func(a canvas.Area) { New(g).Draw(a, m) }))
}

// gridOf goes from the top left square to the bottom right one.
func gridOf(rows, cols int, cost func(row, col int) uint8) Grid {
	g := Grid{Rows: rows, Cols: cols, Goals: []int32{int32(rows*cols - 1)}}
	for square := range rows * cols {
		g.Costs = append(g.Costs, cost(square/cols, square%cols))
	}
	return g
}

func wallIf(isWall bool) uint8 {
	if isWall {
		return Wall
	}
	return 1
}

// rooms has walls of one square, far apart.
func rooms(side int) Grid {
	return gridOf(side, side, func(row, col int) uint8 { return wallIf(row%64 == 40 || col%64 == 40) })
}

// flooded expands every open square, and has a way down the diagonal.
func flooded(g Grid) Marks {
	m := NoMarks()
	for square, cost := range g.Costs {
		if cost != Wall {
			m.Expanded = append(m.Expanded, int32(square))
		}
	}
	for i := range min(g.Rows, g.Cols) {
		m.Way = append(m.Way, int32(i*g.Cols+i))
	}
	return m
}

func TestEachMarkHasAGlyph(t *testing.T) {
	g := gridOf(3, 4, func(row, col int) uint8 { return []uint8{1, 1, 1, 1, 1, Wall, 7, 1, 1, 1, 1, 1}[4*row+col] })
	m := Marks{Expanded: []int32{0, 4, 1, 8}, Frontier: []int32{9}, Way: []int32{0, 1, 2}, Current: 2, Cursor: 7}
	m.Tags = map[int32]string{10: "ab"}
	want := "S **> \n..##7 x \n::o abG "
	if got := frame(g, plainASCII, canvas.Size{W: 8, H: 3}, m); got != want {
		t.Errorf("got\n%q\nwant\n%q", got, want)
	}
}

func TestSquaresAreAsLargeAsTheRoomAllows(t *testing.T) {
	for _, test := range []struct {
		rows, cols int
		room, want canvas.Size
	}{
		{7, 7, smallPane, canvas.Size{W: 28, H: 14}},
		{18, 36, largePane, canvas.Size{W: 108, H: 27}},
		{23, 37, smallPane, canvas.Size{W: 37, H: 12}},
		{37, 37, smallPane, canvas.Size{W: 37, H: 17}},
		{512, 512, largePane, canvas.Size{W: 74, H: 37}},
		{5, 5, canvas.Size{}, canvas.Size{}},
	} {
		g := gridOf(test.rows, test.cols, func(int, int) uint8 { return 1 })
		if got := New(g).Measure(test.room); got != test.want {
			t.Errorf("%v takes %v", test, got)
		}
	}
}

func TestASqueezedMazeKeepsEveryInnerRowAndNarrowsNoCorridor(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	g := gridOf(37, 37, func(row, col int) uint8 {
		return wallIf(row%36 == 0 || col%36 == 0 || row%2+col%2 == 0 || row%2+col%2 == 1 && random.IntN(2) == 0)
	})
	for height := 17; height <= 19; height++ {
		bands := New(g).scale(fitting{room: canvas.Size{W: 54, H: height}}).bands
		next := bands[0].first
		for _, b := range bands {
			if b.first != next || b.count == 3 && b.first%2 == 0 {
				t.Fatalf("the bands in %d rows are %v", height, bands)
			}
			next += b.count
		}
		if len(bands) > height || bands[0].first > 1 || next < 36 {
			t.Errorf("the bands in %d rows are %v", height, bands)
		}
	}
}

func TestAReducedMapKeepsItsThinWallsAndItsWay(t *testing.T) {
	g := rooms(512)
	m := flooded(g)
	f := New(g).scale(fitting{room: smallPane}).marked(g, m)
	for square, cost := range g.Costs {
		if row, col, _ := f.find(int32(square)); cost == Wall && f.at(row, col).kind < wall {
			t.Fatalf("the wall at square %d is lost", square)
		}
	}
	count := func(k kind) int {
		return len(slices.DeleteFunc(slices.Clone(f.patches), func(p patch) bool { return p.kind != k }))
	}
	if count(way) != f.rows-2 || count(floor) > 0 || count(expanded) < count(wall) {
		t.Errorf("%d patches of way, %d of floor and %d of wall", count(way), count(floor), count(wall))
	}
}

func TestACursorOnALargeMapShowsTheSquaresRoundIt(t *testing.T) {
	g := rooms(512)
	for _, cursor := range []int32{0, 300*512 + 200, 512*512 - 1} {
		c := canvas.New(smallPane, canvas.NewTheme(canvas.Look{}))
		New(g).Draw(c.Whole(), Marks{Current: None, Cursor: cursor})
		cells := 0
		for i := range smallPane.W * smallPane.H {
			if c.SpotAt(i%smallPane.W, i/smallPane.W) == (canvas.Spot{Kind: canvas.SpotCell, Index: int64(cursor)}) {
				cells++
			}
		}
		if cells != 2 {
			t.Errorf("square %d has %d cells", cursor, cells)
		}
	}
}

func TestAnyGridFitsAnyRoom(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for i := range 400 {
		longest := []int{4, 40, 130}[i%3]
		costs := []uint8{1, Wall, 1, 0, 9}[:2+i%4]
		anyCost := func(int, int) uint8 { return costs[random.IntN(len(costs))] }
		g := gridOf(1+random.IntN(longest), 1+random.IntN(longest), anyCost)
		m := flooded(g)
		m.Cursor, m.Current = max(None, random.Int32N(int32(2*len(g.Costs)))-int32(len(g.Costs))), 0
		m.Frontier, m.Tags = m.Way, map[int32]string{int32(len(g.Costs) / 2): "12"}
		room := canvas.Size{W: random.IntN(1 + i%90), H: random.IntN(1 + i%31)}
		if size := New(g).Measure(room); size.W > room.W || size.H > room.H {
			t.Fatalf("%dx%d takes %v of %v", g.Rows, g.Cols, size, room)
		}
		look := canvastest.Looks[i%len(canvastest.Looks)]
		shown := frame(g, look, room, m)
		if look.ASCII && strings.ContainsFunc(shown, func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Fatalf("this is not ASCII:\n%s", shown)
		}
	}
}

func TestASmallFigureIsNumberedAndALargeOneStaysSmall(t *testing.T) {
	small := New(gridOf(3, 12, func(int, int) uint8 { return 1 })).Figure(NoMarks()).SVG()
	if strings.Count(small, ">2<") != 2 || strings.Count(small, ">11<") != 1 || strings.Contains(small, ">12<") {
		t.Error(small)
	}
	random := rand.New(rand.NewPCG(5, 6))
	noise := gridOf(600, 600, func(int, int) uint8 { return wallIf(random.IntN(3) == 0) })
	if size := len(New(noise).Figure(flooded(noise)).TikZ()); size > 300_000 {
		t.Errorf("the figure has %d bytes", size)
	}
}

func BenchmarkDraw(b *testing.B) {
	for name, side := range map[string]int{"37": 37, "512": 512, "4096": 4096} {
		b.Run(name, func(b *testing.B) {
			g := rooms(side)
			p, m := New(g), flooded(g)
			a := canvas.New(largePane, canvas.NewTheme(canvas.Look{})).Whole()
			p.Measure(largePane)
			for b.Loop() {
				a.Canvas.ClearSpots()
				p.Draw(a, m)
			}
		})
	}
}
