//go:build unix

package cli

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// shownInApp has, for each kind of exercise, what the screen must show when a key's command has been run.
// The number is the command's place in the key.
var shownInApp = map[string]func(*terminal, printedExercise, int){
	"Uniform cost: fill in the frontier table": showsFrontierTable,
	"A*: fill in the frontier table":           showsFrontierTable,
	"Give each search's order of expansion":    showsSearch,
	"Judge the heuristics":                     showsVerdict,
	"Mend the heuristic":                       showsSearch,
	"Cross out the squares":                    showsSquaresLeft,
	"Make the arcs consistent":                 showsSquaresLeft,
	"Name the symmetry":                        showsSymmetries,
	"Find the class":                           showsClass,
	"Make the next hill-climbing move":         showsClimb,
	"Repair with min-conflicts":                showsRepairs,
	"Continue the backtracking":                showsStack,
	"Search a whole subtree":                   showsSubtree,
}

func TestEachCommandOfAKeyShowsItsAnswerInTheApp(t *testing.T) {
	for _, topic := range worksheetTopics {
		t.Run(topic, func(t *testing.T) {
			t.Parallel()
			for seed := range seedsToTry(1, 4) {
				for _, key := range readWorksheet(output(t, worksheetLine(topic, seed)+" --key")) {
					if key.commands == nil {
						t.Errorf("%s has no command", key.title)
					}
					for i, line := range key.commands {
						t.Log(line)
						tm := openTerminal(t, shell("exec "+line))
						shownInApp[key.title](tm, key, i)
						tm.press("q").restored(0)
					}
				}
			}
		})
	}
}

func TestAGraphTypedFromASheetGivesTheKeysAnswer(t *testing.T) {
	line := worksheetLine("astar", 7)
	g := readGraph(readWorksheet(output(t, line))[1].graph)
	var typed []string
	for _, node := range g.nodes {
		typed = append(typed, fmt.Sprintf("h(%s)=%d", node, g.h[node]))
		for _, child := range g.children(node) {
			if node < child {
				typed = append(typed, fmt.Sprintf("%s-%s %d", node, child, g.cost[node][child]))
			}
		}
	}
	const aStarRow = 2
	tm := openApp(t, "route", "--ties", "alphabetical").shows("A* finds")
	tm.press("i" + strings.Join(typed, ", ") + enter)
	showsSearch(tm, readWorksheet(output(t, line+" --key"))[1], aStarRow)
}

// paneRows lists the rows that begin with a node in the pane at the right that has some title, as "A 3 4 7".
func paneRows(screen, title string) (rows []string) {
	_, pane, _ := strings.Cut(screen, "╭─ "+title)
	pane, _, _ = strings.Cut(pane, "╯\n")
	nodeAndNumbers := regexp.MustCompile(`(?m)│[^│\n\w]*([A-Z])[^│\n\w]*(\d[ \d]*)│$`)
	for _, row := range nodeAndNumbers.FindAllStringSubmatch(pane, -1) {
		rows = append(rows, row[1]+" "+strings.Join(strings.Fields(row[2]), " "))
	}
	return rows
}

// screen is the text on the terminal. Only a function that await calls may read it.
func (tm *terminal) screen() string {
	return regexp.MustCompile(` +\n`).ReplaceAllString(tm.emulator.String(), "\n")
}

func showsFrontierTable(tm *terminal, key printedExercise, _ int) {
	var steps int
	var frontier string
	stepTo := func(step int) {
		counter := regexp.MustCompile(fmt.Sprintf(`step %d of (\d+) `, step))
		tm.await(counter.String(), func() bool {
			match := counter.FindStringSubmatch(tm.screen())
			if match != nil {
				rows := paneRows(tm.screen(), "Frontier")
				// The app shows a replaced way, crossed out, under the new one.
				rows = slices.CompactFunc(rows, func(a, b string) bool { return a[0] == b[0] })
				steps, frontier = numbersIn(match[1])[0], strings.Join(rows, ", ")
			}
			return match != nil
		})
	}
	lines := key.Tables[0][:len(key.Tables[0])-1]
	stepTo(0)
	for step := 1; step <= steps; step++ {
		tm.press(right)
		stepTo(step)
		if len(lines) > 0 && frontier == strings.NewReplacer("+", " ", "=", " ").Replace(lines[0][1]) {
			lines = lines[1:]
		}
	}
	if len(lines) > 0 {
		tm.t.Errorf("the frontier was never %v", lines[0])
	}
	tm.shows("a path of cost " + key.Blanks[1] + ".")
}

func showsSearch(tm *terminal, key printedExercise, command int) {
	row := key.Tables[len(key.Tables)-1][command]
	tm.shows(fmt.Sprintf("finds %s, at a cost of %s", strings.ReplaceAll(row[2], ",", " →"), row[3]))
	tm.await("the order "+row[1], func() bool {
		var nodes []string
		for _, line := range paneRows(tm.screen(), "Expanded") {
			nodes = append(nodes, line[:1])
		}
		return len(nodes) >= min(5, strings.Count(row[1], ",")+1) && strings.HasPrefix(row[1], listOrNone(nodes))
	})
	tm.shows(fmt.Sprint("Expanded ", strings.Count(row[1], ",")+1, " "))
}

func showsVerdict(tm *terminal, key printedExercise, command int) {
	row := key.Tables[1][command]
	tm.shows("h admissible "+row[1], "h consistent "+row[3])
	if node := row[2]; node != "none" {
		tm.shows("h(" + node + ") = ")
	} else if from, to, isEdge := strings.Cut(row[4], " → "); isEdge {
		tm.shows("falls from h("+from+")", "to h("+to+")")
	}
}

