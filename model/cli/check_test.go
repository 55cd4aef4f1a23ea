package cli

import (
	"encoding/csv"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"boardwalk/model/internal/command"
	"boardwalk/solver/search"
)

type report struct {
	File, Verdict  string
	Faults, Notes  []string
	Read           []string
	Cause, Command string
}

func (r report) String() string { return fmt.Sprint(r.Verdict, r.Faults, r.Notes) }

func marked(t testing.TB, puzzle, contents string) report {
	t.Helper()
	got := runWith(contents, append(strings.Fields("check "+puzzle), "-", "--json")...)
	reports := objects[report](t, got.stdout)
	if len(reports) != 1 || (reports[0].Verdict == "pass") != (got.exit == 0) {
		t.Fatalf("check %s: %+v", puzzle, got)
	}
	return reports[0]
}

func ownOutputs(t *testing.T) map[string][]string {
	formats := func(puzzle string, more ...string) []string {
		outputs := []string{output(t, "solve "+puzzle), output(t, "solve "+puzzle+" --json")}
		for _, line := range more {
			if keys, ok := strings.CutPrefix(line, "menu "); ok {
				menu := runWith(strings.ReplaceAll(keys, " ", "\n"), "menu", strings.Fields(puzzle)[0])
				outputs = append(outputs, menu.stdout)
			} else {
				outputs = append(outputs, output(t, line))
			}
		}
		return outputs
	}
	return map[string][]string{
		"queens 1": formats("queens 1", "solve queens 1 --labels"),
		"queens 5": formats(
			"queens 5",
			"menu s 5 d",
			"menu s 5 u",
			"menu s 5 d u",
			"solve queens 5 --labels --algorithm permutation",
		),
		"queens 6 --unique": formats("queens 6 --unique", "menu s 6 u", "solve queens 6 --unique --labels"),
		"queens 11":         {output(t, "solve queens 11"), output(t, "solve queens 11 --labels")},
		"queens 3":          {output(t, "solve queens 3")},
		"slider easy": formats(
			"slider easy",
			"menu easy 2 3",
			"menu 2 easy 2",
			"solve slider easy --algorithm dfs",
			"solve slider easy --limit 9",
			"compare slider easy",
			"compare slider easy --json",
		),
		"slider 123456780":              formats("slider 123456780"),
		"slider 123456708":              formats("slider 123456708"),
		"slider 123456870":              formats("slider 123456870", "menu 123456870 2"),
		"slider 1,2,3,4,5/6,7,0,8,9":    formats("slider 1,2,3,4,5/6,7,0,8,9"),
		"permute abbc":                  formats("permute abbc"),
		"permute 1:2,":                  formats("permute 1:2,"),
		"permute a":                     formats("permute a"),
		"permute é猫👩‍🔬":                 formats("permute é猫👩‍🔬"),
		"cube -3,-2,-1,0,0,1,2,3":       formats("cube -3,-2,-1,0,0,1,2,3"),
		"cube 1,2,3,1,2,3,2,2 --unique": formats("cube 1,2,3,1,2,3,2,2 --unique"),
		"cube 12345679":                 {output(t, "solve cube 12345679")},
	}
}

func TestCheckPassesOurOwnOutput(t *testing.T) {
	for puzzle, outputs := range ownOutputs(t) {
		for _, contents := range outputs {
			got := marked(t, puzzle, contents)
			if got.Verdict != "pass" || strings.Contains(got.String(), "no known rule") {
				t.Errorf("%s: %v on\n%.600s", puzzle, got, contents)
			}
		}
	}
}

// savedForms returns a text as other programs would save it.
func savedForms(clean string) map[string]string {
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	trimmed := strings.TrimSpace(clean)
	return map[string]string{
		"Windows":          "\ufeff" + crlf,
		"UTF-16":           utf16,
		"no last line end": trimmed,
		"tabs":             strings.ReplaceAll(clean, " ", "\t"),
		"spreadsheet":      strings.NewReplacer(" ", ",", "\n", ",\r\n").Replace(clean),
		"quoted":           `"` + strings.ReplaceAll(trimmed, "\n", "\"\n\"") + `"`,
		"upper case":       strings.ToUpper(clean),
	}
}

