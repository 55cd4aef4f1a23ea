package searchview

import (
	"fmt"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"boardwalk/solver/search"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/canvas/canvastest"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/vector"
	"boardwalk/views/internal/widget"
)

// road is a search along a row of towns, each 2.5 from the one before. The last is the goal.
type road struct{ towns int }

func (r road) Counters() []search.Counter { return nil }
func (r road) Snapshot() road             { return r }

func (r road) Search(probe *search.Probe) search.Outcome {
	for range r.towns {
		probe.Step(1)
	}
	return search.Found
}

func (r road) Record(recorder *tree.Recorder) func(search.Action) {
	town := recorder.Add(tree.None, tree.Move{})
	return func(search.Action) {
		if int(town) == r.towns-1 {
			recorder.EndIn(town, tree.Solution)
			return
		}
		recorder.Expand(town)
		town = recorder.Add(town, tree.Move{})
	}
}

func costTo(town tree.ID) string { return fmt.Sprint(2.5 * float64(town)) }

func (r road) LabelStyle() picture.NodeStyle {
	levelName := func(depth int) string { return fmt.Sprint(depth) }
	return picture.NodeStyle{LabelWidth: len("town 0"), Label: r.Name, RootName: r.Name, LevelName: levelName}
}

func (r road) PictureStyles() []picture.NodeStyle  { return nil }
func (r road) Legend() string                      { return "a town" }
func (r road) DrawBoard(a canvas.Area, id tree.ID) { a.Message("at " + r.Name(id)) }
func (r road) NodeSquares() int                    { return 1 }
func (r road) Name(id tree.ID) string              { return fmt.Sprint("town ", id) }
func (r road) WhyDeadEnd(tree.ID) string           { return "no road leaves it" }
func (r road) RootKind() RootKind                  { return OneStart }
func (r road) BoardSize() canvas.Size              { return canvas.Size{W: 12, H: 1} }
func (r road) PathCost(m tree.Moment) string       { return costTo(m.Solutions(tree.None)[0]) }

func (r road) NodeFigure(_ tree.Moment, id tree.ID) vector.Drawing { return diagram.Bubble(r.Name(id)) }
func (r road) SaySolution(tree.Moment, tree.ID) scene.Sentence     { return scene.Say("Arrived.") }

func (r road) Costs(id tree.ID) []widget.Stat {
	return []widget.Stat{{Label: "g, miles", Value: costTo(id)}}
}

// atlas is a map that only says what it is asked to show.
type atlas struct {
	name   string
	always bool
}

func (m atlas) words(view MapView) string {
	if rival, ok := view.Rival.(atlas); ok {
		return m.name + " beside " + rival.name
	}
	return fmt.Sprint(m.name, " to ", view.Cursor)
}

func (m atlas) AlwaysShown() bool                   { return m.always }
func (m atlas) PaneWidth(room canvas.Size) int      { return room.W / 2 }
func (m atlas) Caption(MapView, canvas.Size) string { return "north is up" }
func (m atlas) Draw(a canvas.Area, view MapView)    { a.Message(m.words(view)) }
func (m atlas) Figure(view MapView) vector.Drawing  { return vector.Label(m.words(view), diagram.Plain) }
func (m atlas) Bytes() int64                        { return 0 }

func (m atlas) Explain(maps vector.Drawing, _ MapView) (vector.Drawing, string) {
	return maps, "to scale"
}

func arrived(t *testing.T, towns int, m atlas) TreeAt {
	recorded := tree.Record[road](t.Context(), road{towns}, tree.Options{})
	drive := NewPathTree(recorded, "Drive", road{towns}, m)
	return TreeAt{Search: drive, Moment: recorded.Whole(), Cursor: tree.ID(towns - 1)}
}

func TestTreeModeDrawsAnySearchForAPath(t *testing.T) {
	screen := func(draw func(canvas.Area)) string {
		return ansi.Strip(canvastest.Dark(canvas.Size{W: 140, H: 40}, draw))
	}
	short := Tree{TreeAt: arrived(t, 4, atlas{name: "east"})}
	mapped := Tree{TreeAt: arrived(t, 4, atlas{name: "east", always: true})}
	long := Tree{TreeAt: arrived(t, 601, atlas{name: "west"})}
	versus := Tree{TreeAt: short.TreeAt, Versus: long.TreeAt}
	for name, test := range map[string]struct{ got, want string }{
		"a small tree":       {screen(short.Draw), "town 2|at town 3|4 nodes, cost 7.5"},
		"its figure":         {short.Figure().SVG(), "town 2|cost 7.5"},
		"a map always shown": {screen(mapped.Draw), "east to 3"},
		"that map's figure":  {mapped.Figure().SVG(), "east to 3"},
		"a large tree":       {screen(long.Draw), "west to 600|north is up|600 expanded|at town 600|g, miles"},
		"on a projector":     {screen(long.DrawProjected), "west to 600|at town 600"},
		"beside a trace":     {screen(long.drawLive), "west to 600"},
		"a large figure":     {long.Figure().SVG(), "west to 600|to scale"},
		"versus":             {screen(versus.Draw), "expanded at each depth|cost 7.5|cost 1500"},
		"its two maps":       {versus.Figure().SVG(), "east beside west|west beside east"},
		"its sentence":       {versus.Sentence().Text, "finds a path of cost 7.5 after expanding 3 nodes"},
	} {
		for want := range strings.SplitSeq(test.want, "|") {
			if !strings.Contains(test.got, want) {
				t.Errorf("%s lacks %q:\n%s", name, want, test.got)
			}
		}
	}
}
