package notation

import (
	"reflect"
	"strings"
	"testing"

	"boardwalk/solver/route/internal/network"
)

func mustRead(t testing.TB, typed string, options Options) Map {
	t.Helper()
	m, err := Read(typed, options)
	if err != nil {
		t.Fatalf("%q: %v", typed, err)
	}
	return m
}

// checkReads holds each text to the line that it should be written as.
func checkReads(t *testing.T, options Options, cases map[string][]string) {
	t.Helper()
	for want, texts := range cases {
		for _, typed := range append(texts, want) {
			m, err := Read(typed, options)
			if err != nil {
				t.Errorf("%q: %v", typed, err)
			} else if got := m.Line(); got != want {
				t.Errorf("%q\n reads as %s\n and not  %s", typed, got, want)
			}
		}
	}
}

// checkFaults holds each text to the parts of its error, which stand between bars.
func checkFaults(t *testing.T, cases map[string]string) {
	t.Helper()
	for typed, want := range cases {
		m, err := Read(typed, Options{})
		if err != nil {
			for part := range strings.SplitSeq(want, "|") {
				if !strings.Contains(err.Error(), part) {
					t.Errorf("%q: %q is not in: %v", typed, part, err)
				}
			}
			continue
		}
		t.Errorf("%q reads as %s", typed, m.Line())
	}
}

func TestAGraphHasItsFields(t *testing.T) {
	const typed = "S->A 0.1, A - G 0.2, S->G 0.3, h(A)=0.125, at(S)=0 1, at(A)=2 -3, at(G)=4.5 0"
	got := mustRead(t, typed, Options{}).Network
	got.Links = nil
	want := &network.Network{
		Names: []string{"S", "A", "G"},
		Edges: [][]network.Edge{{{To: 1, Cost: 100}, {To: 2, Cost: 300}}, {{To: 2, Cost: 200}}, {{To: 1, Cost: 200}}},
		H:     []int64{0, 125, 0},
		At:    []network.Point{{X: 0, Y: 1}, {X: 2, Y: -3}, {X: 4.5, Y: 0}},
		Unit:  1000,
		Goals: []int32{2},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	if again := mustRead(t, Map{Network: got}.Text(), Options{}).Network; !reflect.DeepEqual(again.Edges, want.Edges) {
		t.Errorf("without its links, it comes back with the edges %v", again.Edges)
	}
}

func TestWithEndsLeavesTheFirstMapAlone(t *testing.T) {
	cases := []struct{ typed, start, goals, want string }{
		{"S->A 1, A->G 1", "a", "S, G", "S->A 1, A->G 1, start A, goal S, goal G"},
		{`S->"New York" 1, S->G 1`, "", "New York", `S->"New York" 1, S->G 1, goal "New York"`},
		{"S.#/.5G", "(1, 0)", "", "..#/S5G"},
		{"S.#/.5G", "1,1", "1,2 0,0", "..#/.5./start 1,1/goal 1,2/goal 0,0"},
	}
	for _, c := range cases {
		m := mustRead(t, c.typed, Options{})
		moved, err := m.WithEnds(c.start, c.goals)
		if err != nil || moved.Line() != c.want || m.Line() != c.typed {
			t.Errorf("%+v: %v", c, err)
		}
		flagged := mustRead(t, c.typed, Options{Start: c.start, Goals: c.goals})
		if !reflect.DeepEqual(flagged, moved) {
			t.Errorf("%+v: the flags give %s", c, flagged.Line())
		}
	}
}

func TestWithEndsRefuses(t *testing.T) {
	cases := []struct{ typed, start, goals, want string }{
		{"S->G", "X", "", `for the start, there is no node "X"; the graph has S and G`},
		{"S->G", "S G", "", "only one start"},
		{"S->G", "", ",", "there is no node"},
		{"S.#/..G", "0,2", "", "0,2 is a wall"},
		{"S.#/..G", "", "2,0", "from 0,0 to 1,2"},
		{"S.#/..G", "", "G", "is not a square"},
	}
	for _, c := range cases {
		_, err := mustRead(t, c.typed, Options{}).WithEnds(c.start, c.goals)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}
