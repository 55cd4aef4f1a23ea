//go:build unix

package cli

import (
	"os"
	"syscall"
	"testing"
)

func TestAPipeIsReadOnlyIfItIsNamed(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := syscall.Mkfifo("pipe.txt", 0o600); err != nil {
		t.Skip(err)
	}
	contains(t, runWith("", "check", "queens", "4", ".").stdout, "the folder has no files")
	if err := os.WriteFile("right.txt", []byte("1302 2031"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{".", "*.txt"} {
		got := runWith("", "check", "queens", "4", name)
		contains(t, got.stdout, "right.txt: pass")
		contains(t, got.stderr, "pipe.txt is not an ordinary file")
		if got.exit != 0 {
			t.Errorf("%s: %+v", name, got)
		}
	}
	go func() { _ = os.WriteFile("pipe.txt", []byte("1302 2031"), 0o600) }() // a failure shows in the verdict
	contains(t, runWith("", "check", "queens", "4", "pipe.txt").stdout, "pipe.txt: pass")
}
