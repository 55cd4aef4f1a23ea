// These tests span the puzzles. Inside a shared package, they would have Go compile each puzzle a second time.
package solver_test

import (
	"context"
	"flag"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"boardwalk/solver/cube"
	"boardwalk/solver/permute"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
)

func TestMain(m *testing.M) {
	_ = flag.Set("test.short", "true") // the long sweeps need -short=false
	// The command line can still give others.
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "8")
	m.Run()
}

func sliderProblem(t testing.TB, start string) slider.Problem {
	board, err := slider.Parse(start, slider.Shape{})
	if err != nil {
		t.Fatal(err)
	}
	goal, _ := slider.Goal{}.For(board.Shape)
	return slider.Problem{Start: board, Goal: goal}
}

func TestAnyWayToAStepGivesTheSameFrame(t *testing.T) {
	for _, algorithm := range queens.Algorithms {
		if !algorithm.Complete {
			algorithm.Ask = nil // its answers are not in its sentences; package queens holds them to its boards
		}
		if !algorithm.CommandOnly {
			checkTape(t, algorithm.Algorithm, queens.Problem{Size: 7, Seed: 3})
		}
	}
	for _, algorithm := range slider.Algorithms {
		for _, start := range []string{"450/123", "123/540"} {
			problem := sliderProblem(t, start)
			checkTape(t, algorithm.For(problem), problem)
		}
	}
	if !testing.Short() {
		checkTape(t, slider.BFS.Algorithm, sliderProblem(t, "813402765"))
	}
	checkTape(t, permute.Swapping, permute.ItemsOf([]string{"a", "b", "b", "c", "d", "a", "e"}))
	checkTape(t, cube.Swapping, cube.Corners{1, 2, 3, 1, 2, 3, 2, 2})
}

func checkTape[P any, S search.State](t *testing.T, algorithm search.Algorithm[P, S], problem P) {
	t.Run(algorithm.Title, func(t *testing.T) {
		straight := []search.Frame[S]{{State: algorithm.New(problem).Snapshot()}}
		last, _ := algorithm.Trace(problem, 1, func(frame search.Frame[S]) bool {
			straight = append(straight, frame)
			return algorithm.Say(frame) != ""
		})
		full, _ := algorithm.Drive(t.Context(), problem, search.Watch[S]{})
		if !slices.Equal(full.Counters(), straight[last].State.Counters()) {
			t.Fatalf("the full run counts %v, but the last step %v", full.Counters(), straight[last].State.Counters())
		}
		if algorithm.Ask != nil {
			checkQuestions(t, algorithm, straight)
		}
		rapid.Check(t, func(t *rapid.T) {
			ctx := t.Context()
			at := int64(0)
			tape := search.NewTape(ctx, algorithm, problem)
			for _, kind := range rapid.SliceOfN(rapid.IntRange(0, 3), 12, 12).Draw(t, "kinds") {
				switch kind {
				case 0:
					at = max(0, at+rapid.Int64Range(-600, 600).Draw(t, "by"))
				case 1:
					at = rapid.Int64Range(0, last).Draw(t, "to")
				case 2:
					at = search.End
				default:
					at = checkFind(t, algorithm, tape, straight, at)
				}
				window := tape.Load(ctx, at, nil)
				at = min(at, last)
				if frame, ok := window.At(at); !ok || !reflect.DeepEqual(frame, straight[at]) {
					t.Fatalf("step %d is %+v, want %+v", at, frame, straight[at])
				}
			}
		})
	})
}

