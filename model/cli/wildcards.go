package cli

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"boardwalk/model/internal/command"
	"boardwalk/solver/text"
)

// namedFile is a file to read, or a name that gave none, with the reason.
type namedFile struct {
	path    string
	err     error
	special bool // it is a pipe or a device that nobody named, which might never end
}

// found is a file that a folder or a wildcard stands for.
func found(path string) namedFile {
	info, err := os.Stat(path)
	return namedFile{path: path, special: err == nil && !info.Mode().IsRegular() && !info.IsDir()}
}

func isOrdinary(file namedFile) bool { return !file.special }

// filesNamed expands wildcards, which the shells of Windows leave alone, and folders.
func filesNamed(name string) []namedFile {
	if _, err := os.Lstat(name); err == nil || !strings.ContainsAny(name, "*?") {
		return filesAt(name)
	}
	pattern := name
	if runtime.GOOS == "windows" {
		pattern = windowsPattern(name)
	}
	matches, _ := filepath.Glob(pattern) // a malformed pattern matches nothing
	var files []namedFile
	for _, match := range matches {
		switch file := found(match); {
		case isHidden(match) && !isHidden(name):
		case file.special:
			files = append(files, file)
		default:
			files = append(files, filesAt(match)...)
		}
	}
	if !slices.ContainsFunc(files, isOrdinary) {
		return append(files, namedFile{path: name, err: errors.New("no file matches it")})
	}
	return files
}

// filesAt is the file itself, or all that are in the folder and below it, by name, less the hidden ones.
func filesAt(path string) []namedFile {
	if info, err := os.Stat(path); path == "-" || err != nil || !info.IsDir() {
		return []namedFile{{path: path}}
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return []namedFile{{path: path, err: command.WithoutPath(err)}}
	}
	var files []namedFile
	for _, entry := range entries {
		inner := filepath.Join(path, entry.Name())
		switch {
		case isHidden(inner):
		case entry.IsDir():
			files = append(files, filesAt(inner)...)
		default: // a link to a folder is not followed, so there is no loop
			files = append(files, found(inner))
		}
	}
	if !slices.ContainsFunc(files, isOrdinary) {
		return append(files, namedFile{path: path, err: errors.New("the folder has no files")})
	}
	return files
}

func isHidden(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") }

var letter = text.Pattern(`\pL`)

// windowsPattern makes a bracket stand for itself, and the last name match in either case.
func windowsPattern(name string) string {
	folder, last := filepath.Split(strings.ReplaceAll(name, "[", "[[]"))
	eitherCase := func(s string) string { return "[" + strings.ToLower(s) + strings.ToUpper(s) + "]" }
	return folder + letter().ReplaceAllStringFunc(last, eitherCase)
}
