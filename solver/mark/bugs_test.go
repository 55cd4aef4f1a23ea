package mark

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"boardwalk/solver/cube"
	"boardwalk/solver/permute"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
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
	neighbourOnly := func(board []int, col int) bool {
		return !slices.Contains(board, col) && looksUp(max(0, len(board)-1), -1, 1)(board, col)
	}
	for cause, boards := range map[string][][]int{
		"against the neighbouring queen only": placeQueens(n, n, neighbourOnly),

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
	names(t, marker, fmt.Sprintln(len(placeQueens(n, n, looksUp(0, 0, 1))), "solutions"), "one of the two diagonals")
	var smaller strings.Builder // drawn whole, since as lists they are the right answer for a smaller board
	for _, board := range placeQueens(n-1, n-1, isSafe) {
		for _, col := range board {
			fmt.Fprintln(&smaller, strings.Repeat(". ", col)+"Q"+strings.Repeat(" .", n-1-col))
		}
		fmt.Fprintln(&smaller, strings.Repeat(". ", n-1)+".\n")
	}
	names(t, marker, smaller.String(), "the last row and column are never used")
	four := QueensTask{Problem: queens.Problem{Size: 4}}.Marker(t.Context())
	names(t, four, printed(placeQueens(4, 4, looksUp(0, -1, 1))), "the columns are not checked")
	five := QueensTask{Problem: queens.Problem{Size: 5}}.Marker(t.Context())
	notInCorner := func(board []int, col int) bool { return isSafe(board, col) && (len(board) > 0 || col < 4) }
	names(t, five, printed(placeQueens(5, 5, notInCorner)), "the first queen's squares stops one short")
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
	flip := func(board []int) []int { return turn(turn(mirror(board))) }
	// In order, the first of each pair under one mirror are also one of each pair under another.
	shuffled := slices.Clone(all)
	search.Shuffle(search.NewRandom(1), shuffled)
	for _, mirrors := range [][]func([]int) []int{
		{mirror}, {flip}, {mirror, flip},
		{func(board []int) []int { return turn(mirror(board)) }},
		{func(board []int) []int { return mirror(turn(board)) }},
	} {
		names(t, marker, printed(firstOfEach(shuffled, mirrors...)), "rotations are forgotten: only mirrors")
	}
	halfTurn := func(board []int) []int { return turn(turn(board)) }
	names(t, marker, printed(firstOfEach(all, halfTurn)), "only a half turn is tried")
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

// walkWithoutUndo leaves each swap in place.
func walkWithoutUndo(items []string, k int, skips func([]string, string) bool) (orders [][]string) {
	if k == len(items) {
		return [][]string{slices.Clone(items)}
	}
	for i := k; i < len(items); i++ {
		if !skips(items[k:i], items[i]) {
			items[k], items[i] = items[i], items[k]
			orders = append(orders, walkWithoutUndo(items, k+1, skips)...)
		}
	}
	return orders
}

func TestTheUsualWalkBugsAreNamed(t *testing.T) {
	letters := strings.Split("abab", "")
	marker := Permute(permute.ItemsOf(letters))
	neighbour := func(earlier []string, item string) bool { return len(earlier) > 0 && earlier[len(earlier)-1] == item }
	front := func(earlier []string, item string) bool { return len(earlier) > 0 && earlier[0] == item }
	all := swapWalk(letters, never)
	names(t, marker, printed(all), "repeats are not skipped")
	names(t, marker, printed(swapWalk(letters, neighbour)), "only neighbouring repeats are skipped; an item")
	names(t, marker, printed(swapWalk(letters, front)), "only when the two swapped items are equal")
	names(t, marker, printed(slices.CompactFunc(all, slices.Equal)), "compared with the one before it alone")

	letters = strings.Split("abac", "")
	marker = Permute(permute.ItemsOf(letters))
	for _, skips := range []func([]string, string) bool{slices.Contains[[]string], never[string]} {
		var lastStays [][]string
		for _, order := range swapWalk(letters[:3], skips) {
			lastStays = append(lastStays, append(order, letters[3]))
		}
		names(t, marker, printed(lastStays), "the last item never moves")
		names(t, marker, printed(walkWithoutUndo(slices.Clone(letters), 0, skips)), "the swap is not undone")
	}
}

// balanced keeps the arrangements whose opposite faces have equal sums along some axes, each a bit of a corner.
func balanced(arrangements [][]int64, axes ...int) [][]int64 {
	for _, axis := range axes {
		arrangements = slices.DeleteFunc(slices.Clone(arrangements), func(corners []int64) bool {
			var difference int64
			for corner, number := range corners {
				if corner&axis == 0 {
					difference += number
				} else {
					difference -= number
				}
			}
			return difference != 0
		})
	}
	return arrangements
}

func TestTheUsualCubeBugsAreNamed(t *testing.T) {
	numbers := cube.Corners{1, 2, 3, 1, 2, 3, 2, 2}
	marker := Cube(numbers, cube.Solve(t.Context(), numbers), false)
	orders := swapWalk(numbers[:], slices.Contains)
	names(t, marker, printed(balanced(swapWalk(numbers[:], never), 1, 2, 4)), "repeats are not skipped")
	names(t, marker, printed(balanced(orders, 1, 4)), "top and bottom faces are not compared")
	names(t, marker, printed(balanced(orders, 2, 4)), "left and right faces are not compared")
	names(t, marker, printed(balanced(orders, 1, 2)), "front and back faces are not compared")

	numbers = cube.Corners{1, 2, 3, 4, 5, 6, 7, 8}
	marker = Cube(numbers, cube.Solve(t.Context(), numbers), true)
	all := balanced(swapWalk(numbers[:], never), 1, 2, 4)
	spin := func(a []int64) []int64 { return []int64{a[2], a[0], a[3], a[1], a[6], a[4], a[7], a[5]} }
	roll := func(a []int64) []int64 { return []int64{a[4], a[5], a[0], a[1], a[6], a[7], a[2], a[3]} }
	mirror := func(axis int) func([]int64) []int64 {
		return func(a []int64) (mirrored []int64) {
			for corner := range a {
				mirrored = append(mirrored, a[corner^axis])
			}
			return mirrored
		}
	}
	names(t, marker, printed(all), "both forgotten")
	names(t, marker, printed(firstOfEach(all, spin, roll)), "mirrors are forgotten")
	names(t, marker, printed(firstOfEach(all, mirror(1), mirror(2), mirror(4))), "rotations are forgotten: only")
	right := firstOfEach(all, spin, roll, mirror(1))
	for link, image := range map[string][]int64{
		"a quarter turn turns":                   spin(right[0]),
		"a half turn turns":                      spin(spin(right[0])),
		"a third of a turn about a corner turns": roll(spin(right[0])),
		"a mirror turns":                         mirror(1)(right[0]),
		"a mirror and a turn turns":              mirror(7)(right[0]),
	} {
		if got := marker(printed(right) + fmt.Sprint(image)); !strings.Contains(fmt.Sprint(got.Faults), link) {
			t.Errorf("want %s, got %q", link, got.Faults)
		}
	}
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
	// The gap leaves the middle row on the right, and comes back on its left.
	names(t, markerOf("123650478"), "Path: RDRR", "wraps round the end of a row")
	names(t, markerOf("120345678"), "Path: LL", "another goal, the one that --goal first sets")
	marker := markerOf("103526478")
	names(t, marker, "Path: RRDLD", "from the goal back to the start")
	names(t, marker, "Path: DLDR", "the last move is left out")
	names(t, marker, "Path: LDRR", "the first move is left out")
	names(t, marker, "Path: RURDD", "rows and columns are exchanged")
}
