package input

import (
	"bytes"
	"io"
	"time"
	"unicode/utf8"

	"boardwalk/solver/text"
)

const (
	escape     = '\x1b'
	pasteStart = "\x1b[200~"
	pasteEnd   = "\x1b[201~"
	// escapeKey is Alt with NUL. Unlike a bare Esc, it cannot run into the sequence that follows it.
	escapeKey = "\x1b\x00"

	longestSequence = 32
	// escapeWait is how long an Esc waits to see whether it starts a sequence.
	escapeWait = 50 * time.Millisecond
	// tailWait is how late the rest of a sequence may come.
	tailWait = time.Second
)

var (
	// The forms are an old mouse report, a Linux console's function key, any other CSI, and SS3.
	wholeSequence = text.Pattern(`^\x1b(\[M[^\x1b]{3}|\[\[[A-E]|\[[0-?]*[$@-~]|O[@-~])`)
	begunSequence = text.Pattern(`^\x1b(\[M[^\x1b]{0,2}|\[\[|\[[0-?]*|O)?$`)
	// lateTail is the rest of a mouse report or a key, whose Esc has already been given up on.
	lateTail = text.Pattern(`^\[(<\d|[A-DFHZ]$|\d+~$)`)
)

// Source is a terminal's bytes.
type Source interface {
	io.Reader
	// Ready reports whether more bytes come within a time.
	Ready(within time.Duration) bool
}

// Reader hands Bubble Tea only whole characters and escape sequences, however they were split on
// their way, since it would take the tail of one for typed keys. It cuts a paste short once that
// is over LongestPaste.
type Reader struct {
	source    Source
	pending   []byte // the start of a character or a sequence
	lastRead  time.Time
	sentAlone bool // the last read ended in an Esc that nothing followed
	pasting   bool
	pasted    int // the bytes of this paste that were handed on
}

// NewReader reads from a source.
func NewReader(source Source) *Reader { return &Reader{source: source} }

// Read needs room for several sequences, and may return no bytes. It keeps back nothing whole,
// because Bubble Tea calls it again only when the terminal has more.
func (r *Reader) Read(p []byte) (int, error) {
	// Each Esc may become two bytes, and Bubble Tea waits for more after a full buffer.
	room := (len(p)-len(pasteEnd)-1)/2 - longestSequence
	if room < 1 {
		return 0, io.ErrShortBuffer
	}
	n, err := r.source.Read(p[:room])
	r.receive(p[:n])
	whole := r.takeWhole(p[:0])
	if r.mayBeEscapeKey() && !r.source.Ready(escapeWait) {
		whole = append(whole, escapeKey...)
		whole = append(whole, r.pending[1:]...)
		r.sentAlone = len(r.pending) == 1
		r.pending = nil
	}
	return len(whole), err
}

// receive adds bytes to those pending, which are dropped first if their rest is too late.
func (r *Reader) receive(fresh []byte) {
	switch {
	case r.pasting: // a paste may stall for any time
	case time.Since(r.lastRead) > tailWait:
		r.pending = nil
	case r.sentAlone && lateTail().Match(fresh):
		r.pending = []byte{escape}
	}
	r.pending = append(r.pending, fresh...)
	r.sentAlone = false
	r.lastRead = time.Now()
}

func (r *Reader) mayBeEscapeKey() bool {
	return !r.pasting && (string(r.pending) == "\x1b" || string(r.pending) == "\x1bO")
}

// takeWhole moves all that is whole from the pending bytes to the end of out.
func (r *Reader) takeWhole(out []byte) []byte {
	for len(r.pending) > 0 {
		next := r.nextTyped
		if r.pasting {
			next = r.nextPasted
		}
		whole, used := next()
		if used == 0 {
			break
		}
		out = append(out, whole...)
		r.pending = r.pending[used:]
	}
	return out
}

// nextTyped returns what to hand on for the first pending bytes, and how many those are: 0 if more must come.
func (r *Reader) nextTyped() (whole string, used int) {
	if r.pending[0] != escape {
		return firstCharacter(r.pending)
	}
	head := r.pending[:min(len(r.pending), longestSequence)]
	if len(head) < longestSequence && begunSequence().Match(head) {
		return "", 0
	}
	sequence := string(wholeSequence().Find(head))
	switch {
	case sequence == "":
		return escapeKey, 1
	case sequence == pasteStart:
		r.pasting = true
		r.pasted = 0
	case sequence[1] == 'O':
		return applicationKey(sequence[2]), len(sequence)
	}
	return sequence, len(sequence)
}

// nextPasted is nextTyped inside a paste.
func (r *Reader) nextPasted() (whole string, used int) {
	cutShort := r.pasted > LongestPaste // so its end has been handed on already
	switch {
	case bytes.HasPrefix(r.pending, []byte(pasteEnd)):
		r.pasting = false
		if cutShort {
			return "", len(pasteEnd)
		}
		return pasteEnd, len(pasteEnd)
	case bytes.HasPrefix([]byte(pasteEnd), r.pending):
		return "", 0
	case cutShort:
		return "", 1
	}
	whole, used = firstCharacter(r.pending)
	r.pasted += len(whole)
	if r.pasted > LongestPaste {
		whole += pasteEnd
	}
	return whole, used
}

// firstCharacter gives no text for a byte that is not UTF-8.
func firstCharacter(pending []byte) (whole string, used int) {
	if !utf8.FullRune(pending) {
		return "", 0
	}
	character, size := utf8.DecodeRune(pending)
	if character == utf8.RuneError {
		return "", size
	}
	return string(character), size
}

// applicationKey respells the key "Esc O final" in a form that Bubble Tea knows, or drops it.
func applicationKey(final byte) string {
	switch final {
	case 'A', 'B', 'C', 'D', 'F', 'H': // the arrows, End and Home
		return "\x1b[" + string(final)
	case 'M': // the keypad's Enter
		return "\r"
	}
	return ""
}