func TestSavedFilesGiveTheSameResult(t *testing.T) {
	for puzzle, clean := range map[string]string{
		"queens 4": "1 3 0 2\n2 0 3 1\n", "queens 5": "0 2 4 1 3\n0 2 4 3 1\n", "permute aab": "aab\naba\nbaa\n",
		"cube 11112222 --unique": "1 1 2 2 2 2 1 1\n1 2 2 1 2 1 1 2\n",
		"slider easy":            "Right Down\n",
		"slider 123456078":       "1 2 3\n4 5 6\n7 0 8\n\n1 2 3\n4 5 6\n7 8 0\n",
	} {
		want := marked(t, puzzle, clean)
		for name, saved := range savedForms(clean) {
			if got := marked(t, puzzle, saved); got.String() != want.String() || got.Verdict == "unreadable" {
				t.Errorf("%s, %s: %v, want %v", puzzle, name, got, want)
			}
		}
	}
	type answer struct{ Depth int }
	for name, saved := range savedForms("1 0 3 5 2 6 4 7 8\n4 1 3 7 2 6 5 8 x\n") {
		got := objects[answer](t, runWith(saved, "solve", "slider", "--file", "-", "--json").stdout)
		if !slices.Equal(got, []answer{{5}, {8}}) {
			t.Errorf("--file, %s: %v", name, got)
		}
	}
}

