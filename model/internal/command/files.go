package command

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"boardwalk/solver/text"
)

// LargestFile is the most that a command reads of one file.
const LargestFile = 256 << 20

const pieceBytes = 64 << 10

var errOversized = fmt.Errorf("it is larger than the limit of %s", text.Bytes(LargestFile))

// ReadText reads a file, or standard input for "-".
func (s *Session) ReadText(path string) (string, error) {
	return s.read(path, func(source io.Reader) io.Reader { return source })
}

// ReadOutput is ReadText for what is to be marked. It stops reading in a line that no marker would take.
func (s *Session) ReadOutput(path string) (string, error) {
	return s.read(path, func(source io.Reader) io.Reader { return &lineLimiter{source: source} })
}

func (s *Session) read(path string, limited func(io.Reader) io.Reader) (string, error) {
	if path == "-" {
		return s.decode(limited(s.Stdin))
	}
	file, err := os.Open(path)
	if err != nil {
		return "", WithoutPath(err)
	}
	defer func() { _ = file.Close() }() // nothing was written
	info, err := file.Stat()
	if err != nil {
		return "", WithoutPath(err)
	}
	if info.Size() > LargestFile {
		return "", errOversized
	}
	return s.decode(limited(file))
}

// decode reads in pieces, so that a source over the limit costs no more memory than the limit.
func (s *Session) decode(source io.Reader) (string, error) {
	var pieces [][]byte
	for size := 0; size <= LargestFile; size += pieceBytes {
		piece := make([]byte, pieceBytes)
		n, err := io.ReadFull(source, piece)
		pieces = append(pieces, piece[:n])
		switch ended := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF); {
		case ended && size+n > LargestFile:
			return "", errOversized
		case ended:
			return text.DecodeAs(slices.Concat(pieces...), s.encoding)
		case err != nil:
			return "", WithoutPath(err)
		case size == 0: // the start is enough to refuse a binary stream that has no end
			if _, err := text.DecodeAs(piece, s.encoding); err != nil {
				return "", err
			}
		}
	}
	return "", errOversized
}

// WithoutPath drops the file's name from an error, since the caller gives it.
func WithoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
