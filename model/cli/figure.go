package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"boardwalk/model"
	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/place"
	"boardwalk/solver/text"
)

// figureSeed stands in for --seed, so that a figure is the same on every run.
const figureSeed = 1

// figureOptions are the flags that only figure has.
type figureOptions struct {
	format, output string
	seconds        int64
}

func (s *session) figureCommand(p puzzles) *cobra.Command {
	const day = 24 * 60 * 60
	o := &figureOptions{seconds: 30}
	own := []flags.Flag{
		flags.Word("format", "what to write (default: by the output's name, or svg)", &o.format, "svg", "tikz"),
		flags.Text("output", "FILE", "the file to write (default: standard output)", &o.output),
		flags.Number("timeout", "SECONDS", "how long to wait for the searches (default 30)", 1, day,
			func(n int64) { o.seconds = n }),
	}
	var commands []*cobra.Command
	for _, puzzle := range []place.Puzzle{p.queens, p.slider, p.permute, p.cube} {
		run := func() error { return s.writeFigure(puzzle, *o) }
		commands = append(commands,
			s.answering(task{puzzle: puzzle, run: run, flags: slices.Concat(own, s.reader.AppFlags(puzzle))}))
	}
	command := group("figure PUZZLE INPUT", "Draw any screen's picture as SVG or TikZ",
		examples(
			"boardwalk figure queens 4 --mode tree --output tree.svg",
			"boardwalk figure slider 413726580 --algorithm astar --format tikz",
			"boardwalk figure permute abbc --mode tree --output swaps.tex",
			"boardwalk figure cube 1 2 3 4 5 6 7 8 --output cube.svg"),
		commands...)
	command.PersistentPreRun = func(*cobra.Command, []string) {
		s.reader.SeedUnlessGiven(figureSeed)
		s.reader.LargestQueens = s.reader.LargestDrawn
	}
	return command
}

// chosenFormat is --format, or else what the output's name stands for.
func (o figureOptions) chosenFormat() (string, error) {
	if o.format != "" {
		return o.format, nil
	}
	switch strings.ToLower(filepath.Ext(o.output)) {
	case "", ".svg":
		return "svg", nil
	case ".tex", ".tikz":
		return "tikz", nil
	}
	const advice = "give a name such as board.svg or board.tex, or give --format"
	return "", fmt.Errorf("--output: %s is not the name of an SVG or TikZ file; %s", text.Quote(o.output), advice)
}

func (s *session) writeFigure(p place.Puzzle, o figureOptions) error {
	format, err := o.chosenFormat()
	if err != nil {
		return err
	}
	if err := s.onlyBoard(); err != nil {
		return err
	}
	if err := s.reader.ReadScreen(p); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(s.ctx, time.Duration(o.seconds)*time.Second)
	defer cancel()
	figure, err := model.Figure(ctx, *s.place)
	if errors.Is(err, context.DeadlineExceeded) {
		const advice = "choose a quicker search, or give it longer, as in --timeout"
		waited := text.Count(o.seconds, "second")
		return failure{fmt.Errorf("no figure: the search had not ended after %s; %s %d", waited, advice, 10*o.seconds)}
	}
	if err != nil {
		return failure{err}
	}
	write := figure.SVG
	if format == "tikz" {
		write = figure.TikZ
	}
	if o.output == "" || o.output == "-" {
		s.print(write())
		return nil
	}
	if err := os.WriteFile(o.output, []byte(write()), 0o666); err != nil {
		return failure{fmt.Errorf("the figure was not saved: %s", text.Safe(err.Error()))}
	}
	return nil
}
