package main

import (
	"bufio"
	"bytes"
	"container/heap"
	"slices"
	"strings"
)

type board [9]byte

func boardOf(tiles string) board { return board([]byte(tiles)) }

func (b board) find(tile byte) int { return bytes.IndexByte(b[:], tile) }

type node struct {
	board  board
	parent *node
	move   byte
	g      int
	rank   [3]int // the least leaves the frontier first
}

type frontier []*node

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return slices.Compare(f[i].rank[:], f[j].rank[:]) < 0 }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(n any)        { *f = append(*f, n.(*node)) }

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}

// searcher is a student's search, with the words of its name looked up once.
type searcher struct {
	goal                                   board
	order                                  string
	gWeight, hWeight, hTies, age, maxDepth int
	misplaced, countsGap, offByOne         bool
	improves, late, wraps                  bool
}

func (s student) searcher() searcher {
	w := searcher{
		goal: boardOf("123456780"), order: "UDLR", age: 1, maxDepth: 1 << 30,
		misplaced: s.has("misplaced"), countsGap: s.has("counts-gap"), late: s.has("late"), wraps: s.has("wraps"),
	}
	if s.has("astar") {
		w.gWeight = 1
		w.hWeight = 1
		w.improves = !s.has("never-improves") && !s.has("greedy")
	}
	for _, word := range s {
		switch {
		case word == "greedy":
			w.gWeight = 0
		case word == "doubled":
			w.hWeight = 2
		case word == "lower-h":
			w.hTies = 1
		case word == "newest":
			w.age = -1
		case word == "off-by-one":
			w.offByOne = true
		case word == "limited":
			w.maxDepth = 12
		case len(word) == len(w.order) && strings.Trim(word, "UDLR") == "":
			w.order = word
		case len(word) == len(w.goal) && strings.Trim(word, "012345678") == "":
			w.goal = boardOf(word)
		}
	}
	return w
}

func (w searcher) h(b board) (sum int) {
	for cell, tile := range b {
		home := w.goal.find(tile)
		if w.offByOne {
			home = int(tile - '0')
		}
		steps := max(cell/3-home/3, home/3-cell/3) + max(cell%3-home%3, home%3-cell%3)
		if w.misplaced {
			steps = min(steps, 1)
		}
		if tile != '0' || w.countsGap {
			sum += steps
		}
	}
	return sum
}

func (w searcher) slide(b board, move byte) (board, bool) {
	gap := b.find('0')
	to := gap + [...]int{-3, 3, -1, 1}[strings.IndexByte("UDLR", move)]
	if to < 0 || to > 8 || (move == 'L' || move == 'R') && to/3 != gap/3 && !w.wraps {
		return b, false
	}
	b[gap], b[to] = b[to], b[gap]
	return b, true
}

func (w searcher) search(start board) (end *node, expanded int) {
	waiting := &frontier{{board: start}}
	best := map[board]int{start: 0}
	closed := map[board]bool{}
	for born := 0; waiting.Len() > 0; {
		current := heap.Pop(waiting).(*node)
		if current.board == w.goal {
			return current, expanded
		}
		if closed[current.board] && !w.late || current.g == w.maxDepth {
			continue
		}
		closed[current.board] = true
		expanded++
		for _, move := range []byte(w.order) {
			child, legal := w.slide(current.board, move)
			g := current.g + 1
			known, seen := best[child]
			if !legal || closed[child] || seen && !w.late && (!w.improves || known <= g) {
				continue
			}
			best[child] = g
			born++
			h := w.h(child) * w.hWeight
			heap.Push(waiting, &node{child, current, move, g, [3]int{w.gWeight*g + h, w.hTies * h, w.age * born}})
		}
	}
	return nil, expanded
}

func (s student) isOdd(b board) bool {
	inversions := 0
	for cell, tile := range b {
		for _, earlier := range b[:cell] {
			if earlier > tile && (tile != '0' || s.has("gap-inversions")) {
				inversions++
			}
		}
	}
	return inversions%2 == 1
}

func sliderProgram(s student, in *bufio.Scanner, out *bufio.Writer) {
	w := s.searcher()
	if s.has("prompts") {
		_, _ = out.WriteString("Enter the board: ")
	}
	start := boardOf(readLine(in))
	var end *node
	var expanded int
	if s.has("exhaustive") || s.isOdd(start) == s.isOdd(w.goal) {
		end, expanded = w.search(start)
	}
	if end == nil && !s.has("fragile") || start == w.goal && s.has("no-start-test") {
		say(out, "No solution")
		return
	}
	path := []*node{end}
	for end.parent != nil {
		end = end.parent
		path = append(path, end)
	}
	slices.Reverse(path)
	s.printPath(path, out)
	if s.has("counts") {
		say(out, "Nodes expanded: %d", expanded)
	}
}

func (s student) printPath(path []*node, out *bufio.Writer) {
	words := map[byte]string{'U': "Up", 'D': "Down", 'L': "Left", 'R': "Right"}
	var moves []string
	for _, step := range path[1:] {
		moves = append(moves, words[step.move])
	}
	switch {
	case s.has("boards"):
		for _, step := range path {
			b := step.board
			say(out, "%c %c %c\n%c %c %c\n%c %c %c\n", b[0], b[1], b[2], b[3], b[4], b[5], b[6], b[7], b[8])
		}
		return
	case s.has("depth-only"):
		say(out, "Depth: %d", len(moves))
		return
	case s.has("backwards"):
		slices.Reverse(moves)
	case s.has("one-short"):
		moves = moves[:max(0, len(moves)-1)]
	}
	if s.has("prompts") {
		say(out, "path_to_goal: [%s]\ncost_of_path: %d", strings.Join(moves, ", "), len(path)-1)
		return
	}
	say(out, "Path: %s\nDepth: %d", strings.Join(moves, " "), len(path)-1)
}
