package model

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/runner"
	"boardwalk/solver/text"
	"boardwalk/views"
)

func (a *app) figureKey() action.Action {
	return action.On("x", "figure", "save as a figure", a.saveFigure)
}

// saveFigure takes the shapes at once, while the scene is as the user sees it, and writes them in the background.
func (a *app) saveFigure() {
	figure, ok := views.FigureOf(a.front.Scene())
	if !ok {
		a.window.Notice = "This screen has no figure."
		return
	}
	folder := a.figureFolder
	stem := fmt.Sprintf("%s-%s", a.puzzle().Name, a.mode)
	save := func(context.Context) string { return saveBoth(figure, folder, stem) }
	// Each has a job of its own, so that a second x does not drop the first one's message.
	runner.Compute(a.work, new(runner.Job), save, func(message string) { a.window.Notice = message })
}

// saveBoth writes a figure in both formats under the first number that is free, and says what came of it.
func saveBoth(figure views.Figure, folder, stem string) string {
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	svg, tikz := figure.SVG(), figure.TikZ()
	for number := 1; ; number++ {
		name := fmt.Sprintf("%s-%d", stem, number)
		path := filepath.Join(folder, name)
		err := createAll(newFile{path + ".svg", svg}, newFile{path + ".tex", tikz})
		if err == nil {
			return text.Safe(fmt.Sprintf("Saved %s.svg and %[1]s.tex in %s", name, folder))
		}
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if failed, ok := errors.AsType[*fs.PathError](err); ok {
			err = failed.Err
		}
		return text.Safe(fmt.Sprintf("The figure was not saved: %v, in %s", err, folder))
	}
}

type newFile struct{ path, contents string }

// createAll writes files that do not exist yet. If one fails, it leaves none of them behind.
func createAll(files ...newFile) (err error) {
	var created []string
	defer func() {
		if err != nil {
			for _, path := range created {
				_ = os.Remove(path) // the first error is the one to tell
			}
		}
	}()
	for _, each := range files {
		file, err := os.OpenFile(each.path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			return err
		}
		created = append(created, each.path)
		_, err = file.WriteString(each.contents)
		if err := errors.Join(err, file.Close()); err != nil {
			return err
		}
	}
	return nil
}
