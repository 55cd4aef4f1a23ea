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

const largestFile = 256 << 20

var errOversized = fmt.Errorf("it is larger than the limit of %s", text.Bytes(largestFile))

// readText reads a file, or standard input for "-", in any common encoding.
func (s *session) readText(path string) (string, error) {
	source, size := s.stdin, int64(0)
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return "", withoutPath(err)
		}
		defer func() { _ = file.Close() }() // nothing was written
		if info, err := file.Stat(); err == nil {
			size = info.Size()
		}
		source = file
	}
	if size > largestFile {
		return "", errOversized
	}
	// The start is enough to refuse a binary stream that has no end.
	contents := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	for _, most := range []int64{64 << 10, largestFile + 1} {
		if _, err := contents.ReadFrom(io.LimitReader(source, most-int64(contents.Len()))); err != nil {
			return "", withoutPath(err)
		}
		if contents.Len() > largestFile {
			return "", errOversized
		}
		if decoded, err := text.Decode(contents.Bytes()); err != nil || int64(contents.Len()) < most {
			return decoded, err
		}
	}
	return "", errOversized
}

// withoutPath drops the file's name from an error, since the caller gives it.
func withoutPath(err error) error {
	if pathErr := (*fs.PathError)(nil); errors.As(err, &pathErr) {
		return pathErr.Err
	}
	return err
}
