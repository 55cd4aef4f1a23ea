package views

import (
	"fmt"
	"strings"
	"testing"

	"boardwalk/views/internal/canvas"
)

func tableOf(columns []Alignment, rows ...string) Block {
	table := &Table{Columns: columns}
	for _, row := range rows {
		var cells [][]Run
		for cell := range strings.SplitSeq(row, "|") {
			cells = append(cells, []Run{{Text: cell}})
		}
		table.Rows = append(table.Rows, cells)
	}
	return Block{Table: table}
}

func setIn(b Block, width int) string {
	var lines []string
	for _, line := range b.lines(width, canvas.Ink{}) {
		var whole string
		for _, span := range line {
			whole += span.Text
		}
		lines = append(lines, strings.TrimRight(whole, " "))
	}
	return strings.Join(lines, "\n")
}

func TestATableIsAlignedAndWrapsItsCells(t *testing.T) {
	table := tableOf([]Alignment{AlignLeft, AlignRight, AlignCenter},
		"name|nodes|takes", "幅優先|7|the oldest one", "A*||f")
	for width, want := range map[int]string{
		40: "name     nodes       takes\n幅優先       7   the oldest one\nA*                     f",
		27: "name     nodes     takes\n幅優先       7   the oldest\n                    one\nA*                   f",
		16: "name     nodes\n幅優先       7\nA*\n\n" +
			"name      takes\n幅優先     the\n         oldest\n           one\nA*          f",
	} {
		if got := setIn(table, width); got != want {
			t.Errorf("in %d columns it is\n%s", width, got)
		}
	}
}

func TestAWideTableIsShownWhole(t *testing.T) {
	var cells []string
	for i := range 40 {
		cells = append(cells, fmt.Sprintf("w%dw", i))
	}
	table := tableOf(make([]Alignment, len(cells)), strings.Join(cells, "|"))
	for width := 12; width < 100; width++ {
		set := setIn(table, width)
		for _, cell := range cells {
			if !strings.Contains(set, cell) {
				t.Fatalf("in %d columns %s is missing:\n%s", width, cell, set)
			}
		}
		for line := range strings.SplitSeq(set, "\n") {
			if canvas.TextWidth(line) > width {
				t.Fatalf("%q is wider than %d", line, width)
			}
		}
	}
}

func TestAPageKeepsItsLargeLettersForWhatLecturersWrite(t *testing.T) {
	var ascii strings.Builder
	for r := ' '; r <= '~'; r++ {
		ascii.WriteRune(r)
	}
	for caption, large := range map[string]bool{
		ascii.String(): true, "h₁ ≤ h₂ ⇒ Σ, O(bᵈ), ε > 0, n′ ≠ n², Θ ∞": true,
		"“It’s” – naïve — Gödel, señor, ça": true,
		strings.Repeat("WMW ", 40):          true, strings.Repeat("⇔", 100): true, "猫": false,
	} {
		slide := &Slide{Caption: []Block{{Runs: []Run{{Text: caption}}}}}
		page := Page{Size: Size{W: 160, H: 45}, Theme: NewTheme(Look{}), Slide: slide}
		if page.typeface().large != large {
			t.Errorf("%q is large: %v", caption, !large)
		}
	}
}
