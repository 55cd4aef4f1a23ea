package model

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"boardwalk/model/internal/place"
	"boardwalk/model/internal/puzzles"
)

func (d *driver) saved(name string) string {
	d.t.Helper()
	contents, err := os.ReadFile(filepath.Join(d.figureFolder, name))
	if err != nil {
		d.t.Fatal(err)
	}
	return string(contents)
}

func TestXSavesWhatTheCommandDraws(t *testing.T) {
	for _, line := range []string{
		"queens 6 --class --at 2", "queens 5 --mode trace --at 9", "queens 6 --mode play --moves 0,1",
		"slider 413726580 --algorithm astar --at 3", "permute abbc --mode tree --cuts", "cube --at 7",
	} {
		p, err := puzzles.Read(t.Context(), strings.Fields(line))
		if err != nil {
			t.Fatal(err)
		}
		want, err := Figure(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		d := drive(t, small, func(setup *place.Place) { *setup = p }).settled()
		name := p.Puzzle() + "-" + string(p.Mode) + "-1"
		d.keys("x").shows("Saved " + name + ".svg and " + name + ".tex in")
		if d.saved(name+".svg") != want.SVG() || d.saved(name+".tex") != want.TikZ() {
			t.Errorf("%s: x and the command draw different figures", line)
		}
	}
}

func TestXOverwritesNothing(t *testing.T) {
	d := drive(t, small).idle()
	for _, name := range []string{"queens-solve-1.svg", "queens-solve-2.tex"} {
		if err := os.WriteFile(filepath.Join(d.figureFolder, name), []byte("mine"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	d.keys("x").shows("Saved queens-solve-3.svg").keys("x").shows("Saved queens-solve-4.svg")
	if d.saved("queens-solve-1.svg") != "mine" || d.saved("queens-solve-2.tex") != "mine" {
		t.Error("a file was overwritten")
	}
	if files, _ := os.ReadDir(d.figureFolder); len(files) != 6 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestTheAppGoesOnWhenAFigureCannotBeSaved(t *testing.T) {
	d := drive(t, small).idle()
	d.figureFolder = filepath.Join(d.figureFolder, "gone")
	d.keys("x").shows("The figure was not saved:").keys("right").shows("2 of 92")
}

func TestXNamesTheEngineForTextThatIsNotLatin(t *testing.T) {
	drive(t, small).keys("3 i").paste("кот").keys("enter").idle().keys("x").
		shows("use lualatex with the font Noto Sans.", "Saved permute-solve-1.svg")
}
