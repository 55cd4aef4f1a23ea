package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"boardwalk/solver/text"
)

const (
	largestFile = 256 << 20
	sampleBytes = 64 << 10
)

var errOversized = fmt.Errorf("it is larger than the limit of %s", text.Bytes(largestFile))

// readText reads a file, or standard input for "-".
func (s *session) readText(path string) (string, error) {
	if path == "-" {
		return s.decode(s.stdin, 0)
	}
	file, err := os.Open(path)
	if err != nil {
		return "", withoutPath(err)
	}
	defer func() { _ = file.Close() }() // nothing was written
	info, err := file.Stat()
	if err != nil {
		return "", withoutPath(err)
	}
	if info.Size() > largestFile {
		return "", errOversized
	}
	return s.decode(file, info.Size())
}

func (s *session) decode(source io.Reader, size int64) (string, error) {
	raw := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	// The start is enough to refuse a binary stream that has no end.
	for _, most := range []int64{sampleBytes, largestFile + 1} {
		if _, err := raw.ReadFrom(io.LimitReader(source, most-int64(raw.Len()))); err != nil {
			return "", withoutPath(err)
		}
		if raw.Len() > largestFile {
			break
		}
		decoded, err := text.DecodeAs(raw.Bytes(), s.encoding)
		if err != nil || int64(raw.Len()) < most {
			return decoded, err
		}
	}
	return "", errOversized
}

// withoutPath drops the file's name from an error, since the caller gives it.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
