package deck

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"boardwalk/model/internal/userfile"
	"boardwalk/solver/text"
)

// Kept says where a scene went.
type Kept struct {
	Number   int
	Restored bool // the file was gone or empty, so the whole lecture was written again
}

// Keep adds a scene at the end of a deck's file, which it makes if need be. It changes nothing that the file holds.
func Keep(path, title string, scene NewScene) (Kept, error) {
	return keep(path, title, scene, nil)
}

// Keep is the function Keep during a lecture from this source, which must not shrink to the one new scene.
func (s Source) Keep(lecture Deck, path, title string, scene NewScene) (Kept, error) {
	if s.BuiltIn || !samePath(s.Name, path) {
		return Keep(path, title, scene)
	}
	return keep(path, title, scene, &lecture)
}

func keep(path, title string, scene NewScene, lecture *Deck) (kept Kept, err error) {
	path, err = expandHome(path)
	if err != nil {
		return Kept{}, err
	}
	raw, existing, err := readIfThere(path)
	if err != nil {
		return Kept{}, err
	}
	isEmpty := strings.TrimSpace(existing) == ""
	if isEmpty && lecture != nil {
		kept.Restored = true
		existing = lecture.markdown
		raw = []byte(existing)
	}
	before, err := outline(existing)
	if err != nil {
		return Kept{}, err
	}
	scene, err = scene.suitedTo(before)
	if err != nil {
		return Kept{}, err
	}
	addition := gapAfter(existing) + scene.markdown(title)
	d, err := outline(existing + addition)
	if err != nil {
		return Kept{}, err
	}
	kept.Number = len(d.Scenes)
	isAdded := func(s Scene) bool { return s.Command == scene.Command && s.Line > strings.Count(existing, "\n") }
	switch {
	case kept.Number == 0 || !isAdded(d.Scenes[kept.Number-1]):
		return Kept{}, errors.New("it ends inside a code block or a comment; close that first")
	case lecture != nil && kept.Number == 1:
		return Kept{}, errors.New("it no longer holds this lecture; name another file")
	case lecture == nil && !isEmpty && !isDeck(path, existing, d.Scenes[:kept.Number-1]):
		return Kept{}, errors.New("it is not a deck; name a Markdown file, such as deck.md")
	}
	whole := slices.Concat(raw, encodeLike(raw, addition))
	if len(whole) > largest {
		return Kept{}, errOversized
	}
	return kept, userfile.Write(path, whole, userfile.Replace)
}

var markdownName = text.Pattern(`(?i)\.(md|markdown|mdown|mkd|qmd|rmd)$`)

// isDeck goes by a file's name, or else by its commands, since ## is also a comment in many a program.
func isDeck(path, contents string, scenes []Scene) bool {
	isScript := strings.HasPrefix(contents, "#!")
	return markdownName().MatchString(path) || slices.ContainsFunc(scenes, Scene.Live) && !isScript
}

// readIfThere reads a file that does not exist as an empty one.
func readIfThere(path string) (raw []byte, decoded string, err error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, "", nil
	case err == nil && !info.Mode().IsRegular():
		return nil, "", errors.New("it is not an ordinary file")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, "", userfile.Cause(err)
	}
	defer func() { _ = file.Close() }() // nothing was written
	return readAll(file)
}

// samePath compares names, since the file itself may be gone.
func samePath(a, b string) bool {
	absolute := func(path string) string {
		path, _ = expandHome(path) // without a home or a working folder, nothing is written
		path, _ = filepath.Abs(path)
		return path
	}
	return absolute(a) == absolute(b)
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
