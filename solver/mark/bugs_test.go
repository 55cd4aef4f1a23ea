package mark

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"boardwalk/solver/cube"
	"boardwalk/solver/permute"
	"boardwalk/solver/queens"
	"boardwalk/solver/slider"
)

// The programs here are written as a student would write them, and share nothing with the table of bugs.

func isSafe(board []int, col int) bool {
	for row, other := range board {
		if apart := len(board) - row; other == col || other == col-apart || other == col+apart {
			return false
		}
	}
	return true
}

// placeQueens extends all boards one row at a time.
func placeQueens(rows, cols int, safe func(board []int, col int) bool) [][]int {
	boards := [][]int{nil}
	for range rows {
		var longer [][]int
		for _, board := range boards {
			for col := range cols {
				if safe(board, col) {
					longer = append(longer, append(slices.Clone(board), col))
				}
			}
		}
		boards = longer
	}
	return boards
}

// swapWalk is given the items that a place has had already, and the next.
func swapWalk[T any](items []T, skips func(earlier []T, item T) bool) (orders [][]T) {
	if len(items) == 0 {
		return [][]T{nil}
	}
	for i, item := range items {
		if skips(items[:i], item) {
			continue
		}
		rest := slices.Clone(items)
		rest[i] = rest[0]
		for _, order := range swapWalk(rest[1:], skips) {
			orders = append(orders, append([]T{item}, order...))
		}
	}
	return orders
}

func printed[T any](answers []T) string {
	var out strings.Builder
	for _, answer := range answers {
		fmt.Fprintln(&out, answer)
	}
	return out.String()
}

func names(t *testing.T, marker Marker, contents, cause string) {
	t.Helper()
	if got := marker(contents); got.Verdict != Fail || !strings.Contains(got.Cause, cause) {
		t.Errorf("want %q, got %s, %q, %q", cause, got.Verdict, got.Cause, got.Faults)
	}
}

// looksUp walks from a square towards the top, in some directions, as far as a row.
func looksUp(top int, sideways ...int) func([]int, int) bool {
	return func(board []int, col int) bool {
		for _, step := range sideways {
			for row, c := len(board)-1, col+step; row >= top; row, c = row-1, c+step {
				if board[row] == c {
					return false
				}
			}
		}
		return true
	}
}

func TestTheUsualQueensBugsAreNamed(t *testing.T) {
	const n = 6
	marker := QueensTask{Problem: queens.Problem{Size: n}}.Marker(t.Context())
	oneShort := func(board []int, col int) bool {
		for row := range len(board) - 1 {
			if apart := len(board) - row; board[row] == col || board[row] == col-apart || board[row] == col+apart {
				return false
			}
		}
		return true
	}
	leftHalf := func(board []int, col int) bool { return isSafe(board, col) && (len(board) > 0 || col < n/2) }
	for cause, boards := range map[string][][]int{
		"the rising diagonal (/) is not checked":  placeQueens(n, n, looksUp(0, 0, -1)),
		`the falling diagonal (\) is not checked`: placeQueens(n, n, looksUp(0, 0, 1)),
		"neither diagonal":                        placeQueens(n, n, looksUp(0, 0)),
		"two queens on a column":                  placeQueens(n, n, looksUp(0, -1, 1)),
		"misses the first":                        placeQueens(n, n, looksUp(1, -1, 0, 1)),
		"misses the latest":                       placeQueens(n, n, oneShort),
		"the last queen is never placed":          placeQueens(n-1, n, isSafe),
		"mirrors are forgotten":                   placeQueens(n, n, leftHalf),
	} {
		names(t, marker, printed(boards), cause)
	}
	names(t, marker, fmt.Sprintln(len(placeQueens(n, n-1, isSafe)), "solutions"), "the last column is never tried")
	some := placeQueens(n, n, looksUp(0, 0, -1))[:9]
	names(t, marker, printed(some), "every wrong board has two queens on a rising diagonal")
	one := QueensTask{Problem: queens.Problem{Size: n}, One: true}.Marker(t.Context())
	names(t, one, printed(some[:1]), "the rising diagonal (/) is not checked")
}

// firstOfEach keeps the answers that no earlier one becomes under any run of some changes.
func firstOfEach[T any](answers []T, changes ...func(T) T) (kept []T) {
	seen := map[string]bool{}
	var visit func(T)
	visit = func(answer T) {
		if !seen[fmt.Sprint(answer)] {
			seen[fmt.Sprint(answer)] = true
			for _, change := range changes {
				visit(change(answer))
			}
		}
	}
	for _, answer := range answers {
		if !seen[fmt.Sprint(answer)] {
			kept = append(kept, answer)
			visit(answer)
		}
	}
	return kept
}

