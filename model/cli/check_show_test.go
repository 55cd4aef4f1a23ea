package cli

import (
	"slices"
	"strings"
	"testing"

	"boardwalk/model/internal/cmdline"
	"boardwalk/model/internal/puzzles"
)

func TestAFailureOpensTheAppWhereItIs(t *testing.T) {
	t.Setenv("MSYSTEM", "MINGW64") // so that the command is quoted for a POSIX shell on any system
	const fourMap = "m[1302] = #1 Unique Solution\nm[2031] = "
	for _, c := range []struct{ puzzle, contents, want, fault string }{
		{"queens 4", "1302\n2013\n", "queens 4 --mode play --moves 0,2/1,0/2,1/3,3", "line 2: 2013 is invalid"},
		{
			"queens 4 --fixed 0,1", "1 3 2 7\n1 3 2 0",
			"queens 4 --fixed 0,1 --mode play --moves 1,3/2,2/3,0", "line 2: 1320 is invalid",
		},
		{"queens 4", "1302\n", "queens 4 --at 2", "2031 is missing"},
		{"queens 4", "1302\n2031\n2031", "queens 4 --at 2", "line 3: 2031 is repeated"},
		{"queens 5 --unique", "02413\n14203\n03142", "queens 5 --at 2 --class", "line 3: 03142 is repeated"},
		{"queens 4", fourMap + "#1 Rotated 090", "queens 4 --at 2 --class", "line 2: 2031 has the wrong label"},
		{"queens 4", fourMap + "#2 MIRRORED", "queens 4 --at 2", "line 2: 2031 has the wrong class"},
		{"queens 4", "1302\n2031\n3 solutions", "queens 4", "line 3: it gives the total as 3"},
		{"slider 413726580", "LLLURDDR", "slider 413726580 --mode play --at 2 --moves LL", "line 1: move 3"},
		{"slider 413726580", "Path: L X L", "slider 413726580 --mode play", "line 1: X is not a move"},
		{
			"slider 413726580", "No solution",
			"slider 413726580 --algorithm idastar --heuristic linear-conflict", "line 1: it says",
		},
		{"slider 123456870", "Depth: 12", "slider 123456870", "line 1: it gives a depth"},
		{
			"slider 123405786 --algorithm bfs", "pop 123405786\npop 103425786\npop 013425786\nDepth: 2",
			"slider 123405786 --algorithm bfs --mode trace --at 10", "line 3: step 3 of its log",
		},
		{"permute abc", "abc acb bac cab cba", "permute abc --at 4", "bca is missing"},
		{"permute abc", "abc acb bac bca cab cba bac", "permute abc --at 3", "line 1: bac is repeated"},
		{"permute a", "Permutation: a\nPermutation: $x'&%y\"`!", "permute a", "line 2: ?x???y?? is not"},
		{"cube 11112222", "1 1 1 2 1 2 2 2", "cube 1,1,1,2,1,2,2,2 --mode play", "line 1: 1 1 1 2 1 2 2 2 is"},
		{"cube -1,-1,-1,-1,2,2,2,2", "-1 2 2 -1 2 -1 -1 2", "cube --at 1 -- -1,-1,-1,-1,2,2,2,2", "-1 -1 2 2 2 2"},
	} {
		command := marked(t, c.puzzle, c.contents).Command
		words, err := cmdline.Split(command)
		if err != nil || len(words) == 0 {
			t.Fatalf("%s on %q: %q, %v", c.puzzle, c.contents, command, err)
		}
		at, err := puzzles.Read(t.Context(), words[1:])
		if err != nil {
			t.Fatalf("%s: %v", command, err)
		}
		fault := at.Fault
		at.Fault = ""
		if !slices.Equal(at.Words(), strings.Fields(c.want)) || !strings.HasPrefix(fault, c.fault) {
			t.Errorf("%s on %q: %s", c.puzzle, c.contents, command)
		}
	}
}
