//go:build unix

package cli

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"github.com/creack/pty"
)

func TestAPNGIsAPictureAndWarnsOfWhatItsFontLacks(t *testing.T) {
	result := runWith("", "figure", "permute", "aж猫", "--format", "png")
	contains(t, result.stderr, `font lacks "猫"`)
	if size, err := png.DecodeConfig(strings.NewReader(result.stdout)); err != nil || size.Width != 1920 {
		t.Errorf("it is %d pixels wide: %v", size.Width, err)
	}
}

func TestAPNGNeverGoesToATerminal(t *testing.T) {
	master, terminal, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = master.Close(), terminal.Close() }()
	for _, output := range []string{"-", terminal.Name()} {
		var stderr bytes.Buffer
		words := []string{"figure", "queens", "4", "--format", "png", "--output", output}
		if exit := Run(words, strings.NewReader(""), terminal, &stderr); exit != exitBadInput {
			t.Errorf("--output %s: exit %d", output, exit)
		}
		contains(t, stderr.String(), "--output board.png")
	}
}
