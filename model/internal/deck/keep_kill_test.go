package deck

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

const keptCommand = "boardwalk queens 4"

// keepForEver is the process that gets killed. It prints a line after each scene.
func keepForEver(t *testing.T, path string) {
	for {
		if _, err := Keep(path, "Again", NewScene{Command: keptCommand}); err != nil {
			t.Fatal(err)
		}
		fmt.Println("kept")
	}
}

func TestAKillWhileKeepingLosesNothing(t *testing.T) {
	const variable = "BOARDWALK_KEEP_FOR_EVER"
	if path := os.Getenv(variable); path != "" {
		keepForEver(t, path)
	}
	path := filepath.Join(t.TempDir(), "deck.md")
	held := "## Mine\nMy own words.\n"
	if err := os.WriteFile(path, []byte(held), 0o600); err != nil {
		t.Fatal(err)
	}
	for round := range 20 {
		keeper := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		keeper.Env = append(os.Environ(), variable+"="+path)
		killAfterFirstLine(t, keeper, time.Duration(round)*100*time.Microsecond)
		now, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		added, intact := strings.CutPrefix(string(now), held)
		scene := NewScene{Command: keptCommand}.markdown("Again")
		if !intact || added == "" || strings.ReplaceAll(added, "\n"+scene, "") != "" {
			t.Fatalf("round %d: the deck held\n%s\nand now holds\n%s", round, held, now)
		}
		held = string(now)
	}
}

func killAfterFirstLine(t *testing.T, command *exec.Cmd, delay time.Duration) {
	t.Helper()
	output, err := command.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	line, _ := bufio.NewReader(output).ReadString('\n')
	time.Sleep(delay)
	_ = command.Process.Kill()
	_ = command.Wait() // which reports the kill
	if line != "kept\n" {
		t.Fatalf("the process printed %q", line)
	}
}
