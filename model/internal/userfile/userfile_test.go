//go:build unix

package userfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func holds(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s holds %q, not %q: %v", path, got, want, err)
	}
}

func TestAFailedWriteLeavesTheFolderAsItWas(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("old", []byte("mine"), 0o600))
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 512, Max: usual.Max}))
	long := []byte(strings.Repeat("x", 1000))
	failures := []error{Write("old", long, Replace), Write("new", long, Replace), Write("newer", long, Refuse)}
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
	for _, err := range failures {
		if !errors.Is(err, syscall.EFBIG) || strings.Contains(err.Error(), "tmp") {
			t.Errorf("the error is %v", err)
		}
	}
	holds(t, "old", "mine")
	if left, _ := os.ReadDir("."); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestPermissionsAreTheOldOnesOrThoseOfTheUmask(t *testing.T) {
	t.Chdir(t.TempDir())
	defer syscall.Umask(syscall.Umask(0o027))
	must(t, os.WriteFile("old", nil, 0o600))
	must(t, os.Chmod("old", 0o664))
	for path, want := range map[string]fs.FileMode{"old": 0o664, "new": 0o640} {
		must(t, Write(path, []byte("x"), Replace))
		if info, _ := os.Stat(path); info.Mode() != want {
			t.Errorf("%s has the mode %v", path, info.Mode())
		}
	}
}

func TestAReadOnlyFileIsRefused(t *testing.T) {
	if os.Getuid() == 0 {
		t.Skip("root may write any file")
	}
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("old", []byte("mine"), 0o400))
	if err := Write("old", []byte("x"), Replace); !errors.Is(err, fs.ErrPermission) {
		t.Errorf("the error is %v", err)
	}
	holds(t, "old", "mine")
}

func TestALinkStaysALink(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("old", []byte("mine"), 0o600))
	for _, target := range []string{"old", "missing"} {
		link := "to-" + target
		must(t, os.Symlink(target, link))
		must(t, Write(link, []byte("new"), Replace))
		holds(t, target, "new")
		if now, _ := os.Readlink(link); now != target {
			t.Errorf("%s leads to %q", link, now)
		}
	}
}

func TestRefuseLeavesAnOldFileAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "figure")
	must(t, Write(path, []byte("first"), Refuse))
	if err := Write(path, []byte("second"), Refuse); !errors.Is(err, fs.ErrExist) {
		t.Errorf("the error is %v", err)
	}
	holds(t, path, "first")
}

func TestAPipeIsWrittenDirectly(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(path, 0o600))
	written := make(chan error)
	go func() { written <- Write(path, []byte("through"), Replace) }()
	holds(t, path, "through")
	must(t, <-written)
	if info, _ := os.Stat(path); info.Mode().IsRegular() {
		t.Error("the pipe was replaced")
	}
}

func TestTheFileBehindStandardOutputIsAddedTo(t *testing.T) {
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	must(t, err)
	_, err = log.WriteString("before, ")
	must(t, err)
	usual := os.Stdout
	os.Stdout = log
	err = Write(log.Name(), []byte("after"), Replace)
	os.Stdout = usual
	must(t, errors.Join(err, log.Close()))
	holds(t, log.Name(), "before, after")
}
