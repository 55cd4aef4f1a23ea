package deck

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"boardwalk/model/internal/cmdline"
	"boardwalk/model/internal/place"
)

// Command is the line that opens a place on any terminal.
func Command(p place.Place) string { return "boardwalk " + cmdline.Join(p.WithoutTerminal().Words()) }

var markup = regexp.MustCompile("[\\\\`*_\\[\\]<>&#]")

// Keep adds a scene at the end of a file, which it makes if need be, and returns the scene's number.
// The file is opened only to append, and gets one write, so that what it holds is safe whatever happens.
func Keep(path, title, command string) (number int, err error) {
	path, err = expandHome(path)
	if err != nil {
		return 0, err
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return 0, withoutPath(err)
	}
	defer func() { err = errors.Join(err, withoutPath(file.Close())) }()
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		return 0, errors.New("it is not an ordinary file")
	}
	raw, existing, err := readAll(file)
	if err != nil {
		return 0, err
	}
	addition := gapAfter(existing) + sceneText(title, command)
	number, err = numberOfAdded(existing, addition, command)
	if err != nil {
		return 0, err
	}
	encoded := encodeLike(raw, addition)
	if len(raw)+len(encoded) > largest {
		return 0, errOversized
	}
	written, err := file.Write(encoded)
	if err != nil {
		if written > 0 {
			_ = os.Truncate(path, int64(len(raw))) // half a scene would swallow the next
		}
		return 0, withoutPath(err)
	}
	return number, withoutPath(file.Sync())
}

// expandHome reads "~/" as a shell would, since a path that is typed in the app passes through none.
func expandHome(path string) (string, error) {
	rest, ok := strings.CutPrefix(path, "~/")
	if !ok {
		return path, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, rest), err
}

func sceneText(title, command string) string {
	return "## " + markup.ReplaceAllString(title, `\$0`) + "\n```\n" + command + "\n```\n"
}

// gapAfter makes a blank line stand between a text and what follows it.
func gapAfter(existing string) string {
	switch {
	case existing == "", strings.HasSuffix(existing, "\n\n"):
		return ""
	case strings.HasSuffix(existing, "\n"):
		return "\n"
	}
	return "\n\n"
}

// numberOfAdded makes sure that the addition will be read as a scene.
func numberOfAdded(existing, addition, command string) (int, error) {
	d, err := outline(existing + addition)
	if err != nil {
		return 0, err
	}
	count := len(d.Scenes)
	isAdded := func(s Scene) bool { return s.Command == command && s.Line > strings.Count(existing, "\n") }
	if count == 0 || !isAdded(d.Scenes[count-1]) {
		return 0, errors.New("it ends inside a code block or a comment; close that first")
	}
	return count, nil
}

// encodeLike writes an addition with the line ends and the encoding that a file has.
func encodeLike(raw []byte, addition string) []byte {
	if bytes.Contains(raw, []byte("\r\n")) || bytes.Contains(raw, []byte("\r\x00\n")) {
		addition = strings.ReplaceAll(addition, "\n", "\r\n")
	}
	encoding := unicode.UTF8
	switch {
	case bytes.HasPrefix(raw, []byte{0xff, 0xfe}):
		encoding = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(raw, []byte{0xfe, 0xff}):
		encoding = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	encoded, _ := encoding.NewEncoder().Bytes([]byte(addition)) // each of these can write any text
	return encoded
}