func TestWhatStudentsPrint(t *testing.T) {
	const boards = "4 1 3\n7 2 6\n5 8 _\n\n4 1 3\n7 2 6\n5 _ 8\n\n"
	for _, c := range []struct{ puzzle, contents, want string }{
		{
			"queens 4",
			"Enter size: 4\nSolution 1: {1, 3, 0, 2}\nSolution 2: {2, 0, 3, 1}\nNodes: 1234\nTime: 0.0011\n",
			"pass",
		},
		{"queens 4", "2 4 1 3\n3 1 4 2\n", "pass"},
		{"queens 4", "2 4 1 3\n2 0 3 1\n3 1 4 2\n", "fail[line 2: 2031 is invalid"},
		{"queens 4", "{{0,1},{1,3},{2,0},{3,2}}\n(0, 2) (1, 0) (2, 3) (3, 1)\n", "pass"},
		{"queens 4", "b4 d3 a2 c1\nC4, A3, D2, B1\n", "pass"},
		{"queens 4", ". Q . .\n. . . Q\nQ . . .\n. . Q .\n-------\n0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0\n", "pass"},
		{"queens 4", `[[".Q..","...Q","Q...","..Q."],` + "\n" + `["..Q.","Q...","...Q",".Q.."]]`, "pass"},
		{"queens 4", "#1: 1302\n.Q..\n...Q\nQ...\n..Q.\n#2: 2031\n..Q.\nQ...\n...Q\n.Q..\n", "pass"},
		{"queens 4", "\x1b[32m[[1, 3, 0, 2], [2, 0, 3, 1]]\x1b[0m", "pass"},
		{"queens 4", ".Q..\n...Q\nQQ..\n..Q.\n", "line 1: the board is invalid: row 2 has 2 queens"},
		{
			"queens 4",
			"1302\n2013\n",
			"line 2: 2013 is invalid: the queens on row 1, column 0 " +
				"and row 2, column 1 attack each other along a diagonal",
		},
		{"queens 5 --unique", strings.ReplaceAll(firstOfFive, "|", ";"), "fail[the class of 14203 is missing"},
		{"queens 4", "Solution 1 1302\nSolution 2 2 0 3 1\n", "pass"},
		{"queens 4", "Solution 1 3 0 2\nSolution 2 0 3 1\n", "pass"},
		{"permute one", "Input\none\nOutput\none oen noe neo eno eon\nend\n", "pass"},
		{"permute abc", "abc\nacb\nxyz\nbac\nbca\ncab\ncba\n", `line 3: "xyz" is invalid`},
		{"cube 11112222 --unique", "a0=1 a1=1 a2=2 a3=2 a4=2 a5=2 a6=1 a7=1\n1,2,2,1,2,1,1,2 sum = 6\n", "pass"},
		{"slider 413726580", "3. Run a Depth First Search\n4. Exit\n2\n8 5 7 4 1 2 5 8\n", "pass"},
		{"slider 413726580", "Solution found! LLUURDDR", "pass"},
		{"slider 413726580", "Depth: 8\nMoves: LLUURDDX", `line 2: "x" is not a move`},
		{"slider 123456078", "123456078 -> 123456708 -> 123456780", "pass"},
		{"slider 123456078", "Move tile 7\nMove tile 8", "pass"},
		{"slider 123456708", "Moves: 8", "pass"},
		{"queens 4", "No solutions found", "fail[line 1: it says that there is none"},
		{"queens 4 --unique", "2031", "pass"},
		{"queens 4 --unique", "2031\n1302", "line 2: 1302 is repeated: its class"},
		{"queens 4", "m[1302] = #1 Rotated 180\nm[2031] = #1 Mirrored + Rotated 270\n0123", "pass"},
		{
			"queens 5",
			strings.NewReplacer("090", "270", "270", "090").Replace(mapOfFive),
			"pass[] [its rotations turn clockwise",
		},
		{
			"queens 5",
			strings.Replace(mapOfFive, "#1 Rotated 090", "#1 Rotated 270", 1),
			"line 7: 24130 has the wrong label",
		},
		{"queens 5", strings.Replace(mapOfFive, "#2 MIRRORED", "#1 MIRRORED", 1), "line 8: 30241 has the wrong class"},
		{"queens 3", "Segmentation fault", "unreadable"},
		{"permute abc", "Enter a string: abc\n1. abc\n2. acb\nbac, bca\n['c', 'b', 'a']\ncab\nTotal: 6", "pass"},
		{"permute abc", "Enter a string: abc acb bac bca cba cab", "pass"},
		{"permute abc", "Enter a string: abc", "unreadable"},
		{"permute abc", "abc acb bac bca cbb cab", `line 1: "cbb" is invalid`},
		{
			"cube 11112222 --unique",
			"Enter 8 numbers:\n1 1 1 1 2 2 2 2\nSolution 1: {1, 1, 2, 2, 2, 2, 1, 1}\n12212112\n",
			"pass",
		},
		{"slider 413726580", "path_to_goal: ['Left', 'Left', 'Up', 'Up', 'Right', 'Down', 'Down', 'Right']\n" +
			"cost_of_path: 8\nnodes_expanded: 170\nmax_search_depth: 9",
			"pass[] [170 matches BFS with the order LRUD figures were not read on line 4]",
		},
		{
			"slider 413726580 --algorithm bfs",
			"LLUURDDR\nExpanded 100 nodes",
			"100 matches BFS with the order LRUD and the goal test on generate",
		},
		{
			"slider 413726580 --algorithm bfs",
			"LLUURDDR\nNodes expanded: 7",
			"pass[] [7 nodes: no known rule gives this]",
		},
		{
			"slider 413726580",
			"Right\nRight\nDown\nDown\nLeft\nUp\nUp\nLeft",
			"pass[] [its directions are the way the tile slides",
		},
		{
			"slider 123456078",
			"123456780\n123456708\n123456078",
			"pass[] [its boards run from the goal back to the start]",
		},
		{"slider 413726580", "Tiles moved: 8 5 7 4 1 2 5 8", "pass"},
		{"slider 413726580", "8, 5, 7, 4, 1, 2, 5, 8", "pass"},
		{"slider 413726580", "Moves: 8 5 4", "move 3 is illegal: tile 4 is not beside the gap"},
		{"slider 413726580", boards + "4 1 3\n7 _ 6\n2 5 8\n", "line 9: move 2 is illegal"},
		{"slider 413726580", boards, "not at the goal"},
		{"slider 413726580", "LLUURDDRLR", "pass"},
		{"slider 413726580 --algorithm dfs", "LLUURDDRLR", "pass"},
		{"slider 413726580 --algorithm astar", "LLUURDDRLR", "10 moves is not the shortest"},
		{"slider 413726580", "BFS\nLLUURDDRLR", "10 moves is not the shortest"},
		{"slider 413726580", "Path: LLLURDDR", "line 1: move 3 is illegal: the gap cannot go left"},
		{"slider 413726580", "No solution could be found", "but this board has one"},
		{"slider 123456870", "Solution depth: 12", "this board has no solution"},
		{"slider 413726580", "Welcome\n1. Generate a random puzzle\n2. Run a Breadth First Search\n", "unreadable"},
	} {
		if got := marked(t, c.puzzle, c.contents); !strings.Contains(got.String(), c.want) {
			t.Errorf("%s on %q: %v, want %s", c.puzzle, c.contents, got, c.want)
		}
	}
}

