package mark

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"boardwalk/solver/cube"
	"boardwalk/solver/permute"
	"boardwalk/solver/queens"
	"boardwalk/solver/slider"
)

// stylist composes a random way to print.
type stylist struct{ *rand.Rand }

func pick[T any](s stylist, choices ...T) T { return choices[s.IntN(len(choices))] }

func (s stylist) chatter() string {
	return pick(s, "", "", "Welcome to my solver!\n", "=== CS 201, Assignment 3 ===\n\n", "Time: 0.0042 s\n",
		"Elapsed 1532 ms\n", "********************\n", "Press any key to continue . . .\n", "Done.\n",
		"1. Solve\n2. Quit\nEnter your choice: \n", "Memory used: 20480 KB\n", "[10:15:02] ready\n")
}

// grids returns a way to draw squares of cells, each as its lines.
func (s stylist) grids(separators []string, labelled bool) func(cells [][]string) []string {
	between := pick(s, separators...)
	edges := pick(s, [2]string{}, [2]string{}, [2]string{"| ", " |"}, [2]string{"[", "]"}, [2]string{"║", "║"})
	if strings.ContainsAny(between, "|│") {
		edges = [2]string{strings.TrimLeft(between, " "), strings.TrimRight(between, " ")}
	}
	rule := pick(s, "", "", "-", "═", "=")
	numbered := labelled && s.IntN(3) == 0
	from := s.IntN(2)
	return func(cells [][]string) (lines []string) {
		for i, row := range cells {
			line := edges[0] + strings.Join(row, between) + edges[1]
			if numbered {
				line = fmt.Sprint(i+from, " ", line)
			}
			lines = append(lines, line)
		}
		if rule != "" {
			border := "+" + strings.Repeat(rule, len([]rune(lines[0]))-2) + "+"
			lines = slices.Concat([]string{border}, lines, []string{border})
		}
		return lines
	}
}

// layOut puts drawings under each other with captions, or side by side.
func (s stylist) layOut(drawings [][]string, captions ...string) string {
	abreast := pick(s, 1, 1, 1, 2, 3)
	caption := pick(s, captions...)
	gap := pick(s, "    ", "\t", "  =>  ")
	var out strings.Builder
	for i, band := range slices.Collect(slices.Chunk(drawings, abreast)) {
		if caption != "" && abreast == 1 {
			fmt.Fprintf(&out, caption, i+1)
		}
		for row := range band[0] {
			var parts []string
			for _, drawing := range band {
				parts = append(parts, drawing[row])
			}
			out.WriteString(strings.Join(parts, gap) + "\n")
		}
		out.WriteString("\n")
	}
	return out.String()
}

func (s stylist) lines(answers [][]string, noun string, separators ...string) string {
	between := pick(s, separators...)
	edges := pick(s, [2]string{}, [2]string{"[", "]"}, [2]string{"(", ")"}, [2]string{"{", "}"})
	caption := pick(s, "", "%d. ", "%d) ", "#%d: ", noun+" %d: ", noun+" #%d = ", "%d:\t", noun+" %d\n")
	var out strings.Builder
	for i, answer := range answers {
		if caption != "" {
			fmt.Fprintf(&out, caption, i+1)
		}
		out.WriteString(edges[0] + strings.Join(answer, between) + edges[1] + "\n")
	}
	return out.String()
}

func (s stylist) total(total int, noun string, needed bool) string {
	if !needed && s.IntN(2) == 0 {
		return ""
	}
	return fmt.Sprintf(pick(s, "%d %ss found.\n", "Total number of %[2]ss: %[1]d\n", "There are %d %ss in all\n",
		"Found %d %ss in 12 ms\n", "%[2]ss = %[1]d\n"), total, noun)
}

func (s stylist) queens(boards [][]int) string {
	from := s.IntN(2)
	var answers [][]string
	each := func(write func(row, col int) string) {
		for _, board := range boards {
			var parts []string
			for row, col := range board {
				parts = append(parts, write(row+from, col+from))
			}
			answers = append(answers, parts)
		}
	}
	switch s.IntN(7) {
	case 0:
		each(func(_, col int) string { return fmt.Sprint(col) })
		return s.lines(answers, "Solution", " ", ", ", ",", "", "\t", " | ")
	case 1:
		each(func(row, col int) string { return fmt.Sprintf("(%d, %d)", row, col) })
		return s.lines(answers, "Solution", " ", ", ")
	case 2:
		wording := pick(s, "row %d -> column %d", "Queen at (%d, %d)", "rank %d holds file %d", "Q%d: %d")
		each(func(row, col int) string { return fmt.Sprintf(wording, row, col) })
		var out string
		for i, answer := range answers {
			out += fmt.Sprintf("Answer %d\n%s\n", i+1, strings.Join(answer, "\n"))
		}
		return out
	}
	glyphs := pick(s, "Q.", "10", "X_", "#.", "♛□", "*-", "@o", "q·", "Q-", "OX", "Q ", "●○", "Ж+", "%~", "Q*")
	queen, empty := string([]rune(glyphs)[0]), string([]rune(glyphs)[1])
	separators := []string{" ", "", "  ", "|", " | ", ", ", "\t", " │ "}
	if empty == " " {
		separators = []string{"|", " | ", " │ "}
	}
	draw := s.grids(separators, true)
	for _, board := range boards {
		cells := make([][]string, len(board))
		for row, col := range board {
			cells[row] = slices.Repeat([]string{empty}, len(board))
			cells[row][col] = queen
		}
		answers = append(answers, draw(cells))
	}
	return s.layOut(answers, "", "Solution %d:\n", "--- #%d ---\n", "Board no. %d\n\n")
}

