package model

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/userfile"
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
	var saved string
	save := func() (err error) {
		saved, err = saveBoth(figure, folder, stem)
		return err
	}
	a.writes.start(a.work, save, func(err error) {
		a.window.Notice = saved
		if err != nil {
			a.window.Notice = text.Capital(err.Error())
		}
	})
}

// saveBoth writes a figure in both formats under the first number that is free, and says where it is.
func saveBoth(figure views.Figure, folder, stem string) (string, error) {
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	svg, tikz := []byte(figure.SVG()), []byte(figure.TikZ())
	for number := 1; ; number++ {
		name := fmt.Sprintf("%s-%d", stem, number)
		switch err := createBoth(filepath.Join(folder, name), svg, tikz); {
		case err == nil:
			saved := text.Safe(fmt.Sprintf("Saved %s.svg and %[1]s.tex in %s", name, folder))
			// The warning comes first, where a long folder cannot push it out of sight.
			return strings.TrimSpace(figure.TikZWarning() + " " + saved), nil
		case !errors.Is(err, fs.ErrExist):
			return "", fmt.Errorf("the figure was not saved: %w, in %s", err, text.Safe(folder))
		}
	}
}

// createBoth writes two files that do not exist yet. If one fails, it leaves neither behind.
func createBoth(path string, svg, tikz []byte) error {
	if err := userfile.Write(path+".svg", svg, userfile.Refuse); err != nil {
		return err
	}
	err := userfile.Write(path+".tex", tikz, userfile.Refuse)
	if err != nil {
		_ = os.Remove(path + ".svg") // the first error is the one to tell
	}
	return err
}
