package deck

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	"boardwalk/model/internal/userfile"
	"boardwalk/solver/text"
)

const largest = 1 << 20

var errOversized = fmt.Errorf("a deck may not be larger than %s", text.Bytes(largest))

//go:embed builtin/*.md
var builtIn embed.FS

// BuiltIn lists the decks that come with the app, in the order of a course.
var BuiltIn = []string{"backtracking", "search", "heuristics", "constraints"}

// Source is where a deck comes from.
type Source struct {
	Name    string // a file's path, or one of BuiltIn
	BuiltIn bool
	Seed    uint64 // for the scenes that name none
}

// Find takes a name for a file if there is one, and else for a built-in deck.
func Find(name string, seed uint64) Source {
	info, err := os.Stat(name)
	isFile := err == nil && !info.IsDir()
	if !isFile && slices.Contains(BuiltIn, strings.ToLower(name)) {
		return Source{Name: strings.ToLower(name), BuiltIn: true, Seed: seed}
	}
	return Source{Name: name, Seed: seed}
}

// Text is the deck's Markdown.
func (s Source) Text() (string, error) {
	open := func(name string) (fs.File, error) { return os.Open(name) }
	if s.BuiltIn {
		open = func(name string) (fs.File, error) { return builtIn.Open("builtin/" + name + ".md") }
	}
	file, err := open(s.Name)
	if err != nil {
		return "", userfile.Cause(err)
	}
	defer func() { _ = file.Close() }() // nothing was written
	_, decoded, err := readAll(file)
	return decoded, err
}

// Load reads and parses the deck.
func (s Source) Load(ctx context.Context) (Deck, error) {
	source, err := s.Text()
	if err != nil {
		return Deck{}, err
	}
	return Parse(ctx, source, s.Seed)
}

func readAll(file io.Reader) (raw []byte, decoded string, err error) {
	raw, err = io.ReadAll(io.LimitReader(file, largest+1))
	if err != nil {
		return nil, "", userfile.Cause(err)
	}
	if len(raw) > largest {
		return nil, "", errOversized
	}
	decoded, err = text.Decode(raw)
	if err != nil {
		return nil, "", errors.New("it is not text; save it as plain text in UTF-8")
	}
	return raw, decoded, nil
}

// Watch calls changed once, and then whenever the file has been saved, until ctx is done. It looks at the
// name now and then, which also works on a network's drive, and where an editor saves by renaming.
func (s Source) Watch(ctx context.Context, changed func()) {
	if s.BuiltIn {
		return
	}
	const interval = 200 * time.Millisecond
	var told, before fs.FileInfo
	for {
		now, err := os.Stat(s.Name)
		// A file that still changes from one look to the next may be half saved.
		if err == nil && now.Mode().IsRegular() && sameVersion(before, now) && !sameVersion(told, now) {
			told = now
			changed()
		}
		before = now
		select {
		case <-ctx.Done():
			return
		case <-time.After(interval):
		}
	}
}

func sameVersion(a, b fs.FileInfo) bool {
	return a != nil && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
}