// spoil plants one fault in a list: an answer is missing, repeated or changed. It may leave that to the total.
func spoil[T any](s stylist, answers [][]T, change func([]T)) (spoilt [][]T, total int) {
	spoilt = slices.Clone(answers)
	at := s.IntN(len(answers))
	switch s.IntN(4) {
	case 0:
		spoilt = slices.Delete(spoilt, at, at+1)
	case 1:
		spoilt = slices.Insert(spoilt, s.IntN(len(answers)+1), answers[at])
	case 2:
		spoilt[at] = slices.Clone(answers[at])
		change(spoilt[at])
	default:
		return spoilt, len(answers) + pick(s, -1, 1, 7)
	}
	return spoilt, len(answers)
}

// holdsInAnyStyle marks many outputs. None that is right may fail, none that is wrong may pass, and few are unread.
func holdsInAnyStyle(t *testing.T, compose func(s stylist, wrong bool) (Marker, string)) {
	trials := 400
	if testing.Short() {
		trials = 100
	}
	for _, want := range []Verdict{Pass, Fail} {
		undecided := 0
		for seed := range trials {
			s := stylist{rand.New(rand.NewPCG(uint64(seed), 16))}
			marker, contents := compose(s, want == Fail)
			contents = s.chatter() + s.chatter() + contents + s.chatter()
			switch got := marker(contents); got.Verdict {
			case want:
			case Unreadable:
				undecided++
				t.Logf("seed %d, want %s: %s\n%.300s", seed, want, got.Faults, contents)
			default:
				t.Fatalf("seed %d: %s %q %q on\n%s", seed, got.Verdict, got.Faults, got.Read, contents)
			}
		}
		t.Logf("%d of %d that should %s are decided", trials-undecided, trials, want)
		if 20*undecided > trials {
			t.Errorf("%d of %d that should %s are undecided", undecided, trials, want)
		}
	}
}

func TestQueensInAnyStyle(t *testing.T) {
	markers := map[int]Marker{}
	for size := 4; size <= 7; size++ {
		markers[size] = QueensTask{Problem: queens.Problem{Size: size}}.Marker(t.Context())
	}
	holdsInAnyStyle(t, func(s stylist, wrong bool) (Marker, string) {
		size := pick(s, 4, 5, 5, 6, 7)
		boards := placeQueens(size, size, isSafe)
		s.Shuffle(len(boards), func(i, j int) { boards[i], boards[j] = boards[j], boards[i] })
		right := len(boards)
		total := right
		if wrong {
			boards, total = spoil(s, boards, func(board []int) {
				row := s.IntN(size)
				board[row] = (board[row] + 1 + s.IntN(size-1)) % size
			})
		}
		return markers[size], s.queens(boards) + s.total(total, "solution", total != right)
	})
}

func TestPermutationsInAnyStyle(t *testing.T) {
	holdsInAnyStyle(t, func(s stylist, wrong bool) (Marker, string) {
		letters := strings.Split(pick(s, "abc", "abbc", "789", "ABCD", "1123", "noël"), "")
		answers := swapWalk(letters, slices.Contains)
		right := len(answers)
		total := right
		if wrong {
			answers, total = spoil(s, answers, func(order []string) {
				order[slices.Index(order, letters[0])] = letters[len(letters)-1]
			})
		}
		contents := s.lines(answers, "Permutation", "", "", " ", ", ") + s.total(total, "permutation", total != right)
		return Permute(permute.ItemsOf(letters)), contents
	})
}

