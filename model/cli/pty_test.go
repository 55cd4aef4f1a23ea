//go:build unix

package cli

import (
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/term"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
)

// binary is the real program, built once for all the tests.
var binary string

// crashVariable makes the test binary run the app with a search that panics.
const crashVariable = "BOARDWALK_TEST_CRASH"

func TestMain(m *testing.M) {
	_ = flag.Set("test.short", "true") // the long sweeps need -short=false
	if os.Getenv(crashVariable) != "" {
		queens.Algorithms[1].New = func(queens.Problem) search.Run[queens.Snapshot] { panic("a planted fault") }
		os.Exit(Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
	if len(os.Args) > 2 && os.Args[1] == heuristicWord {
		os.Exit(playHeuristic(os.Args[2]))
	}
	if os.Getenv(runVariable) != "" {
		os.Exit(runAsAnotherProgram(os.Args[1]))
	}
	folder, err := os.MkdirTemp("", "boardwalk")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()
	binary = filepath.Join(folder, "boardwalk")
	if out, err := exec.Command("go", "build", "-o", binary, "boardwalk").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v: %s", err, out))
	}
	flag.Parse()
	if flag.Lookup("test.bench").Value.String() == "" { // a benchmark must see the product's own setting
		debug.SetGCPercent(400) // the heap is small, so the collector would otherwise seldom rest
	}
	m.Run()
}

// terminal is a pseudo-terminal with a program in it. It answers no query.
type terminal struct {
	t             testing.TB
	command       *exec.Cmd
	master, slave *os.File
	before        *term.State

	mu       sync.Mutex
	emulator *vt.Emulator
	raw      []byte
	changed  chan struct{}
}

func openTerminal(t testing.TB, command *exec.Cmd) *terminal {
	t.Helper()
	master, slave, err := pty.Open()
	if err != nil {
		t.Skipf("no pseudo-terminal: %v", err)
	}
	tm := &terminal{
		t:        t,
		command:  command,
		master:   master,
		slave:    slave,
		emulator: vt.NewEmulator(80, 24),
		changed:  make(chan struct{}, 1),
	}
	tm.must(pty.Setsize(master, &pty.Winsize{Rows: 24, Cols: 80}))
	tm.before, err = term.GetState(slave.Fd())
	tm.must(err)
	usual := []string{"TERM=xterm-256color", "COLORTERM=truecolor", "PATH=" + os.Getenv("PATH")}
	command.Env = append(usual, command.Env...)
	command.Stdin, command.Stdout, command.Stderr, command.Dir = slave, slave, slave, t.TempDir()
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	tm.must(command.Start())
	go func() { _, _ = io.Copy(io.Discard, tm.emulator) }()
	go func() { _, _ = io.Copy(tm, master) }()
	t.Cleanup(tm.close)
	return tm
}

func openApp(t testing.TB, args ...string) *terminal {
	t.Helper()
	return openTerminal(t, exec.Command(binary, args...))
}

func (tm *terminal) must(err error) {
	tm.t.Helper()
	if err != nil {
		tm.t.Fatal(err)
	}
}

func (tm *terminal) close() {
	_, _, _, _ = tm.command.Process.Kill(), tm.command.Wait(), tm.slave.Close(), tm.master.Close()
}

func (tm *terminal) Write(p []byte) (int, error) {
	tm.mu.Lock()
	defer tm.mu.Unlock()
	tm.raw = append(tm.raw, p...)
	select {
	case tm.changed <- struct{}{}:
	default:
	}
	return tm.emulator.Write(p)
}

const (
	enter = "\r"
	right = "\x1b[C"
	end   = "\x1b[F"
)

func (tm *terminal) press(keys string) *terminal {
	tm.t.Helper()
	_, err := tm.master.WriteString(keys)
	tm.must(err)
	return tm
}

func (tm *terminal) await(what string, done func() bool) {
	tm.t.Helper()
	for deadline := time.After(time.Minute); ; {
		tm.mu.Lock()
		ok, screen := done(), tm.emulator.String()
		tm.mu.Unlock()
		if ok {
			return
		}
		select {
		case <-tm.changed:
		case <-deadline:
			tm.t.Fatalf("still waiting for %s:\n%s", what, screen)
		}
	}
}

func (tm *terminal) shows(texts ...string) *terminal {
	tm.t.Helper()
	for _, wanted := range texts {
		tm.await(
			wanted,
			func() bool { return strings.Contains(strings.Join(strings.Fields(tm.emulator.String()), " "), wanted) },
		)
	}
	return tm
}

// restored waits for the program to end, and checks that it left the terminal as it found it.
func (tm *terminal) restored(exit int) {
	tm.t.Helper()
	_ = tm.command.Wait()
	if tm.command.ProcessState.ExitCode() != exit {
		tm.t.Errorf("it ended with %v, want %d", tm.command.ProcessState, exit)
	}
	tm.await(
		"the main screen and the cursor",
		func() bool { return !tm.emulator.IsAltScreen() && !tm.emulator.CursorHidden() },
	)
	if after, err := term.GetState(tm.master.Fd()); err != nil || *after != *tm.before {
		tm.t.Errorf("the terminal's modes changed (%v)", err)
	}
}
