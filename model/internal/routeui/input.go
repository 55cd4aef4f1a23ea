package routeui

import (
	"cmp"
	"errors"
	"strings"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/route"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
	"boardwalk/views"
)

var errNoEnds = errors.New("that map marks no start and no goal; " +
	"open it with boardwalk route --file, --start and --goal")

// input is what the Route screens share.
type input struct {
	*screen.Puzzle
	setup
	random  *search.Random
	drawing *views.RouteMap // nil until a screen is opened
}

func newInput(p *screen.Puzzle, at place.Place) *input {
	in := &input{Puzzle: p, setup: place.PartOf[part](at).setup, random: search.NewRandom(at.Seed)}
	in.Memory = cmp.Or(in.Memory, at.Memory)
	return in
}

// ready returns the map as the screens draw it. Each screen asks for it as it opens.
func (in *input) ready() *views.RouteMap {
	if in.drawing == nil {
		in.setup = in.withMap()
		in.drawing = views.NewRouteMap(in.Problem, in.source.title(in.Map))
	}
	return in.drawing
}

func (in *input) Part(place.Mode) place.Part { return part{setup: in.setup} }

// use changes the input, and closes the screens of the given modes, or all of them.
func (in *input) use(s setup, modes ...place.Mode) {
	in.setup = s
	in.log = searchLog{}
	in.drawing = nil
	in.ready()
	in.Reset(modes...)
}

// useMap keeps the options that suit the new map.
func (in *input) useMap(m *route.Map, from source) {
	s := in.setup
	s.Map = m
	s.source = from
	if s.Heuristic.Suits(m) != nil {
		s.Heuristic = 0
	}
	if s.Order.Suits(m) != nil {
		s.Order = route.Order{}
	}
	if s.Check() != nil {
		s.Rules.Weight = statespace.Weight{}
	}
	if _, _, err := parseSearch(in.Versus, s.Problem); err != nil {
		in.Versus = ""
	}
	in.use(s)
}

func (in *input) randomMap() *route.Map {
	const seeds = 1_000_000
	return route.Random(0, uint64(in.random.Below(seeds)))
}

func (in *input) inputKey() action.Action {
	return action.On("i", "input", "type or paste a graph or a maze", in.AskInput)
}

func (in *input) useBuiltIn(name string) { in.useMap(builtIn[name](), source{name: name}) }

func (in *input) mazeKey() action.Action {
	return action.On("m", "maze", "the built-in maze", func() { in.useBuiltIn(mazeName) })
}

// Actions follow the slider's: e and m take a built-in input, and R a random one that can be solved, as all here can.
func (in *input) Actions() []action.Action {
	return []action.Action{
		in.inputKey(),
		action.On("o", "options", "start, goal and the rules", in.offerOptions),
		action.On("e", "Romania", "the example: Romania", func() { in.useBuiltIn(romaniaName) }),
		in.mazeKey(),
		action.On("r R", "random", "a random graph", func() { in.useMap(in.randomMap(), source{}) }).Labelled("r"),
	}
}

func (in *input) Prompt() dialog.Prompt {
	return dialog.Prompt{
		Title: "Graph or maze",
		Hint: "Edges with their costs, from S to G; a pasted maze; or romania, maze or random.\n" +
			"Such as S->A 2, S->B 1, A-G 5, B->G 9, h(A)=4",
		Flatten: flatten,
		Accept:  in.accept,
	}
}

func (in *input) accept(typed string) error {
	m, from, err := read(typed, route.Options{}, in.randomMap)
	if err != nil {
		return err
	}
	if m.CheckEnds() != nil {
		return errNoEnds
	}
	in.useMap(m, from)
	return nil
}

// flatten reads a paste while it still has its lines, which a one-line field would lose.
// One that cannot be read yet is joined so that it can be mended.
func flatten(pasted string) (string, error) {
	lines := strings.FieldsFunc(text.Plain(pasted), func(r rune) bool { return r == '\n' })
	if len(lines) < 2 {
		return dialog.JoinLines(pasted), nil
	}
	m, err := route.Read(pasted, route.Options{})
	if err == nil {
		return m.String(), nil
	}
	if strings.ContainsAny(pasted, "#%█@\t") { // joined, it would be another text, with another fault
		return "", err
	}
	return dialog.JoinLines(strings.Join(lines, "; ")), nil
}

func describe(a statespace.Algorithm) (name, detail string) { return a.Title, a.About }

// algorithmKeys pick the search that every mode but Compare shows.
func (in *input) algorithmKeys() []action.Action {
	use := func(a statespace.Algorithm) {
		in.algorithm = a
		in.log = searchLog{}
		in.Reset(place.Solve, place.Trace, place.Tree, place.Play)
	}
	offer := func() { dialog.OfferTable(in.Window, "Algorithm", statespace.Algorithms, in.algorithm, describe, use) }
	return []action.Action{
		action.On("a", "algorithm", "pick an algorithm", offer),
		action.On("b", "", "breadth first", func() { use(statespace.BFS) }),
		action.On("d", "", "depth first", func() { use(statespace.DFS) }),
	}
}
