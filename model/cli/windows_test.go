package cli

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/spf13/cobra"
)

func TestCheckTakesWildcardsAndFolders(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, folder := range []string{"class/late", "empty"} {
		if err := os.MkdirAll(folder, 0o700); err != nil {
			t.Fatal(err)
		}
	}
	for _, file := range []string{"class/a[1].txt", "class/b.out", "class/.hidden", "class/late/c.txt"} {
		if err := os.WriteFile(file, []byte("1302\n2031\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	const pass = ": pass\n  read: 2 lists of columns (lines 1-2)\n"
	all := "class/a[1].txt" + pass + "class/b.out" + pass + "class/late/c.txt" + pass +
		"\n3 files: 3 pass, 0 fail, 0 unreadable\n"
	for name, want := range map[string]string{
		"class":          all,
		"class/*":        all,
		"class/*.txt":    "class/a[1].txt" + pass,
		"class/a[1].txt": "class/a[1].txt" + pass,
		"*/*/?.txt":      "class/late/c.txt" + pass,
		"*.md":           "*.md: unreadable\n  read: nothing\n  no file matches it\n",
		"empty":          "empty: unreadable\n  read: nothing\n  the folder has no files\n",
	} {
		if got := runWith("", "check", "queens", "4", name).stdout; filepath.ToSlash(got) != want {
			t.Errorf("%s gives %q, want %q", name, got, want)
		}
	}
}

func TestAPatternOnWindowsIgnoresCaseAndBrackets(t *testing.T) {
	names := []string{"a[1].TXT", "A[1]b.txt", "a1.txt"}
	misses := func(name string) bool {
		matched, _ := filepath.Match(windowsPattern("a[1]*.txt"), name)
		return !matched
	}
	if got := slices.DeleteFunc(slices.Clone(names), misses); !slices.Equal(got, names[:2]) {
		t.Errorf("it matches %q", got)
	}
}

func TestWordsAreQuotedForWindows(t *testing.T) {
	for word, want := range map[string]string{
		"--at": "--at", "1,2,3,0": `"1,2,3,0"`, "it's": `"it's"`, "a b&c": `"a b&c"`,
		"$it's": `'$it''s'`, "“it’s”": "'“it’’s”'", "%a%": "'%a%'", `a\`: `'a\'`,
	} {
		if got := quoteWindows(word); got != want {
			t.Errorf("%s is written %s, want %s", word, got, want)
		}
	}
}

func TestGitBashIsToldHowToGetATerminal(t *testing.T) {
	t.Setenv("MSYSTEM", "MINGW64")
	contains(t, runWith("").stderr, "winpty boardwalk")
}

func TestADoubleClickIsNotTurnedAway(t *testing.T) {
	if cobra.MousetrapHelpText != "" {
		t.Errorf("Cobra would say %q", cobra.MousetrapHelpText)
	}
}
