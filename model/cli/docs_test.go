//go:build unix

package cli

import (
	"os"
	"os/exec"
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

func shell(line string) *exec.Cmd {
	return exec.Command("sh", "-c", "PATH="+filepath.Dir(binary)+":$PATH; "+line)
}

var (
	consoleBlock = regexp.MustCompile("(?s)```console(\n.*?)```")
	appExample   = regexp.MustCompile(`(?m)^boardwalk (queens|slider|permute|cube) .*`)
)

// In an example's output, an ellipsis stands for anything.
func TestTheDocsShowWhatTheCommandsPrint(t *testing.T) {
	ran := 0
	pages := []string{
		"README.md", "docs/commands.md", "docs/keys.md", "docs/teaching.md", "docs/decks.md",
		"docs/marking.md", "docs/slides.md",
	}
	for _, name := range pages {
		contents, folder := page(t, name), t.TempDir()
		for _, block := range consoleBlock.FindAllStringSubmatch(contents, -1) {
			for _, example := range strings.Split(block[1], "\n$ ")[1:] {
				line, want, _ := strings.Cut(example, "\n")
				command := shell(line)
				command.Dir = folder
				got, _ := command.CombinedOutput()
				pattern := strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(want)), "…", ".*")
				ran++
				if !regexp.MustCompile("(?s)^" + pattern + "$").MatchString(strings.TrimSpace(string(got))) {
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
