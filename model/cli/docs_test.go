//go:build unix

package cli

import (
	"cmp"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func page(t *testing.T, name string) string {
	t.Helper()
	contents, err := os.ReadFile(filepath.Join("..", "..", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(contents)
}

// pageNames lists the README and the pages of the manual.
func pageNames(t *testing.T) []string {
	t.Helper()
	names, err := fs.Glob(os.DirFS(filepath.Join("..", "..")), "docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	return append(names, "README.md")
}

func shell(line string) *exec.Cmd {
	return exec.Command("sh", "-c", "PATH="+filepath.Dir(binary)+":$PATH; "+line)
}

var (
	consoleBlock = regexp.MustCompile("(?s)```console(\n.*?)```")
	appExample   = regexp.MustCompile(`(?m)^boardwalk (queens|slider|permute|cube|route) .*`)
)

// In an example's output, an ellipsis stands for anything.
func TestTheDocsShowWhatTheCommandsPrint(t *testing.T) {
	ran := 0
	for _, name := range pageNames(t) {
		contents, folder := page(t, name), t.TempDir()
		for _, block := range consoleBlock.FindAllStringSubmatch(contents, -1) {
			for _, example := range strings.Split(block[1], "\n$ ")[1:] {
				line, want, _ := strings.Cut(example, "\n")
				command := shell(line)
				command.Dir = folder
				got, _ := command.CombinedOutput()
				shown := strings.Trim(string(got), "\ufeff \t\r\n") // a terminal shows no byte-order mark
				pattern := strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(want)), "…", ".*")
				ran++
				if !regexp.MustCompile("(?s)^" + pattern + "$").MatchString(shown) {
					t.Errorf("%s: %s prints\n%s", name, line, got)
				}
			}
		}
		if name == "docs/decks.md" {
			continue // its other commands are those of scenes, which have flags of their own
		}
		for _, line := range appExample.FindAllString(contents, -1) {
			openTerminal(t, shell("exec "+line)).shows(" of ").press("q").restored(0)
		}
	}
	if ran < 10 {
		t.Errorf("only %d examples were found", ran)
	}
}

func TestEveryLinkInTheDocsLeadsSomewhere(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^)#]*)#?([^)]*)\)`)
	for _, name := range pageNames(t) {
		for _, match := range link.FindAllStringSubmatch(page(t, name), -1) {
			file, anchor := match[1], match[2]
			target := page(t, path.Join(path.Dir(name), cmp.Or(file, path.Base(name))))
			heading := "# " + strings.ReplaceAll(anchor, "-", " ") + "\n"
			if anchor != "" && !strings.Contains(strings.ToLower(target), heading) {
				t.Errorf("%s links to %s, but there is no such heading", name, match[0])
			}
		}
	}
}
