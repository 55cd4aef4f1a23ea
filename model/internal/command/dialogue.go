package command

import (
	"bufio"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"boardwalk/solver/text"
)

// Dialogue reads a line menu's answers.
type Dialogue struct {
	*Session
	lines  *bufio.Reader
	echoed bool // a terminal shows the line end that the user types
}

// Dialogue starts to read answers from standard input.
func (s *Session) Dialogue() Dialogue {
	if file, ok := s.Stdin.(*os.File); ok && IsTerminal(file) {
		// Looking for a byte-order mark would wait for a third byte.
		return Dialogue{Session: s, lines: bufio.NewReader(file), echoed: true}
	}
	decoded := transform.NewReader(s.Stdin, unicode.BOMOverride(transform.Nop))
	return Dialogue{Session: s, lines: bufio.NewReader(decoded)}
}

// Ask returns the next line that is not blank, or false at the end of the input.
func (d Dialogue) Ask(question string) (string, bool) {
	d.Print(question)
	for d.Ctx.Err() == nil {
		d.flush()
		line, err := d.readLine()
		if answer := strings.TrimSpace(text.Plain(line)); answer != "" {
			if !d.echoed {
				d.Print("\n")
			}
			return answer, true
		}
		if err != nil {
			break
		}
		if d.echoed {
			d.Print(question)
		}
	}
	d.Print("\n")
	return "", false
}

// readLine keeps only the start of a line that is longer than any answer.
func (d Dialogue) readLine() (string, error) {
	start, more, err := d.lines.ReadLine()
	line := string(start)
	for more && err == nil {
		_, more, err = d.lines.ReadLine()
	}
	return line, err
}

// Refuse says what is wrong with an answer.
func (d Dialogue) Refuse(err error) { d.Print(text.Sentence(text.Safe(err.Error())) + "\n") }
