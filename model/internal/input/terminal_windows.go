package input

import tea "github.com/charmbracelet/bubbletea"

// Native is how this system delivers keys.
const Native = Console

// Options is empty, because Bubble Tea reads the console's own events, which are never split.
func Options() []tea.ProgramOption { return nil }
