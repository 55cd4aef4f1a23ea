// Package userfile is the only way in which boardwalk writes a file. A write that fails, or is cut short,
// leaves an old file as it was and no new one half written.
package userfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/moby/sys/atomicwriter"
)

// IfExists says what becomes of a file that is there already.
type IfExists int

const (
	// Replace gives it the new contents. It keeps its permissions, and a symbolic link to it stays a link.
	Replace IfExists = iota
	// Refuse leaves it alone, with an error that is fs.ErrExist.
	Refuse
)

// Write saves a file whole or not at all, by writing beside it and then renaming. What cannot be renamed, such as
// a pipe or /dev/stdout, is written directly. The error gives the cause alone, for the caller to name the file.
func Write(path string, contents []byte, ifExists IfExists) error {
	return Cause(write(path, contents, ifExists))
}

func write(path string, contents []byte, ifExists IfExists) error {
	old, err := os.Stat(path)
	isNew := errors.Is(err, fs.ErrNotExist)
	if stream := standardStream(old); stream != nil && ifExists == Replace {
		_, err := stream.Write(contents)
		return err
	}

	// Opening changes no old file, but it refuses one that is read-only, which a rename would not.
	// It also claims a new name, and learns the permissions that the user's umask allows.
	flags := os.O_WRONLY | os.O_CREATE
	if ifExists == Refuse {
		flags |= os.O_EXCL
	}
	file, err := os.OpenFile(path, flags, 0o666)
	if err != nil {
		return err
	}
	info, err := file.Stat()
	if err == nil && !info.Mode().IsRegular() {
		_, err := file.Write(contents)
		return errors.Join(err, file.Close())
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}

	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	err = atomicwriter.WriteFile(target, contents, info.Mode().Perm())
	if err != nil && isNew {
		_ = os.Remove(target) // the first error is the one to tell
	}
	return err
}

// standardStream returns standard output or error if it leads to the file, and else nil.
// A rename would take the file away from the shell that is writing to it.
func standardStream(file fs.FileInfo) *os.File {
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if info, err := stream.Stat(); err == nil && os.SameFile(file, info) {
			return stream
		}
	}
	return nil
}

// Cause drops the names of files from an error.
func Cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return failed.Err
	}
	return err
}
