package local

import (
	"math"
	"slices"
	"strings"
	"testing"

	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
)

var (
	bookBoard     = chess.Board{4, 5, 6, 3, 4, 5, 6, 5}
	localSearches = []traceable{HillClimbing, Annealing, Genetic, MinConflicts}
	noRestart     = new(int)
)

func framesOfLocal(algorithm traceable, problem chess.Problem, most int) (frames []search.Frame[state.Snapshot]) {
	algorithm.Trace(problem, 1, func(frame search.Frame[state.Snapshot]) bool {
		frames = append(frames, frame)
		return len(frames) < most
	})
	return frames
}

// attackingPairs is h by its definition.
func attackingPairs(board chess.Board) (pairs int) {
	queens := board.Queens()
	for i, queen := range queens {
		for _, other := range queens[:i] {
			if queen.Line(other) != "" {
				pairs++
			}
		}
	}
	return pairs
}

func TestTheBooksBoard(t *testing.T) {
	if h := bookBoard.Conflicts(); h != 17 {
		t.Errorf("h is %d", h)
	}
	var all []int
	for _, neighbour := range bookBoard.Neighbours(nil) {
		all = append(all, neighbour.Conflicts)
	}
	if len(all) != 56 || !slices.Equal(all[:7], []int{18, 14, 14, 15, 17, 18, 14}) || slices.Min(all) != 12 {
		t.Errorf("the moves give %v", all)
	}
	taken := map[chess.Square]bool{}
	for seed := range uint64(200) {
		first := framesOfLocal(HillClimbing, chess.Problem{Size: 8, Start: bookBoard, Seed: seed}, 2)[1].State
		if first.Board.Conflicts() != 12 || state.NotesOf(&first).Ties != 8 {
			t.Fatalf("the first move gives %v, of %d", first.Board, state.NotesOf(&first).Ties)
		}
		taken[first.At] = true
	}
	if len(taken) != 8 {
		t.Errorf("ties are broken among %v", taken)
	}
}

// sample gathers numbers, to hold their mean to a published one.
type sample struct{ count, sum, squares float64 }

func (s *sample) add(x float64) {
	s.count++
	s.sum += x
	s.squares += x * x
}

func (s sample) mean() float64 { return s.sum / s.count }

// near allows four standard errors, and the rounding of the published figure.
func (s sample) near(want, rounding float64) bool {
	standardError := math.Sqrt((s.squares/s.count - s.mean()*s.mean()) / s.count)
	return math.Abs(s.mean()-want) <= 4*standardError+rounding
}

func TestHillClimbingHasThePublishedRates(t *testing.T) {
	trials := uint64(20_000)
	if testing.Short() {
		trials = 2000
	}
	for _, want := range []struct {
		sideways                       int
		percent, whenSolved, whenStuck float64
	}{{0, 14.2, 4.1, 3.1}, {100, 94.0, 19.2, 63.9}} {
		var percent, whenSolved, whenStuck sample
		for seed := range trials {
			problem := chess.Problem{Size: 8, Seed: seed, Sideways: want.sideways, Restarts: noRestart}
			last, outcome := HillClimbing.Drive(t.Context(), problem, search.Watch[state.Snapshot]{})
			if outcome == search.Found {
				percent.add(100)
				whenSolved.add(float64(last.Counter("moves")))
			} else {
				percent.add(0)
				whenStuck.add(float64(last.Counter("moves")))
			}
		}
		t.Logf("%d sideways: %.1f%%, %.1f, %.1f", want.sideways, percent.mean(), whenSolved.mean(), whenStuck.mean())
		if !percent.near(want.percent, 0.05) || !whenSolved.near(want.whenSolved, 0.05) ||
			!whenStuck.near(want.whenStuck, 0.05) {
			t.Errorf("want %+v", want)
		}
	}
}

func TestAnnealingAndGeneticSearchSolveEight(t *testing.T) {
	for _, algorithm := range []traceable{Annealing, Genetic} {
		solved := 0
		restarted := 0
		for seed := range uint64(100) {
			watch := search.Watch[state.Snapshot]{Steps: 1_000_000}
			last, outcome := algorithm.Drive(t.Context(), chess.Problem{Size: 8, Seed: seed}, watch)
			if outcome == search.Found && chess.Solved(last.Board) {
				solved++
			}
			if last.Counter("restarts") > 0 {
				restarted++
			}
		}
		if solved < 99 || restarted > 5 {
			t.Errorf("%s solves %d of 100, and restarts in %d", algorithm, solved, restarted)
		}
	}
}

