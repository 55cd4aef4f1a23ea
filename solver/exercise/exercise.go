// Package exercise makes a sheet of exercises from a seed. Every sheet has the
// same shape and the same amount of work; only the instances differ.
package exercise

import (
	"context"
	"slices"
	"strings"

	"boardwalk/solver/permute"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
)

// Sheet is four exercises with their answers.
type Sheet struct {
	Seed uint64

	Position queens.Snapshot // where a backtracking trace is to be continued
	Steps    []string        // the steps that follow

	Unique  queens.Board
	Members []queens.Solution // of its class, to be labelled

	Puzzle   slider.Problem
	Expanded []slider.Node // the first states that BFS expands
	Queue    []slider.Node // after those
	Moves    []slider.Move

	Word         string
	Permutations []string
}

// What makes sheets equally hard.
const (
	traceSize        = 7
	traceSteps       = 12
	tracePushes      = 2
	tracePops        = 1
	labelSize        = 8
	puzzleDepth      = 4
	puzzleExpansions = 6
)

// words each have four letters, of which two are the same.
var words = strings.Fields(`area ball bell book cook dead deep door edge feet food foot free high hill
	keep kick less look miss moon need none pipe pool pump roof room root seed tall test
	text that tool tree wall week well wood`)

// New makes the sheet for a seed.
func New(ctx context.Context, seed uint64) Sheet {
	sheet := Sheet{Seed: seed}
	random := search.NewRandom(seed)
	sheet.addTrace(random)
	sheet.addLabels(ctx, random)
	sheet.addPuzzle(ctx, random)
	sheet.addWord(ctx, random)
	return sheet
}

func (s *Sheet) addWord(ctx context.Context, random *search.Random) {
	s.Word = words[random.Below(len(words))]
	letters := permute.ItemsOf(strings.Split(s.Word, ""))
	permute.Swapping.Drive(ctx, letters, search.Watch[permute.Snapshot]{Solution: func(leaf permute.Snapshot) bool {
		s.Permutations = append(s.Permutations, leaf.String())
		return true
	}})
}

func (s *Sheet) addTrace(random *search.Random) {
	var frames []search.Frame[queens.Snapshot]
	queens.Backtracking.Trace(queens.Problem{Size: traceSize}, 1, func(frame search.Frame[queens.Snapshot]) bool {
		frames = append(frames, frame)
		return true
	})
	var starts []int
	for i := 1; i+traceSteps < len(frames); i++ {
		before, now, after := frames[i-1].State, frames[i].State, frames[i+traceSteps].State
		justPushed := now.Placed > before.Placed
		pushes := after.Placed - now.Placed
		pops := after.Backtracks - now.Backtracks
		if justPushed && after.Solutions == before.Solutions && pushes == tracePushes && pops == tracePops {
			starts = append(starts, i)
		}
	}
	start := starts[random.Below(len(starts))]
	s.Position = frames[start].State
	for _, frame := range frames[start+1:][:traceSteps] {
		s.Steps = append(s.Steps, queens.Backtracking.Say(frame))
	}
}

// addLabels picks one turn and two mirrored turns from a class of eight, where each board has just one true label.
func (s *Sheet) addLabels(ctx context.Context, random *search.Random) {
	var classes [][]queens.Solution
	queens.Backtracking.List(ctx, queens.Problem{Size: labelSize}, queens.Listener{Found: func(found queens.Find) bool {
		if members := found.Members(); found.Unique && len(members) == int(queens.Symmetries) {
			classes = append(classes, members)
		}
		return true
	}})
	class := classes[random.Below(len(classes))]
	turned, mirrored := class[1:4], class[5:]
	search.Shuffle(random, mirrored)
	s.Unique = class[0].Board
	s.Members = []queens.Solution{turned[random.Below(len(turned))], mirrored[0], mirrored[1]}
	search.Shuffle(random, s.Members)
}

func (s *Sheet) addPuzzle(ctx context.Context, random *search.Random) {
	s.Puzzle.Goal, _ = slider.Goal{}.For(slider.Classic)
	s.Puzzle.Start, _ = slider.TakeCensus(ctx, s.Puzzle.Goal).Random(puzzleDepth, random)
	s.Moves = slider.BFS.Solve(ctx, s.Puzzle, nil).Moves
	slider.BFS.Trace(s.Puzzle, 1, func(frame search.Frame[slider.Snapshot]) bool {
		if frame.State.Expanded > puzzleExpansions {
			return false
		}
		s.Queue = frame.State.Frontier
		if !slices.Contains(s.Expanded, frame.State.Current) {
			s.Expanded = append(s.Expanded, frame.State.Current)
		}
		return true
	})
}