// boardOnScreen reads the squares under the columns' numbers: Q, a number, x for any other mark, or a dot.
func boardOnScreen(screen string, size int) (board cells) {
	header := regexp.MustCompile(`(?m)^ +0 +1 +2 `).FindString(screen)
	if header == "" {
		return nil
	}
	first, width := strings.Index(header, "0"), strings.Index(header, "1")-strings.Index(header, "0")
	_, below, _ := strings.Cut(screen, header)
	_, below, _ = strings.Cut(below, "\n")
	for _, line := range regexp.MustCompile(`(?m)^ +\d .*`).FindAllString(below, -1) {
		runes := []rune(line + strings.Repeat(" ", first+size*width))
		var signs []string
		for col := range size {
			square := string(runes[first+col*width-1:][:3])
			switch {
			case strings.ContainsAny(square, "▐▌▙▟"):
				signs = append(signs, "Q")
			case numbersIn(square) != nil:
				signs = append(signs, numerals(numbersIn(square)...)[0])
			case strings.Trim(square, " ·") != "":
				signs = append(signs, "x")
			default:
				signs = append(signs, ".")
			}
		}
		board = append(board, signs)
	}
	return board
}

// showsBoard waits for some rows of a board, or without any for all its queens.
func (tm *terminal) showsBoard(want cells, rows ...int) {
	tm.t.Helper()
	tm.await(fmt.Sprint(want), func() bool {
		got := boardOnScreen(tm.screen(), len(want))
		return slices.Equal(readQueens(got), readQueens(want)) &&
			!slices.ContainsFunc(rows, func(row int) bool { return !slices.Equal(got[row], want[row]) })
	})
}

func showsSquaresLeft(tm *terminal, key printedExercise, _ int) {
	board := key.Boards[0]
	var free []int
	for row, signs := range board {
		board[row] = strings.Split(strings.ReplaceAll(strings.Join(signs, ""), "o", "x"), "")
		if !slices.Contains(signs, "Q") {
			free = append(free, row)
		}
	}
	tm.showsBoard(board, free...)
}

func showsClimb(tm *terminal, key printedExercise, _ int) {
	tm.showsBoard(key.Boards[0], 0, 1, 2, 3, 4)
	tm.shows("Conflicts h "+key.Blanks[0], "Best next h "+key.Blanks[2])
	move := numbersIn(key.Blanks[1])
	tm.press(right).showsBoard(readQueens(key.Boards[0]).with(move[0], move[1]).drawn(nil))
}

func showsRepairs(tm *terminal, key printedExercise, _ int) {
	last := key.Tables[0][len(key.Tables[0])-1]
	row, board := numbersIn(last[0])[0], key.Boards[1]
	for col, sign := range board[row] {
		if sign != "Q" {
			board[row][col] = last[col+1]
		}
	}
	tm.showsBoard(board, row)
}

func showsStack(tm *terminal, key printedExercise, _ int) {
	tm.showsBoard(key.Boards[1])
	steps := numbersIn(regexp.MustCompile(`in steps \d+ to \d+`).FindString(key.words))
	tm.press(fmt.Sprint("g", steps[0]-1, enter)).showsBoard(key.Boards[0])
}

func showsSubtree(tm *terminal, key printedExercise, _ int) {
	nodes, deadEnds := numbersIn(key.Blanks[0])[0]+1, len(key.Tables[0])-1
	tm.shows(fmt.Sprintf("%d nodes, %d dead ends, 1 solution", nodes, deadEnds))
	tm.shows(readQueens(key.Boards[0]).digits() + " is solution 1")
}

// showsUnder waits for a board to stand under its label in the picture of a class, which has four boards to a row.
func (tm *terminal) showsUnder(label, board string) {
	tm.t.Helper()
	tm.await(board+" under "+label, func() bool {
		screen := tm.screen()
		labels := regexp.MustCompile(`Unique Solution|MIRRORED|(Rotated|Mirrored \+) \d+`).FindAllString(screen, 8)
		lines := regexp.MustCompile(`.*♛.*`).FindAllString(screen, -1)
		place, size := slices.Index(labels, label), len(board)
		if place < 0 || len(lines) < (place/4+1)*size {
			return false
		}
		var offsets []int
		for _, line := range lines[place/4*size:][:size] {
			queens := regexp.MustCompile("Q").FindAllStringIndex(strings.ReplaceAll(line, "♛", "Q"), -1)
			if len(queens) != 4 {
				return false
			}
			offsets = append(offsets, queens[place%4][0])
		}
		var columns paperBoard
		for _, offset := range offsets {
			columns = append(columns, slices.Index(slices.Sorted(slices.Values(offsets)), offset))
		}
		return columns.digits() == board
	})
}

func showsSymmetries(tm *terminal, key printedExercise, _ int) {
	tm.showsUnder("Unique Solution", readQueens(key.Boards[0]).digits())
	for i, row := range key.Tables[0] {
		kind := map[string]string{"no": "Rotated", "yes": "Mirrored +"}[row[1]]
		label := strings.Replace(fmt.Sprintf("%s %03d", kind, 90*numbersIn(row[2])[0]), "Mirrored + 000", "MIRRORED", 1)
		tm.showsUnder(label, readQueens(key.Boards[i+1]).digits())
	}
}

func showsClass(tm *terminal, key printedExercise, _ int) {
	tm.shows("m["+readQueens(key.Boards[0]).digits()+"]").showsUnder("Unique Solution", key.Blanks[1])
}
