package notation

import (
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	// The command line can still give others.
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "1000")
	m.Run()
}

// summary writes each entry as its line and its tiles, or "bad".
func summary(contents string) string {
	var entries []string
	for entry := range Scan(contents, Shape{}) {
		tiles := "bad"
		if entry.Err == nil {
			tiles = strings.Trim(strings.ReplaceAll(fmt.Sprintf("%d", entry.Board.Tiles), " ", ""), "[]")
		}
		entries = append(entries, fmt.Sprintf("%d:%s", entry.Line, tiles))
	}
	return strings.Join(entries, " ")
}

func TestTilesBesideWords(t *testing.T) {
	for _, c := range []struct{ contents, want string }{
		{"123456708 easy\n867254301 hard\n813402765", "1:123456708 2:867254301 3:813402765"},
		{"first,123456708\n867254301", "1:123456708 2:867254301"},
		{"name,board,depth\n\"A\",\"123456708\",\"very easy\"", "2:123456708"},
		{"123456708 depth: 1\n867254301: hard", "1:123456708 2:867254301"},
		{"Board #1: 123456708\n#2 867254301\n# 813402765\n#1 2 3 4 5 6 7 8 0", "1:123456708 2:867254301"},
		{"Start 8 7 6\n5 4 3\n2 1 0", "1:876543210"},
		{"fe\u0302te,123456708", "1:123456708"},
		{"1.000e+00 2.000e+00\n3.000e+00 0.000e+00", "1:1230"},
		{"Start 8 7 4 5\n2 3 0 1\n6 9 10 11", "1:87452301691011"},
		{"012\n345\n678: depth=31", "1:012345678"},
		{"Start 876\n543\n210", "1:876543210"},
		{"3\nStart 8 7 6\n5 4 3\n2 1 0", "1:876543210"},
		{"Start 5 4\n3 2\n1 0", "1:543210"},
		{"2 1 0\n5 4 3\n8 7 6 end", "1:210543876"},
		{"top 4 1 3\nmiddle 7 2 6\nbottom 5 8 0", "1:413726580"},
		{"Start,4,1,3\n,7,2,6\n,5,8,", "1:413726580"},
		{"1 2 3\n4 5 0\n\nStart 8 7 6\n5 4 3\n2 1 0", "1:123450 4:876543210"},

		{"41372658 easy\n123456708", "1:bad 2:123456708"},
		{"Start 8 7 7\n5 4 3\n2 1 0", "1:bad"},
		{"Start 8 7\n5 4 3\n2 1 0", "1:bad"},
		{"1234o6708 easy\n867254301\n123/455 small", "1:bad 2:867254301 3:bad"},
		{"#DIV/0!,2,3,4,5,6,7,0,8\n#N/A,2,3,4,5,6,7,0,8\n#name of the set", "1:bad 2:bad"},
		{"8o6\n543\n210", "1:bad"},
		{"8,NaN,6\n5,4,3\n2,1,0", "1:bad"},
		{"start 123456708 goal 123456780\n123456708 867254301", "1:bad 2:bad"},
		{"123456708,1\n867254301,31", "1:bad 2:bad"},

		{"CS 480, Fall 2025, due 10/12/2025\n4 1 3\n7 2 6\n5 8 0", "2:413726580"},
		{"CS 480/580, due 10/12/24\n413726580", "2:413726580"},
		{"CS 480\n413\n726\n580", "2:413726580"},
		{"Problems 1, 2, 3\n4 1 3\n7 2 6\n5 8 0", "2:413726580"},
		{"Test 1 of 10\n4 1 3\n7 2 6\n5 8 0\nPuzzle 10 (3x3)\n1 2 3\n4 5 6\n7 0 8", "2:413726580 6:123456708"},
		{"8-puzzle boards 1-5\n413726580", "2:413726580"},
		{"tile1,tile2,tile3,tile4,tile5,tile6,tile7,tile8,tile9\n4,1,3,7,2,6,5,8,0", "2:413726580"},
	} {
		if got := summary(c.contents); got != c.want {
			t.Errorf("%q gives %s, want %s", c.contents, got, c.want)
		}
	}
}

func TestALetterInALabelIsNoGap(t *testing.T) {
	for _, c := range []struct{ contents, want string }{
		{"group b;123405786", "1:123405786"},
		{"group a;123456708\ngroup b;123405786\ngroup c;123456078", "1:123456708 2:123405786 3:123456078"},
		{"a,123456708\nb,123405786\nx,123456078", "1:123456708 2:123405786 3:123456078"},
		{"123456708;a\n123405786;b", "1:123456708 2:123405786"},
		{`"Group B","123405786"`, "1:123405786"},
		{"team x\t1 2 3 4 _ 5 7 8 6", "1:123405786"},
		{"group b;1;2;3;4;0;5;7;8;6", "1:123405786"},
		{"group b;1 2 3 4 5 6 7 8 b", "1:123456780"},
		{"group b;7;123405786", "1:123405786"},
		{"b) 123/405/786", "1:123405786"},
		{"B: [[1,2,3],[4,0,5],[7,8,6]]", "1:123405786"},
		{"123405786 b side", "1:123405786"},

		{"start b 1 3 4 2 5 7 8 6", "1:013425786"},
		{"group b;12340578", "1:bad"},
		{"group b;123405788", "1:bad"},
	} {
		if got := summary(c.contents); got != c.want {
			t.Errorf("%q gives %s, want %s", c.contents, got, c.want)
		}
	}
}

