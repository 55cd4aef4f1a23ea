package cmdline

import (
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/mattn/go-shellwords"
	"pgregory.net/rapid"
)

// released is the splitter of the first release.
func released(line string) (words []string, ok bool) {
	parser := shellwords.Parser{ParseComment: true}
	words, err := parser.Parse(typeset().ReplaceAllStringFunc(line, asTyped))
	return words, err == nil && parser.Position < 0
}

func TestWhatPeopleWriteSplitsAsInTheFirstRelease(t *testing.T) {
	for _, line := range []string{
		``, `queens 8 --fixed "b4 d5" --at=4  # then ask, it's time`, `queens 8 --fixed b4\ d5`, `--fixed='b4 d5'`,
		`slider [[4,1,3],[7,2,6],[5,8,0]]`, `slider {{4,1,3},{7,2,6},{5,8,0}}`, `slider "(4,1,3),(7,2,6),(5,8,0)"`,
		`slider 4 1 3 / 7 2 6 / 5 8 *`, `slider '413;726;58_'`, `slider "4 | 1 | 3"`, `queens --fixed m[024] a[`,
		`--searches bfs,astar:misplaced:w=2`, `permute 'it'\''s'`, `permute "it's"`, `permute it\'s`, `permute C# a#b`,
		`permute $HOME ~ ${x} $$ a$ ${ $'a' !! a?`, "permute \"a`b\" `c`", `permute "\"a\" \\ \$" '\n' ""`,
		"permute\t猫é👍 if then { } x=1", `permute “a b” ‘c’ –at 3`, `cube -- -1 2`,
	} {
		want, ok := released(line)
		if got, err := Split(line); !ok || err != nil || !slices.Equal(got, want) {
			t.Errorf("%s gives %q, not %q: %v", line, got, want, err)
		}
	}
}

func TestSplitAgreesWithAShell(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no shell to compare with")
	}
	for _, line := range []string{`"a\b" "a\nb" a\tb`, `"\\" "\'" '\' \\`, `a""b '' "\$x" \#a b#c #d`, `"a"'b'c\ d`} {
		printed, err := exec.Command("sh", "-c", `printf '%s\n' `+line).Output()
		if err != nil {
			t.Fatal(err)
		}
		if got, err := Split(line); strings.Join(got, "\n")+"\n" != string(printed) {
			t.Errorf("%s gives %q, but a shell %q: %v", line, got, printed, err)
		}
	}
}

func TestWhatOnlyAShellCouldDoIsRefused(t *testing.T) {
	for line, want := range map[string]string{
		`a "b`: "left open", `it's`: "left open", `a; b`: `"a; b" is for a shell`, `a 2>b`: `"2>b" is for`,
		`猫 | b`: `"| b" is for`, `a (1,2)`: `"(1,2)" is for`, `a $(b c)`: `"$(b c)" is for`,
	} {
		if _, err := Split(line); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: %v", line, err)
		}
	}
}

func TestFromFormat1ReadsBackslashesAsTheFirstRelease(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		line := rapid.StringOf(rapid.RuneFrom([]rune(`ant \\"'$é`))).Draw(t, "line")
		want, ok := released(line)
		if got, err := Split(FromFormat1(line)); ok && (err != nil || !slices.Equal(got, want)) {
			t.Fatalf("%q, not %q: %v", got, want, err)
		}
	})
}

func TestSplitUndoesJoin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		word := rapid.StringOf(rapid.RuneFrom([]rune("a \\\"'$`#;(“”–猫\n")))
		words := rapid.SliceOf(word).Draw(t, "words")
		if got, err := Split(Join(words)); err != nil || !slices.Equal(got, words) {
			t.Fatalf("%q: %v", got, err)
		}
	})
}

func FuzzSplit(f *testing.F) {
	f.Add("a\\\n\"b\\\nc\" '\r\n' \\")
	f.Fuzz(func(t *testing.T, line string) {
		if words, err := Split(line); err != nil && words != nil {
			t.Errorf("%q came with %v", words, err)
		}
	})
}
