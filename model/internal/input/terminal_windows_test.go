package input

import (
	"os"
	"testing"

	"golang.org/x/sys/windows"
)

func TestTheConsoleSelectsTextAgain(t *testing.T) {
	file, err := os.OpenFile("CONIN$", os.O_RDWR, 0)
	if err != nil {
		t.Skip("there is no console")
	}
	defer func() { _ = file.Close() }()
	console := windows.Handle(file.Fd())
	var usual, mode uint32
	if err := windows.GetConsoleMode(console, &usual); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = windows.SetConsoleMode(console, usual) }()

	const asBubbleTeaSetsIt = windows.ENABLE_WINDOW_INPUT | windows.ENABLE_EXTENDED_FLAGS
	if err := windows.SetConsoleMode(console, asBubbleTeaSetsIt); err != nil {
		t.Fatal(err)
	}
	allowSelection(console)
	if err := windows.GetConsoleMode(console, &mode); mode != asBubbleTeaSetsIt|windows.ENABLE_QUICK_EDIT_MODE {
		t.Errorf("the mode is %#x: %v", mode, err)
	}
}
