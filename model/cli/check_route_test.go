package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"boardwalk/model/internal/cmdline"
)

const examRoute = "S->A:2,S->B:1,A->C:1,B->C:4,C->G:5,h(A)=6"

func TestTheTextOfSolveRoutePasses(t *testing.T) {
	for _, input := range []string{
		"romania", examRoute, "romania --goal Arad", "romania --skip nothing", "romania --weight 2 --skip expanded",
		"S->A,G->A", "#####/#S.3#/#.#.#/#..G#/##### --diagonal", `S->"a,b":1250.5,"a,b"->7,7->G`,
	} {
		for algorithm := range strings.FieldsSeq("bfs dfs iddfs ucs greedy astar idastar") {
			task := "route " + input + " --algorithm " + algorithm
			for _, form := range []string{"", " --json"} {
				solved := runWith("", strings.Fields("solve "+task+form)...)
				for _, marking := range []string{task, "route " + input} {
					if got := marked(t, marking, solved.stdout); got.Verdict != "pass" {
						t.Errorf("check %s on\n%s%+v", marking, solved.stdout, got)
					}
				}
			}
		}
	}
}

func TestARoutesFailureOpensWhereItIs(t *testing.T) {
	t.Setenv("MSYSTEM", "MINGW64") // so that the command is quoted for a POSIX shell on any system
	file := filepath.Join(t.TempDir(), "exam.txt")
	if err := os.WriteFile(file, []byte(examRoute), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ task, contents, want string }{
		{"romania --algorithm ucs", "Expanded: Arad Sibiu", "--moves Arad/Sibiu"},
		{"romania", "Path: Arad Sibiu Bucharest", "--moves Arad/Sibiu"},
		{"romania", "No solution", "--algorithm ucs"},
		{"S#G/...", "Path: R R", "--cursor 0,1"},
		{"--file " + file + " --algorithm astar", "Expanded: S A C", "--moves S/A"},
	} {
		command := marked(t, "route "+c.task, c.contents).Command
		words, err := cmdline.Split(command)
		if err != nil || !strings.Contains(strings.Join(words, " "), c.want) {
			t.Fatalf("%s on %q: %q, %v", c.task, c.contents, command, err)
		}
		if drawn := runWith("", append([]string{"figure"}, words[1:]...)...); drawn.exit != 0 {
			t.Errorf("%s: %s", command, drawn.stderr)
		}
	}
}
