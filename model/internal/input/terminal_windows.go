package input

import (
	"os"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/sys/windows"
)

// Native is how this system delivers keys.
const Native = Console

// Options is empty, because Bubble Tea reads the console's own events, which are never split.
func Options() []tea.ProgramOption { return nil }

// AllowSelection turns Quick Edit on, with which the console selects text. Bubble Tea turns it off even
// when it does not take the mouse, and puts the user's own modes back at the end.
func AllowSelection() { allowSelection(windows.Handle(os.Stdin.Fd())) }

func allowSelection(console windows.Handle) {
	var mode uint32
	if windows.GetConsoleMode(console, &mode) == nil {
		mode |= windows.ENABLE_QUICK_EDIT_MODE | windows.ENABLE_EXTENDED_FLAGS
		_ = windows.SetConsoleMode(console, mode) // the app works without it
	}
}
