package slider

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"boardwalk/solver/search"
	"boardwalk/solver/slider/internal/notation"
	"boardwalk/solver/text"
)

func TestFormsOfOneBoard(t *testing.T) {
	for want, forms := range map[string][]string{
		"413726580": {
			"413726580", "4,1,3,7,2,6,5,8,0", "4 1 3 7 2 6 5 8 0", "4;1;3;7;2;6;5;8;0", "413/726/580", "413;726;58_",
			"4 1 3\n7 2 6\n5 8 0\n", "4 1 3; 7 2 6; 5 8 X",
			"[[4,1,3],[7,2,6],[5,8,0]]", "{{4, 1, 3},\n {7, 2, 6},\n {5, 8, 0}}",
			"((4,1,3),(7,2,6),(5,8,0))", "4-1-3\n7-2-6\n5-8-0",
			"4-1-3-7-2-6-5-8-0", "4 | 1 | 3\n7 | 2 | 6\n5 | 8 |  ", "41372658B",
			"41372658.", "41372658*", "4 1 3 / 7 2 6 / 5 8",
			"413 726 58_", "413 726 58", "413\n726\n58", "4,1,3\n7,2,6\n5,8,",
			"# a comment\n3\n 4 1 3 # row\n\n 7 2 6\n\n 5 8 0\n",
			"\ufeffMy puzzle 1\r\n4\t1\t3\t\r\n7\t2\t6\t\r\n5\t8\t0\t\r\n",
			"4;1;3;\n7;2;6;\n5;8;0;", "Start: 413726580",
			"+-+-+-+\n|4|1|3|\n+-+-+-+\n|7|2|6|\n|5|8| |", `"4","1","3","7","2","6","5","8","0"`,
			"3x3\n4 1 3 7 2 6 5 8 0", "3 3\n4 1 3\n7 2 6\n5 8 0", "４１３７２６５８０",
			"4,1,3,7,2,6,5,8,", "3\n04 01 03\n07 02 06\n05 08 00", "3,,\n4,1,3\n7,2,6\n5,8,0",
			"4 - 1 - 3\n7 - 2 - 6\n5 - 8 - 0",
		},
		"123406758": {
			"1 2 3\n4   6\n7 5 8",
			"1,2,3\n4,,6\n7,5,8",
			"1,2,3,4,,6,7,5,8",
			"|1|2|3|\n|4| |6|\n|7|5|8|",
			"1\t2\t3\n4\t\t6\n7\t5\t8",
		},
		"012345678": {
			"  1 2\n3 4 5\n6 7 8",
			",1,2\n3,4,5\n6,7,8",
			"| |1|2|\n|3|4|5|\n|6|7|8|",
			"012345678",
			"0 1 2\n3 4 5\n6 7 8",
		},
		"120345678": {"1 2\n3 4 5\n6 7 8", "1,2,\n3,4,5\n6,7,8"},
		"12/30":     {"1230", "1 2\n3 0", "2\n1 2\n3 0", "1 2\n3"},
		"123/450":   {"1 2 3\n4 5 0", "123/450", "2x3\n1 2 3 4 5 0"},
		"1,2,3,0/5,6,7,4/9,10,11,8/13,14,15,12": {
			"1 2 3 0\n5 6 7 4\n9 10 11 8\n13 14 15 12",
			"1 2 3 0 5 6 7 4 9 10 11 8 13 14 15 12",
		},
	} {
		for _, form := range forms {
			if board, err := Parse(form, Shape{}); err != nil || board.String() != want {
				t.Errorf("Parse(%q) = %s, %v; want %s", form, board, err, want)
			}
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for typed, want := range map[string]string{
		"":                          "no board",
		"hello":                     `"hello" is not a board`,
		"41372658":                  "the gap is missing",
		"1 2 3 4 5 6 7 0":           "tile 8 is missing",
		"113726580":                 "tile 1 is repeated and tile 4 is missing",
		"4137265809":                "tile 9 is extra",
		"1 2 3 4 5 6 7 8 9":         "tile 9 is extra on a 3x3 board and the gap is missing",
		"4 4 1 3 7 2 6 5 8 0":       "tile 4 is repeated",
		"1 2 3/4 5/7 8 0":           "row 2 has 2 tiles, not 3: tile 6 is missing",
		"1 2 3\n1 2 3\n7 8 0":       "tile 1 is repeated",
		"1 2 3 4 q 6 7 8 0":         `"q" is not a tile`,
		"1 2 3 4 -5 6 7 8 0":        `"-5" is not a tile`,
		"1 2 3 4 \x1b[2J 6 7 8 0":   `\x1b`,
		"17\n1 2 3":                 "row 1",
		"413726580\n123456780":      "more than one board",
		strings.Repeat("1 ", 17*17): "limit of 2 to 16",
	} {
		_, err := Parse(typed, Shape{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q): %v; want %q", text.Shorten(typed), err, want)
		}
	}
}

func TestScanKeepsGoingAfterABadBoard(t *testing.T) {
	for contents, want := range map[string]string{
		"Boards\n1 413726580\n2. 103526478\n3,1,2,3,4,5,6,7,8,0\n": "2:413726580 3:103526478 4:123456780",
		"413726580\n41372658\noops\n113726580\n1 2 3\n103526478\n": "1:413726580 2:bad 3:bad 4:bad " +
			"5:bad 6:103526478",
		"4 1 3\n7 2 6\n5 8 0\n1 0 3\n5 2 6\n4 7 8\n":                           "1:413726580 4:103526478",
		"3\n4 1 3\n7 2 6\n5 8 8\n\n2\n1 2\n3 0\nNext one\n1 0 3\n5 2 6\n4 7 8": "1:bad 6:12/30 10:103526478",
		"4 1 3\n7 2 6\n5 8 8\n\n1 0 3\n5 2 6\n4 7 8\n":                         "1:bad 5:103526478",
		"4 1 3\n7 2 6\n\n5 8 0\n":                                              "1:413726580",
		"4 1 3\n7 2 6\n\n1 0 3\n5 2 6\n4 7 8\n":                                "1:bad 4:103526478",
	} {
		var got []string
		for entry := range Scan(contents, Shape{}) {
			if entry.Err != nil {
				got = append(got, fmt.Sprintf("%d:bad", entry.Line))
			} else {
				got = append(got, fmt.Sprintf("%d:%s", entry.Line, entry.Board))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("Scan(%q) = %v, want %s", contents, got, want)
		}
	}
}

func TestEveryShapeReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(notation.MinSide, notation.MaxSide)
		shape := Shape{side.Draw(t, "rows"), side.Draw(t, "cols")}
		board := Random(shape, search.NewRandom(rapid.Uint64().Draw(t, "seed")))
		forms := []string{board.String(), board.Spaced(), board.join(" ", "\n", "0")}
		if shape.Cols > 2 { // beside an empty cell, one lone tile reads as a size line
			forms = append(forms, board.join(",", ",\r\n", ""))
		}
		for _, form := range forms {
			if got, err := Parse(form, Shape{}); got != board {
				t.Fatalf("Parse(%q) = %s, %v", form, got, err)
			}
		}
	})
}

