package main

import (
	"bufio"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

func queensProgram(s student, in *bufio.Scanner, out *bufio.Writer) {
	if !s.has("menu") {
		size, _ := strconv.Atoi(readLine(in))
		s.printQueens(size, out)
		return
	}
	for size := 8; ; {
		say(out, "=====n_Queens Test Menu=====\nsize - Checker Board Size\ndisplay - Display solutions")
		_, _ = out.WriteString("unique - Display Unique solutions\nquit - Quit\nEnter your Choice: ")
		switch readLine(in) {
		case "s":
			_, _ = out.WriteString("Enter Size of checker board: ")
			size, _ = strconv.Atoi(readLine(in))
		case "d":
			s.printQueens(size, out)
		case "q":
			return
		}
	}
}

func (s student) printQueens(size int, out *bufio.Writer) {
	if s.has("deaf") {
		size = 8
	}
	boards := s.queens(size)
	for _, board := range boards {
		switch {
		case s.has("menu"):
			edge := "*|" + strings.Join(strings.Split("01234567"[:size], ""), "|") + "|*"
			say(out, "%s", edge)
			for row, col := range board {
				say(out, "%d|%sX|%s%d", row, strings.Repeat("_|", col), strings.Repeat("_|", size-col-1), row)
			}
			say(out, "%s\n", edge)
		case s.has("drawn"):
			for _, col := range board {
				say(out, "%sQ%s", strings.Repeat(". ", col), strings.Repeat(" .", size-col-1))
			}
			say(out, "")
		case s.has("from1"):
			var cols []string
			for _, col := range board {
				cols = append(cols, strconv.Itoa(col+1))
			}
			say(out, "[%s]", strings.Join(cols, ", "))
		default:
			say(out, "Solution: %s", spaced(board))
		}
	}
	total := len(boards)
	if s.has("miscounts") {
		total *= 2
	}
	if s.has("fragile") {
		_ = boards[0]
	}
	say(out, "%d solutions found.", total)
}

func (s student) attacks(board []int, col int) bool {
	row := len(board)
	for above, other := range board {
		diagonals := !s.has("neighbour") || above == row-1
		if other == col && !s.has("no-columns") || diagonals && other+above == col+row && !s.has("no-rising") ||
			diagonals && other-above == col-row && !s.has("no-falling") {
			return true
		}
	}
	return false
}

func (s student) queens(size int) (boards [][]int) {
	mirrors := s.has("no-middle") || s.has("middle-twice")
	var fill func(board []int)
	fill = func(board []int) {
		if len(board) == size {
			boards = append(boards, slices.Clone(board))
			if mirrors {
				for row, col := range board {
					boards[len(boards)-1][row] = size - 1 - col
				}
				boards = append(boards, slices.Clone(board))
			}
			return
		}
		cols := size
		switch {
		case s.has("one-short"):
			cols--
		case len(board) == 0 && s.has("no-middle"):
			cols = size / 2
		case len(board) == 0 && s.has("middle-twice"):
			cols = (size + 1) / 2
		}
		for col := range cols {
			if !s.attacks(board, col) {
				fill(append(board, col))
			}
		}
	}
	fill(nil)
	switch {
	case s.has("backwards"):
		slices.Reverse(boards)
	case s.has("first"):
		return boards[:min(1, len(boards))]
	case s.has("from2") && size < 4:
		return nil
	case s.has("unique"):
		return s.oneOfEachClass(boards)
	}
	return boards
}

func (s student) oneOfEachClass(boards [][]int) (unique [][]int) {
	seen := map[string]bool{}
	for _, board := range boards {
		if seen[spaced(board)] {
			continue
		}
		unique = append(unique, board)
		for range 4 {
			turned := make([]int, len(board))
			for row, col := range board {
				turned[col] = len(board) - 1 - row
			}
			board = slices.Clone(turned)
			seen[spaced(board)] = true
			if !s.has("no-mirrors") {
				slices.Reverse(turned)
				seen[spaced(turned)] = true
			}
		}
	}
	return unique
}

// orders visits the orders of some items, by swaps or else in dictionary order.
func (s student) orders(items []int, visit func()) {
	if s.has("dictionary") {
		if !s.has("unsorted") {
			slices.Sort(items)
		}
		for visit(); nextOrder(items); {
			visit()
		}
		return
	}
	var walk func(k int)
	walk = func(k int) {
		if k == len(items)-1 {
			visit()
			return
		}
		for i := k; i < len(items); i++ {
			if s.skips(items, k, i) {
				continue
			}
			items[k], items[i] = items[i], items[k]
			walk(k + 1)
			if !s.has("no-undo") {
				items[k], items[i] = items[i], items[k]
			}
		}
	}
	walk(0)
}

func (s student) skips(items []int, k, i int) bool {
	switch {
	case s.has("no-skip"):
		return false
	case s.has("neighbour"):
		return i > k && items[i] == items[i-1]
	case s.has("equal-only"):
		return i > k && items[i] == items[k]
	case s.has("overskips"):
		return i > k && slices.Contains(items[:i], items[i])
	}
	return slices.Contains(items[k:i], items[i])
}

func nextOrder(items []int) bool {
	i := len(items) - 2
	for i >= 0 && items[i] >= items[i+1] {
		i--
	}
	if i < 0 {
		return false
	}
	j := len(items) - 1
	for items[j] <= items[i] {
		j--
	}
	items[i], items[j] = items[j], items[i]
	slices.Reverse(items[i+1:])
	return true
}

func permuteProgram(s student, in *bufio.Scanner, out *bufio.Writer) {
	var items []int
	for _, letter := range readLine(in) {
		items = append(items, int(letter))
	}
	var words []string
	s.orders(items, func() {
		word := ""
		for _, item := range items {
			word += string(rune(item))
		}
		words = append(words, word)
	})
	switch {
	case s.has("list"):
		say(out, "['%s']", strings.Join(words, "', '"))
	case s.has("bare"):
		say(out, "%s", strings.Join(words, "\n"))
	default:
		say(out, "Permutation: %s\nTotal: %d", strings.Join(words, "\nPermutation: "), len(words))
	}
}

func cubeProgram(s student, in *bufio.Scanner, out *bufio.Writer) {
	var a []int
	sum := 0
	for _, word := range strings.Fields(readLine(in)) {
		number, _ := strconv.Atoi(word)
		a = append(a, number)
		sum += number
	}
	halves := s.has("halves")
	isHalf := func(face int) bool { return 2*face == sum || halves && face == sum/2 }
	prunes, twoPairs := s.has("prunes"), s.has("two-pairs")
	total := 0
	s.orders(a, func() {
		if prunes && 2*(a[0]+a[1]) > sum { // as if a sum could only grow
			return
		}
		if !isHalf(a[0]+a[1]+a[2]+a[3]) || !isHalf(a[0]+a[2]+a[4]+a[6]) ||
			!isHalf(a[0]+a[1]+a[4]+a[5]) && !twoPairs {
			return
		}
		total++
		if s.has("list") {
			say(out, "%s", strings.ReplaceAll(fmt.Sprint(a), " ", ", "))
		} else {
			say(out, "Arrangement: %s", spaced(a))
		}
	})
	say(out, "Total: %d", total)
}