func TestMinConflictsNeedsAGreedyStartToBeQuick(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves 80 boards of size 1,000")
	}
	for greedy, want := range map[bool]float64{true: 50, false: 735} {
		var moves sample
		for seed := range uint64(40) {
			problem := chess.Problem{Size: 1000, Seed: seed, Greedy: greedy}
			last, _ := MinConflicts.Drive(t.Context(), problem, search.Watch[state.Snapshot]{})
			moves.add(float64(last.Counter("moves")))
		}
		t.Logf("greedy %v: %.0f moves", greedy, moves.mean())
		if math.Abs(moves.mean()-want) > want/10 { // both figures are given as rough ones
			t.Errorf("want about %.0f", want)
		}
	}
}

func TestEveryLocalStepKeepsHAndTheFixedQueens(t *testing.T) {
	fixed := []chess.Square{{Row: 0, Col: 4}, {Row: 5, Col: 5}}
	for _, algorithm := range localSearches {
		for seed := range uint64(12) {
			problem := chess.Problem{Size: 8, Seed: seed, Fixed: fixed[:seed%2], Greedy: seed%3 == 0, Sideways: 3}
			if seed%4 == 1 {
				problem.Start = bookBoard
			}
			for _, frame := range framesOfLocal(algorithm, problem, 400) {
				s := frame.State
				h := attackingPairs(s.Board)
				if s.History[len(s.History)-1] != h || s.Board.Conflicts() != h || seed%2 == 1 && s.Board[0] != 4 {
					t.Fatalf("%s, seed %d, step %d: %v with %v", algorithm, seed, frame.Step, s.Board, s.History)
				}
			}
		}
	}
	if !slices.Equal(bookBoard, chess.Board{4, 5, 6, 3, 4, 5, 6, 5}) {
		t.Errorf("a search changed its start to %v", bookBoard)
	}
}

func TestHillClimbingNamesWhereItIsStuck(t *testing.T) {
	seen := map[search.Action]bool{}
	for seed := range uint64(100) {
		for _, frame := range framesOfLocal(HillClimbing, chess.Problem{Size: 8, Seed: seed, Restarts: noRestart}, 99) {
			board := frame.State.Board
			least := math.MaxInt
			for _, neighbour := range board.Neighbours(nil) {
				least = min(least, neighbour.Conflicts)
			}
			sentence := HillClimbing.Say(frame)
			if strings.Contains(sentence, "local minimum") && least <= board.Conflicts() ||
				strings.Contains(sentence, "plateau") && least != board.Conflicts() {
				t.Fatalf("%v, whose best move gives %d: %s", board, least, sentence)
			}
			seen[frame.Action] = true
		}
	}
	if !seen[atMinimum] || !seen[onPlateau] {
		t.Errorf("only %v came up", seen)
	}
}

func TestALocalSearchEndsWhereThereIsNoSolution(t *testing.T) {
	many := math.MaxInt32
	corner := []chess.Square{{Row: 0, Col: 0}}
	for _, algorithm := range append(slices.Clone(localSearches), SwapRepair) {
		for _, problem := range []chess.Problem{{Size: 2}, {Size: 3}, {Size: 4, Fixed: corner}} {
			problem.Sideways = 100
			for restarts, want := range map[*int]search.Outcome{
				nil: search.Exhausted, &many: search.Exhausted, noRestart: search.Stuck,
			} {
				problem.Restarts = restarts
				var last search.Frame[state.Snapshot]
				goOn := func(search.Frame[state.Snapshot]) bool { return true }
				steps, outcome := algorithm.Trace(problem, search.End, goOn)
				algorithm.Trace(problem, steps, func(frame search.Frame[state.Snapshot]) bool {
					last = frame
					return true
				})
				sentence := strings.ToLower(algorithm.Say(last))
				if outcome != want || strings.Contains(sentence, "no solution") != (want == search.Exhausted) {
					t.Errorf("%s on %+v ends as %d: %s", algorithm, problem, outcome, sentence)
				}
			}
		}
	}
}

func BenchmarkTenThousandClimbs(b *testing.B) {
	for b.Loop() {
		for seed := range uint64(10_000) {
			problem := chess.Problem{Size: 8, Seed: seed, Sideways: 100, Restarts: noRestart}
			HillClimbing.Drive(b.Context(), problem, search.Watch[state.Snapshot]{})
		}
	}
}
