package command

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"boardwalk/solver/text"
)

// LargestFile is the most that a command reads of one file.
const LargestFile = 256 << 20

const sampleBytes = 64 << 10

var errOversized = fmt.Errorf("it is larger than the limit of %s", text.Bytes(LargestFile))

// ReadText reads a file, or standard input for "-".
func (s *Session) ReadText(path string) (string, error) {
	return s.read(path, func(source io.Reader) io.Reader { return source })
}

// ReadOutput is ReadText for what is to be marked. It stops reading in a line that no marker would take.
func (s *Session) ReadOutput(path string) (string, error) {
	return s.read(path, func(source io.Reader) io.Reader { return &lineLimiter{source: source} })
}

// Decode turns what a program printed into text, as ReadText does with a file.
func (s *Session) Decode(raw []byte) (string, error) { return text.DecodeAs(raw, s.encoding) }

func (s *Session) read(path string, limited func(io.Reader) io.Reader) (string, error) {
	if path == "-" {
		return s.decode(limited(s.Stdin), 0)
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
	return s.decode(limited(file), info.Size())
}

func (s *Session) decode(source io.Reader, size int64) (string, error) {
	raw := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	// The start is enough to refuse a binary stream that has no end.
	for _, most := range []int64{sampleBytes, LargestFile + 1} {
		if _, err := raw.ReadFrom(io.LimitReader(source, most-int64(raw.Len()))); err != nil {
			return "", WithoutPath(err)
		}
		if raw.Len() > LargestFile {
			break
		}
		decoded, err := text.DecodeAs(raw.Bytes(), s.encoding)
		if err != nil || int64(raw.Len()) < most {
			return decoded, err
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
