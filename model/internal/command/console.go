package command

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"sync"
	"syscall"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/muesli/termenv"

	"boardwalk/solver/search"
)

const (
	flushAbove = 64 << 10
	// Progress waits, so that quick work shows none, and is sparse where it cannot be overwritten.
	progressAfter = 500 * time.Millisecond
	logEvery      = 10 * time.Second
)

// console sends results to standard output in whole pieces, soon after they are
// found, and keeps a line of progress on standard error out of their way.
type console struct {
	stdout, stderr io.Writer
	broken         func() // called when nothing more can be written
	overwrites     bool   // standard error is a terminal that obeys escape sequences
	restoreMode    func() error

	mu           sync.Mutex
	pending      []byte
	timer        *time.Timer
	err          error
	showing      bool
	nextProgress time.Time
}

func newConsole(stdout, stderr io.Writer, broken func()) *console {
	c := &console{stdout: stdout, stderr: stderr, broken: broken, nextProgress: time.Now().Add(progressAfter)}
	// A console of Windows obeys escape sequences only when asked to.
	restoreMode, err := termenv.EnableVirtualTerminalProcessing(termenv.NewOutput(stderr))
	c.restoreMode = restoreMode
	c.overwrites = err == nil && IsTerminal(stderr)
	if !c.overwrites {
		c.nextProgress = time.Now().Add(logEvery)
	}
	c.timer = time.AfterFunc(time.Hour, c.flush)
	return c
}

// IsTerminal reports whether a stream is a terminal.
func IsTerminal(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(file.Fd())
}

func (c *console) Print(s string) {
	c.PrintAppended(func(out []byte) []byte { return append(out, s...) })
}

// PrintAppended prints what add appends, which spares a long listing a string for each piece.
func (c *console) PrintAppended(add func(out []byte) []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.pending) == 0 {
		c.timer.Reset(search.ReportEvery)
	}
	c.pending = add(c.pending)
	if len(c.pending) > flushAbove {
		c.write()
	}
}

func (c *console) flush() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.write()
}

func (c *console) write() {
	if len(c.pending) > 0 && c.err == nil {
		c.clearProgress()
		_, c.err = c.stdout.Write(c.pending)
		if c.err != nil {
			c.broken()
		}
	}
	c.pending = c.pending[:0]
}

func (c *console) clearProgress() {
	if c.showing {
		c.tell("\r" + ansi.EraseLineRight)
		c.showing = false
	}
}

// tell ignores errors, since there is nowhere left to report them.
func (c *console) tell(s string) { _, _ = io.WriteString(c.stderr, s) }

// Note writes a line to standard error, after the results so far.
func (c *console) Note(line string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.write()
	c.clearProgress()
	c.tell(line + "\n")
}

func (c *console) Progress(line string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case time.Now().Before(c.nextProgress):
	case c.overwrites:
		c.tell("\r" + ansi.Truncate(line, 78, "") + ansi.EraseLineRight)
		c.showing = true
		c.nextProgress = time.Now().Add(progressAfter / 5)
	default:
		c.tell(line + "\n")
		c.nextProgress = time.Now().Add(logEvery)
	}
}

// Close writes what is left. A reader that has gone away is no error.
func (c *console) Close() error {
	defer c.broken()
	c.timer.Stop()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.write()
	c.clearProgress()
	_ = c.restoreMode() // the results are out, whatever becomes of the console
	if c.err == nil || isClosedPipe(c.err) {
		return nil
	}
	return fmt.Errorf("the output could not be written: %w", c.err)
}

func isClosedPipe(err error) bool {
	const windowsPipeClosing = syscall.Errno(232)
	return errors.Is(err, syscall.EPIPE) || runtime.GOOS == "windows" && errors.Is(err, windowsPipeClosing)
}
