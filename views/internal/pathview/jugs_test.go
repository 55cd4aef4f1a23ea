package pathview_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/canvas/canvastest"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/pathview"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/searchview"
	"boardwalk/views/internal/vector"
)

// jugs is a whole problem: measure 2 litres into a jug of 4, with the help of a jug of 3.
// A move costs the litres that it pours. A state's number is 4 × the large jug + the small one.
type jugs struct{}

const largeJug, smallJug, wanted = 4, 3, 2

func litres(s statespace.State) (large, small int) { return int(s) / 4, int(s) % 4 }

func (jugs) Start() statespace.State           { return 0 }
func (jugs) IsGoal(s statespace.State) bool    { return int(s)/4 == wanted }
func (jugs) Unit() statespace.Unit             { return 1 }
func (jugs) Compare(a, b statespace.State) int { return cmp.Compare(a, b) }
func (jugs) Name(s statespace.State) string    { return fmt.Sprintf("%d|%d", s/4, s%4) }

// H is right never to guess too much: the large jug must gain or lose that many litres.
func (jugs) H(s statespace.State) statespace.Cost {
	large, _ := litres(s)
	return statespace.Cost(max(large-wanted, wanted-large))
}

func (jugs) Successors(s statespace.State, edges []statespace.Edge) []statespace.Edge {
	large, small := litres(s)
	toSmall, toLarge := min(large, smallJug-small), min(small, largeJug-large)
	for _, change := range [][2]int{
		{largeJug - large, 0}, {0, smallJug - small}, {-large, 0}, {0, -small},
		{-toSmall, toSmall}, {toLarge, -toLarge},
	} {
		if poured := max(change[0], -change[0], change[1], -change[1]); poured > 0 {
			next := statespace.State(4*(large+change[0]) + small + change[1])
			edges = append(edges, statespace.Edge{To: next, Cost: statespace.Cost(poured)})
		}
	}
	return edges
}

// jugsPicture draws the current state, which is all that a problem has to draw.
type jugsPicture struct{ jugs }

func water(m pathview.Marks) string {
	large, small := litres(m.Way[len(m.Way)-1])
	return fmt.Sprintf("[%-4s] [%-3s]", strings.Repeat("=", large), strings.Repeat("=", small))
}

func (jugsPicture) Draw(a canvas.Area, m pathview.Marks) { a.Message(water(m)) }
func (jugsPicture) Figure(m pathview.Marks) vector.Drawing {
	return vector.Label(water(m), diagram.Plain)
}
func (p jugsPicture) ShortName(s statespace.State, _ canvas.Size) string { return p.Name(s) }

func (jugsPicture) Legend(canvas.Area) []canvas.Span    { return nil }
func (jugsPicture) Key(pathview.Marks) []vector.Drawing { return nil }

var (
	problem = statespace.Problem{Space: jugs{}}
	windows = []canvas.Size{{W: 78, H: 18}, {W: 158, H: 39}}
)

func shows(t *testing.T, s scene.Scene, wants ...string) {
	draw := func(a canvas.Area) { scene.Draw(a, s, scene.View{}) }
	for _, size := range windows {
		frame := ansi.Strip(canvastest.Dark(size, draw)) + s.Sentence().Text
		for _, want := range wants {
			if !strings.Contains(frame, want) {
				t.Errorf("%q is not in\n%s", want, frame)
			}
		}
	}
}

// By hand, the fewest moves are 6, and the cheapest way pours 3+3+3+1+4+2 = 16 litres or 4+3+3+1+4+2 = 17.
func TestEverySearchSolvesTheJugs(t *testing.T) {
	for _, algorithm := range statespace.Algorithms {
		result := algorithm.Solve(t.Context(), problem, nil)
		if result.Outcome != search.Found || !problem.Space.IsGoal(result.Path()[len(result.Path())-1]) {
			t.Fatalf("%s ends as %d, on %v", algorithm, result.Outcome, result.Path())
		}
		moves, cost := len(result.Solution.Edges), result.Solution.Cost
		switch algorithm.Name {
		case "bfs", "iddfs":
			if moves != 6 {
				t.Errorf("%s makes %d moves", algorithm, moves)
			}
		case "ucs", "astar", "idastar":
			if cost != 16 {
				t.Errorf("%s pours %d litres", algorithm, cost)
			}
		}
	}
}

func TestEverySearchOfTheJugsHasATraceWithQuestions(t *testing.T) {
	for _, algorithm := range statespace.Algorithms {
		traced := algorithm.For(problem)
		frames := search.NewTape(t.Context(), traced, problem).Load(t.Context(), search.End, nil)
		sceneAt := func(step int64, quiz *scene.Quiz) pathview.Trace {
			frame, _ := frames.At(step)
			trace := searchview.Trace[statespace.Snapshot]{
				Title: traced.Title, Code: traced.Code, Line: traced.Steps[frame.Action].Line,
				Step: step, State: frame.State, Sentence: traced.Say(frame), Quiz: quiz,
			}
			shared := searchview.TraceScene[statespace.Snapshot]{Trace: trace}
			return pathview.Trace{TraceScene: shared, Space: jugs{}, Picture: jugsPicture{}, Heading: "Jugs"}
		}
		shows(t, sceneAt(frames.Last, nil), "[==  ]", "is the goal", "if it is the goal")

		frames = search.NewTape(t.Context(), traced, problem).Load(t.Context(), 0, nil)
		step, question, asked := traced.NextQuestion(frames.Items)
		if !asked {
			t.Fatalf("%s asks nothing", algorithm)
		}
		quiz := scene.Quiz{Question: question, Chosen: scene.NoChoice}
		vote := scene.Vote{Quiz: quiz, VotePictures: sceneAt(step, &quiz).VotePictures()}
		if frame := ansi.Strip(canvastest.Dark(windows[0], vote.Draw)); !strings.Contains(frame, question.Text) {
			t.Errorf("%q is not in\n%s", question.Text, frame)
		}
	}
}

func TestEverySearchOfTheJugsHasATree(t *testing.T) {
	for _, algorithm := range statespace.Algorithms {
		result := algorithm.Solve(t.Context(), problem, nil)
		recorded := algorithm.Tree(t.Context(), problem, tree.Options{})
		whole := recorded.Whole()
		if int64(whole.Expansions()) != result.Expanded {
			t.Errorf("%s has %d expansions in its tree, want %d", algorithm, whole.Expansions(), result.Expanded)
		}
		ready := pathview.Tree(recorded, algorithm.Title, jugs{}, jugsPicture{}, false)
		atGoal := searchview.Tree{
			TreeAt: searchview.TreeAt{Search: ready, Moment: whole, Cursor: whole.Solutions(tree.None)[0]},
		}
		shows(t, atGoal, algorithm.Title, fmt.Sprint("at a cost of ", result.Solution.Cost))
		if figure := atGoal.Figure().SVG(); !strings.Contains(figure, fmt.Sprint("cost ", result.Solution.Cost)) {
			t.Errorf("the figure of %s has no cost", algorithm)
		}
	}
}
