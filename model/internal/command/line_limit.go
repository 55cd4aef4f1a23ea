package command

import (
	"bytes"
	"fmt"
	"io"

	"boardwalk/solver/mark"
	"boardwalk/solver/text"
)

var errLongLine = fmt.Errorf("it has a line that is longer than the limit of %s", text.Bytes(mark.LongestLine))

// lineLimiter fails in a line that is too long in any encoding. The marker holds the exact limit.
type lineLimiter struct {
	source io.Reader
	length int // of the last line so far
}

func (l *lineLimiter) Read(buffer []byte) (int, error) {
	const mostBytesEach = 4 // of a character
	n, err := l.source.Read(buffer[:min(len(buffer), mark.LongestLine)])
	l.length += n
	if end := bytes.LastIndexAny(buffer[:n], "\r\n"); end >= 0 {
		l.length = n - end - 1
	}
	if l.length > mostBytesEach*mark.LongestLine {
		return n, errLongLine
	}
	return n, err
}