func TestCubesInAnyStyle(t *testing.T) {
	inputs := []cube.Corners{{1, 1, 1, 1, 2, 2, 2, 2}, {-3, -3, -3, -3, 5, 5, 5, 5}, {10, 10, 20, 20, 30, 30, 40, 40}}
	markers := map[cube.Corners]Marker{}
	truths := map[cube.Corners][][]int64{}
	for _, numbers := range inputs {
		markers[numbers] = Cube(numbers, cube.Solve(t.Context(), numbers), false)
		truths[numbers] = balanced(swapWalk(numbers[:], slices.Contains), 1, 2, 4)
	}
	holdsInAnyStyle(t, func(s stylist, wrong bool) (Marker, string) {
		numbers := pick(s, inputs...)
		answers := slices.Clone(truths[numbers])
		s.Shuffle(len(answers), func(i, j int) { answers[i], answers[j] = answers[j], answers[i] })
		right := len(answers)
		total := right
		if wrong {
			answers, total = spoil(s, answers, func(corners []int64) {
				other := slices.IndexFunc(corners, func(number int64) bool { return number != corners[0] })
				corners[0], corners[other] = corners[other], corners[0]
			})
		}
		wording := pick(s, "%[2]d", "%[2]d", "%[2]d", "%3[2]d", "a%d=%d", "a[%d]: %d")
		var written [][]string
		for _, corners := range answers {
			var parts []string
			for corner, number := range corners {
				parts = append(parts, fmt.Sprintf(wording, corner, number))
			}
			written = append(written, parts)
		}
		contents := s.lines(written, pick(s, "Arrangement", "Solution"), " ", ", ", ",", "\t", " | ")
		return markers[numbers], contents + s.total(total, "arrangement", total != right)
	})
}

func (s stylist) sliderBoards(boards []slider.Board) string {
	gap := pick(s, "0", "0", "_", " ", "*", "x", ".", "□", "#", "B")
	var drawings, flat [][]string
	draw := s.grids([]string{" ", "  ", " | ", "│", ", ", ""}, false)
	for _, board := range boards {
		cells := strings.Split(strings.Replace(board.String(), "0", gap, 1), "")
		flat = append(flat, cells)
		drawings = append(drawings, draw(slices.Collect(slices.Chunk(cells, board.Cols))))
	}
	if gap != " " && gap != "." && s.IntN(3) == 0 {
		return s.lines(flat, "Step", "", " ", ", ")
	}
	return s.layOut(drawings, "", "Step %d:\n", "--- Move #%d ---\n", "State %d\n")
}

func (s stylist) sliderMoves(moves []slider.Move) string {
	spell := pick(s, strings.ToUpper, strings.ToLower, func(word string) string { return strings.ToUpper(word[:1]) })
	numbered := pick(s, "", "", "%d. %s\n", "Step %d: move the blank %s\n", "Move %d -> %s\n")
	var words []string
	var out string
	for i, move := range moves {
		words = append(words, spell(move.String()))
		out += fmt.Sprintf(numbered, i+1, words[i])
	}
	if numbered != "" {
		return out
	}
	caption := pick(s, "Path: ", "Moves = ", "Solution:\n", "")
	return caption + strings.Join(words, pick(s, " ", ", ", " -> ", "-")) + "\n"
}

func TestSliderPathsInAnyStyle(t *testing.T) {
	goal, _ := slider.Goal{}.For(slider.Classic)
	holdsInAnyStyle(t, func(s stylist, wrong bool) (Marker, string) {
		boards := []slider.Board{goal}
		var moves []slider.Move
		for length := 3 + s.IntN(8); len(moves) < length; {
			move := slider.Move(s.IntN(4))
			if before, ok := boards[0].Slide(move); ok && !slices.Contains(boards, before) {
				boards = slices.Insert(boards, 0, before)
				moves = slices.Insert(moves, 0, move.Opposite())
			}
		}
		marker := Slider(t.Context(), slider.Problem{Start: boards[0], Goal: goal}, nil, nil)
		hasBoards, hasMoves, hasDepth := s.IntN(3) > 0, s.IntN(2) == 0, s.IntN(2) == 0
		depth := len(moves)
		fault := s.IntN(4)
		switch at := 1 + s.IntN(len(moves)-1); {
		case !wrong:
		case fault == 0:
			hasDepth = true
			depth += pick(s, -1, 1, 2)
		case fault == 1:
			hasMoves = true
			moves[at] = (moves[at] + slider.Move(1+s.IntN(3))) % 4
		case fault == 2:
			hasBoards = true
			boards = slices.Delete(boards, at, at+1)
		default:
			hasBoards = true
			exchanged := strings.NewReplacer("1", "2", "2", "1").Replace(boards[at].String())
			boards[at], _ = slider.Parse(exchanged, slider.Classic)
		}
		var parts []string
		if hasBoards {
			parts = append(parts, s.sliderBoards(boards))
		}
		if hasMoves || !hasBoards {
			parts = append(parts, s.sliderMoves(moves))
		}
		if hasDepth {
			claim := pick(s, "Depth: %d\n", "Solved in %d moves\n", "Number of moves = %d\n")
			parts = append(parts, fmt.Sprintf(claim, depth))
		}
		s.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
		return marker, strings.Join(parts, "\n")
	})
}
