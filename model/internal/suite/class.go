package suite

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// HandIns names the subfolders of a folder, in order, less the hidden ones and the one that a Mac's archives add.
func HandIns(folder string) (names []string, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		name := entry.Name()
		info, err := os.Stat(filepath.Join(folder, name))
		if err == nil && info.IsDir() && !strings.HasPrefix(name, ".") && name != "__MACOSX" {
			names = append(names, name)
		}
	}
	if names == nil {
		return nil, errors.New("it has no subfolders; give each student's files a folder of their own in it")
	}
	return names, nil
}

// OutsideHandIns returns the first word of a command that names a file in the current folder, and none in any hand-in.
// It is most likely the marker's own script, which a command that runs in a hand-in's folder cannot find.
func OutsideHandIns(command []string, folder string, names []string) (word string, found bool) {
	for _, word := range command {
		inHandIn := func(name string) bool { return isFile(filepath.Join(folder, name, word)) }
		if !filepath.IsAbs(word) && isFile(word) && !slices.ContainsFunc(names, inHandIn) {
			return word, true
		}
	}
	return "", false
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// TestEach tests the programs in some subfolders, so many at a time. It calls ended from any goroutine.
// The outcomes are in the order of the names. If the context ends, they are those that were complete.
func (t Tester) TestEach(ctx context.Context, folder string, names []string, jobs int, ended func(Result)) []Outcome {
	outcomes := make([]Outcome, len(names))
	slots := make(chan struct{}, jobs)
	var running sync.WaitGroup
	for i, name := range names {
		slots <- struct{}{}
		running.Go(func() {
			outcomes[i], _ = t.Test(ctx, name, filepath.Join(folder, name), ended)
			<-slots
		})
	}
	running.Wait()
	var complete []Outcome
	for _, outcome := range outcomes {
		if outcome.Results != nil {
			complete = append(complete, outcome)
		}
	}
	return complete
}