// written is a board in a text.
type written struct {
	Board
	first, last int // its lines
}

var (
	plainLabels = []string{"easy", "Start", "very hard", "A", "(mine)", `"first"`, "größe", "test3", "8-puzzle"}
	// A number beside the tiles may be taken for one, so these may get a board reported.
	numberedLabels = []string{"Board 7", "12 moves", "depth=31", "no. 2", "week 3 of 10", "✓"}
)

// drawLines writes a board in a random form, with labels on its first and last line.
func drawLines(t *rapid.T, board Board, labels []string) []string {
	separators := []string{" ", ",", ", ", "\t", " | "}
	if board.cells() <= 9 {
		separators = append(separators, "")
	}
	separator := rapid.SampledFrom(separators).Draw(t, "separator")
	gapMark := rapid.SampledFrom([]string{"0", "_", "x"}).Draw(t, "gap")
	if separator == "" && gapMark == "x" {
		gapMark = "_" // the row "3x4" is a size line
	}
	var lines []string
	for tiles := range slices.Chunk(board.Tiles, board.Cols) {
		cells := make([]string, len(tiles))
		for i, tile := range tiles {
			cells[i] = strconv.Itoa(int(tile))
			if tile == gap {
				cells[i] = gapMark
			}
		}
		lines = append(lines, strings.Join(cells, separator))
	}
	switch form := rapid.SampledFrom([]string{"rows", "flat", "slashes", "brackets"}).Draw(t, "form"); {
	case form == "flat" && board.Rows == board.Cols:
		lines = []string{strings.Join(lines, separator)}
	case form == "slashes":
		lines = []string{strings.Join(lines, "/")}
	case form == "brackets":
		lines = []string{"[[" + strings.Join(lines, "],[") + "]]"}
	}
	label := rapid.SampledFrom(labels)
	joint := rapid.SampledFrom([]string{" ", ",", "\t", " - ", ": "})
	if rapid.Bool().Draw(t, "before") {
		lines[0] = label.Draw(t, "label") + joint.Draw(t, "joint") + lines[0]
	}
	if rapid.Bool().Draw(t, "after") {
		lines[len(lines)-1] += joint.Draw(t, "joint") + label.Draw(t, "label")
	}
	return lines
}

// drawFile writes a few boards of one shape.
func drawFile(t *rapid.T, labels []string) (string, []written) {
	shape := rapid.SampledFrom([]Shape{{3, 3}, {4, 4}, {2, 3}, {3, 4}, {5, 5}}).Draw(t, "shape")
	inOrder := make([]byte, shape.cells())
	for i := range inOrder {
		inOrder[i] = byte(i)
	}
	var lines []string
	var boards []written
	for range rapid.IntRange(1, 3).Draw(t, "boards") {
		board := Board{shape, rapid.Permutation(inOrder).Draw(t, "tiles")}
		first := len(lines) + 1
		lines = append(lines, drawLines(t, board, labels)...)
		boards = append(boards, written{board, first, len(lines)})
		if rapid.Bool().Draw(t, "blank line") {
			lines = append(lines, "")
		}
	}
	return strings.Join(lines, "\n"), boards
}

func (w written) holds(entry Entry) bool { return w.first <= entry.Line && entry.Line <= w.last }

func (w written) isReadAs(entry Entry) bool {
	return entry.Line == w.first && entry.Board.Shape == w.Shape && slices.Equal(entry.Board.Tiles, w.Tiles)
}

func TestWordsBesideABoardChangeNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		contents, boards := drawFile(t, plainLabels)
		if !slices.EqualFunc(boards, slices.Collect(Scan(contents, Shape{})), written.isReadAs) {
			t.Fatalf("%q gives %s", contents, summary(contents))
		}
	})
}

func TestEveryBoardIsReadRightOrReported(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		contents, boards := drawFile(t, slices.Concat(plainLabels, numberedLabels))
		entries := slices.Collect(Scan(contents, Shape{}))
		for _, board := range boards {
			if !slices.ContainsFunc(entries, board.holds) {
				t.Fatalf("%q gives %s: line %d is dropped", contents, summary(contents), board.first)
			}
			for _, entry := range entries {
				if board.holds(entry) && entry.Err == nil && !board.isReadAs(entry) {
					t.Fatalf("%q gives %s: line %d is misread", contents, summary(contents), entry.Line)
				}
			}
		}
	})
}
