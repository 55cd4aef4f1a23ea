package cli

import (
	"bufio"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"boardwalk/solver/text"
)

// dialogue reads a line menu's answers.
type dialogue struct {
	*session
	lines  *bufio.Reader
	echoed bool // a terminal shows the line end that the user types
}

func (s *session) dialogue() dialogue {
	if file, ok := s.stdin.(*os.File); ok && isTerminal(file) {
		// Looking for a byte-order mark would wait for a third byte.
		return dialogue{session: s, lines: bufio.NewReader(file), echoed: true}
	}
	decoded := transform.NewReader(s.stdin, unicode.BOMOverride(transform.Nop))
	return dialogue{session: s, lines: bufio.NewReader(decoded)}
}

// ask returns the next line that is not blank, or false at the end of the input.
func (d dialogue) ask(question string) (string, bool) {
	d.print(question)
	for d.ctx.Err() == nil {
		d.flush()
		line, err := d.readLine()
		if answer := strings.TrimSpace(text.Plain(line)); answer != "" {
			if !d.echoed {
				d.print("\n")
			}
			return answer, true
		}
		if err != nil {
			break
		}
		if d.echoed {
			d.print(question)
		}
	}
	d.print("\n")
	return "", false
}

// readLine keeps only the start of a line that is longer than any answer.
func (d dialogue) readLine() (string, error) {
	start, more, err := d.lines.ReadLine()
	line := string(start)
	for more && err == nil {
		_, more, err = d.lines.ReadLine()
	}
	return line, err
}

func (d dialogue) refuse(err error) { d.print(text.Sentence(text.Safe(err.Error())) + "\n") }