func TestForgottenSymmetriesAreNamed(t *testing.T) {
	const n = 8
	turn := func(board []int) []int {
		turned := make([]int, n)
		for row, col := range board {
			turned[col] = n - 1 - row
		}
		return turned
	}
	mirror := func(board []int) (mirrored []int) {
		for _, col := range board {
			mirrored = append(mirrored, n-1-col)
		}
		return mirrored
	}
	all := placeQueens(n, n, isSafe)
	marker := QueensTask{Problem: queens.Problem{Size: n}, Unique: true}.Marker(t.Context())
	names(t, marker, printed(firstOfEach(all, turn)), "mirrors are forgotten")
	names(t, marker, printed(firstOfEach(all, mirror)), "rotations are forgotten")
	names(t, marker, printed(all), "both forgotten")
	right := firstOfEach(all, turn, mirror)
	for link, image := range map[string][]int{
		"a quarter turn to the right":      turn(right[0]),
		"a half turn":                      turn(turn(right[0])),
		"a mirror from left to right":      mirror(right[0]),
		"a mirror in the falling diagonal": mirror(turn(right[0])),
		"a mirror in the rising diagonal":  turn(mirror(right[0])),
	} {
		if got := marker(printed(right) + fmt.Sprint(image)); !strings.Contains(fmt.Sprint(got.Faults), link) {
			t.Errorf("want %s, got %q", link, got.Faults)
		}
	}
}

func never[T any]([]T, T) bool { return false }

func TestTheUsualWalkBugsAreNamed(t *testing.T) {
	letters := strings.Split("abab", "")
	marker := Permute(permute.ItemsOf(letters))
	neighbour := func(earlier []string, item string) bool { return len(earlier) > 0 && earlier[len(earlier)-1] == item }
	front := func(earlier []string, item string) bool { return len(earlier) > 0 && earlier[0] == item }
	names(t, marker, printed(swapWalk(letters, never)), "repeats are not skipped")
	names(t, marker, printed(swapWalk(letters, neighbour)), "only neighbouring repeats")
	names(t, marker, printed(swapWalk(letters, front)), "only when the two swapped items are equal")
	var lastStays [][]string
	for _, order := range swapWalk(letters[:3], slices.Contains) {
		lastStays = append(lastStays, append(order, letters[3]))
	}
	names(t, marker, printed(lastStays), "stops one short")
}

func TestTheUsualCubeBugsAreNamed(t *testing.T) {
	arrangements := func(numbers cube.Corners, skips func([]int64, int64) bool, all bool) (kept [][]int64) {
		for _, a := range swapWalk(numbers[:], skips) {
			if a[0]+a[1]+a[2]+a[3] == a[4]+a[5]+a[6]+a[7] && a[0]+a[2]+a[4]+a[6] == a[1]+a[3]+a[5]+a[7] &&
				(!all || a[0]+a[1]+a[4]+a[5] == a[2]+a[3]+a[6]+a[7]) {
				kept = append(kept, a)
			}
		}
		return kept
	}
	numbers := cube.Corners{1, 2, 3, 1, 2, 3, 2, 2}
	marker := Cube(numbers, cube.Solve(t.Context(), numbers), false)
	names(t, marker, printed(arrangements(numbers, never, true)), "repeats are not skipped")
	names(t, marker, printed(arrangements(numbers, slices.Contains, false)), "top and bottom faces are not compared")

	numbers = cube.Corners{1, 2, 3, 4, 5, 6, 7, 8}
	spin := func(a []int64) []int64 { return []int64{a[2], a[0], a[3], a[1], a[6], a[4], a[7], a[5]} }
	roll := func(a []int64) []int64 { return []int64{a[4], a[5], a[0], a[1], a[6], a[7], a[2], a[3]} }
	marker = Cube(numbers, cube.Solve(t.Context(), numbers), true)
	names(t, marker, printed(firstOfEach(arrangements(numbers, never, true), spin, roll)), "mirrors are forgotten")
}

// wrappingSearch is a BFS that tests only that the gap stays in the array.
func wrappingSearch(start string) (moves string, boards []string) {
	type node struct {
		moves  string
		boards []string
	}
	seen := map[string]bool{}
	for queue := []node{{"", []string{start}}}; ; queue = queue[1:] {
		now := queue[0]
		board := now.boards[len(now.moves)]
		if board == "123456780" {
			return now.moves, now.boards
		}
		gap := strings.Index(board, "0")
		for i, step := range []int{-3, 3, -1, 1} {
			if to := gap + step; to >= 0 && to < 9 {
				next := strings.NewReplacer("0", board[to:to+1], board[to:to+1], "0").Replace(board)
				if !seen[next] {
					seen[next] = true
					queue = append(queue, node{now.moves + "UDLR"[i:i+1], append(slices.Clone(now.boards), next)})
				}
			}
		}
	}
}

func TestTheUsualSliderBugsAreNamed(t *testing.T) {
	markerOf := func(start string) Marker {
		board, _ := slider.Parse(start, slider.Classic)
		goal, _ := slider.Goal{}.For(slider.Classic)
		return Slider(t.Context(), slider.Problem{Start: board, Goal: goal}, nil, nil)
	}
	for _, start := range []string{"123450678", "102345678"} {
		moves, boards := wrappingSearch(start)
		names(t, markerOf(start), "Path: "+moves, "wraps round the end of a row")
		names(t, markerOf(start), printed(boards), "wraps round the end of a row")
	}
	marker := markerOf("103526478")
	names(t, marker, "Path: RRDLD", "from the goal back to the start")
	names(t, marker, "Path: DLDR", "the last move is left out")
	names(t, marker, "Path: LDRR", "the first move is left out")
	names(t, marker, "Path: RURDD", "rows and columns are exchanged")
}