// checkQuestions holds every question's right answer to what the step really says.
func checkQuestions[P any, S search.State](t *testing.T, algorithm search.Algorithm[P, S], frames []search.Frame[S]) {
	for i := range frames[1:] {
		question, ok := algorithm.Ask(frames[i], frames[i+1:])
		if !ok {
			continue
		}
		next := frames[question.Step]
		answer := question.Choices[question.Answer]
		happened := algorithm.Steps[next.Action].Name + " " + strings.ToLower(algorithm.Say(next))
		agrees := strings.Contains(happened, answer.Text)
		first, _, _ := strings.Cut(answer.Text, " ")
		switch {
		case first == "nowhere:":
			agrees = strings.HasPrefix(happened, "pop")
		case first == "row":
			row, column, _ := strings.Cut(answer.Text, ", ")
			agrees = strings.Contains(happened, row) && strings.Contains(happened, column) ||
				strings.HasPrefix(happened, "solution")
		case first == "none":
			agrees = strings.HasPrefix(happened, "keep")
		case strings.HasPrefix(happened, "trim"):
			lost, _, _ := strings.Cut(happened, ".")
			_, lost, _ = strings.Cut(lost, " at ")
			agrees = strings.Contains(lost, strings.TrimPrefix(answer.Text, "column "))
		case first == "return,":
			agrees = strings.HasPrefix(happened, "swap back")
		case first == "skip":
			agrees = strings.HasPrefix(happened, "skip")
		case first == "It":
			agrees = answer.Text == deepeningAnswer(algorithm.Steps[next.Action].Name, frames[i].State, next.State)
		case first == "State":
			agrees = answer.Mark == 0 // the frontier lists the next to leave first
		default:
			agrees = agrees || strings.Contains(happened, "with itself") || strings.HasPrefix(happened, "solution")
		}
		if !agrees || len(question.Choices) < 2 || len(question.Choices) > search.MostChoices {
			t.Fatalf("at step %d it asks %+v, but then: %s", i, question, happened)
		}
	}
}

func checkFind[P any, S search.State](
	t *rapid.T, algorithm search.Algorithm[P, S], tape *search.Tape[P, S], straight []search.Frame[S], from int64,
) int64 {
	event := rapid.SampledFrom([]search.Event{search.Solution, search.Backtrack, search.Deeper}).Draw(t, "event")
	direction := rapid.SampledFrom([]int64{-1, 1}).Draw(t, "direction")
	want := from + direction
	for want >= 0 && want < int64(len(straight)) && algorithm.Steps[straight[want].Action].Event&event == 0 {
		want += direction
	}
	_, got, found := tape.Find(t.Context(), from, event, direction > 0, nil)
	if exists := want >= 0 && want < int64(len(straight)); found != exists || found && got != want {
		t.Fatalf("from %d it finds %d (%v), want %d", from, got, found, want)
	}
	if found {
		return got
	}
	return from
}

func BenchmarkColdSeek(b *testing.B) {
	benchmarkSeek(b, "queens", queens.Backtracking.Algorithm, queens.Problem{Size: 14}, 100_000_000)
	benchmarkSeek(b, "bfs", slider.BFS.Algorithm, sliderProblem(b, "123456870"), search.End)
}

func benchmarkSeek[P any, S search.State](
	b *testing.B, name string, algorithm search.Algorithm[P, S], problem P, step int64,
) {
	b.Run(name+"/untraced", func(b *testing.B) {
		for b.Loop() {
			algorithm.Trace(problem, step, func(frame search.Frame[S]) bool { return frame.Step < step })
		}
	})
	b.Run(name+"/seek", func(b *testing.B) {
		for b.Loop() {
			ctx, cancel := context.WithCancel(b.Context())
			search.NewTape(ctx, algorithm, problem).Load(ctx, step, func(search.Frame[S]) {})
			cancel()
		}
	})
}

// deepeningAnswer tells what a deepening search did from its boards alone.
func deepeningAnswer(step string, before, after search.State) string {
	from, to := before.(slider.Snapshot), after.(slider.Snapshot)
	switch {
	case step == "bound":
		return "It begins a new round"
	case step == "cut" && to.Current == from.Current:
		return "It cuts the next child"
	case step != "cut" && to.Ancestors[0] == from.Current:
		return "It visits the next child"
	}
	return "It backs up, and goes on"
}
