//go:build unix

package input

import (
	"errors"
	"os"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"
	"golang.org/x/sys/unix"
)

// Native is how this system delivers keys.
const Native = Stream

// Options makes a program read standard input through a Reader.
func Options() []tea.ProgramOption {
	if !term.IsTerminal(os.Stdin.Fd()) {
		return nil // Bubble Tea then opens the terminal itself
	}
	return []tea.ProgramOption{tea.WithInput(terminal{os.Stdin, NewReader(device{os.Stdin})})}
}

// AllowSelection does nothing, since a terminal selects text unless the mouse is asked for.
func AllowSelection() {}

// terminal is still a file, so that Bubble Tea can make it raw and stop reading it.
type terminal struct {
	*os.File
	reader *Reader
}

func (t terminal) Read(p []byte) (int, error) { return t.reader.Read(p) }

type device struct{ *os.File }

// Ready uses select, since poll does not work on the terminals of macOS.
func (d device) Ready(within time.Duration) bool {
	descriptor := int(d.Fd())
	for {
		var readable unix.FdSet
		readable.Set(descriptor)
		timeout := unix.NsecToTimeval(within.Nanoseconds())
		ready, err := unix.Select(descriptor+1, &readable, nil, nil, &timeout)
		if !errors.Is(err, unix.EINTR) {
			return ready > 0
		}
	}
}