func TestNamedGoals(t *testing.T) {
	for name, want := range map[string]string{
		"last":        "123456780",
		"FIRST":       "012345678",
		"spiral":      "123804765",
		"123 8_4 765": "123804765",
	} {
		goal, err := ParseGoal(name, Shape{})
		if board, _ := goal.For(Classic); err != nil || board.String() != want {
			t.Errorf("%s: %s, %v", name, board, err)
		}
	}
	if got := fmt.Sprint(Goal{}.Instead(mustParse(t, "283164705"))); got != "[spiral]" {
		t.Errorf("hint %s, want spiral", got)
	}
}

func FuzzScan(f *testing.F) {
	for _, seed := range []string{"413726580", "3\n4 1 3\n7 2 6\n5 8", "[[1,2],[3,]]", "1 | 2\n  | 3", "7. 1;2;3;0"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, contents string) {
		for entry := range Scan(contents, Shape{}) {
			if entry.Err != nil {
				if strings.ContainsFunc(entry.Err.Error(), text.Unsafe) {
					t.Errorf("unsafe message %q", entry.Err)
				}
			} else if again, err := Parse(entry.Board.String(), Shape{}); again != entry.Board {
				t.Errorf("%s reads back as %s, %v", entry.Board, again, err)
			}
		}
	})
}

func TestASizeLineMayBePaddedWithAZero(t *testing.T) {
	if got := mustParse(t, "02\n01 02\n00 03\n").String(); got != "12/03" {
		t.Errorf("got %s", got)
	}
}

func TestSpreadsheetCells(t *testing.T) {
	if got := mustParse(t, "4.0,1.0,3.0\n7.0,2.0,6.0\n5.0,8.0,0.0").String(); got != "413726580" {
		t.Errorf("got %s", got)
	}
	_, err := Parse("NaN,1,3\n7,2,6\n5,8,0", Shape{})
	if err == nil || !strings.Contains(err.Error(), `"nan" is not a tile`) {
		t.Errorf("got %v", err)
	}
}