func TestAnyOnePlantedFaultIsNamed(t *testing.T) {
	if testing.Short() {
		t.Skip("a long sweep")
	}
	random := search.NewRandom(1)
	for _, c := range []struct{ puzzle, flags, between, from, to string }{
		{"queens 7", "", "\n\n", "X|_", "_|X"},
		{"queens 7", "--labels", "\n", "3", "4"},
		{"queens 7", "--json", "\n", ",3,", ",4,"},
		{"queens 8 --unique", "", "\n\n", "X|_", "_|X"},
		{"permute abbcd", "", "\n", "c", "d"},
		{"cube 12312322", "", "\n", "1 2 ", "2 1 "},
	} {
		answers := strings.Split(output(t, "solve "+c.puzzle+" "+c.flags), c.between)
		for range 15 {
			at := random.Below(len(answers) - 2)
			line := 1 + strings.Count(strings.Join(answers[:at+1], c.between), "\n") - strings.Count(answers[at], "\n")
			for fault, planted := range map[string][]string{
				"missing":  nil,
				"repeated": {answers[at], answers[at]},
				"invalid":  {strings.Replace(answers[at], c.from, c.to, 1)},
			} {
				if fault == "invalid" && planted[0] == answers[at] {
					continue
				}
				spoilt := slices.Concat(answers[:at], planted, answers[at+1:])
				got := marked(t, c.puzzle, strings.Join(spoilt, c.between))
				where := ""
				if fault == "invalid" {
					where = fmt.Sprintf("line %d:", line+strings.Count(answers[at], "*\n"))
				}
				if got.Verdict != "fail" || !strings.Contains(got.Faults[0], fault) ||
					!strings.HasPrefix(got.Faults[0], where) {
					t.Fatalf("%s %s, %s on line %d: %v", c.puzzle, c.flags, fault, line, got)
				}
			}
		}
	}
	moves := objects[struct{ Moves string }](t, output(t, "solve slider hard --json"))[0].Moves
	for at := range moves {
		for _, planted := range []string{"", "U", "D", "L", "R"} {
			if path := moves[:at] + planted + moves[at+1:]; path != moves &&
				marked(t, "slider hard", path).Verdict != "fail" {
				t.Errorf("%s passes", path)
			}
		}
	}
}

func TestUnreadableFilesDoNotStopTheOthers(t *testing.T) {
	huge := writeFile(t, "huge.txt", "1302")
	if err := os.Truncate(huge, command.LargestFile+1); err != nil {
		t.Fatal(err)
	}
	got := runWith("", "check", "queens", "4", "--format", "csv",
		writeFile(t, "empty.txt", ""),
		writeFile(t, "a.out", "\x7fELF\x00\x01\x00\x00"),
		huge,
		t.TempDir(),
		"=cmd\x1b[2J",
		writeFile(t, "good.txt", "1302\n2031"),
	)
	rows, err := csv.NewReader(strings.NewReader(got.stdout)).ReadAll()
	if err != nil || len(rows) != 7 || got.exit != exitFailed || rows[6][1] != "pass" || rows[5][0] != `'=cmd\x1b[2J` {
		t.Fatalf("%+v", got)
	}
	for i, reason := range []string{"empty", "not text", "256 MiB"} {
		contains(t, rows[i+1][1]+rows[i+1][2], "unreadable", reason)
	}
}

func TestAStrayByteSpoilsOnlyItself(t *testing.T) {
	const answer = ". ♛ . .\n. . . ♛\n♛ . . .\n. . ♛ .\n\n. . ♛ .\n♛ . . .\n. . . ♛\n. ♛ . .\n"
	for _, stray := range []string{"\xb5", "\nTime: 12 \xb5s\n"} {
		if got := marked(t, "queens 4", answer+stray); got.Verdict != "pass" {
			t.Errorf("with %q: %v", stray, got)
		}
	}
}
