package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"boardwalk/model"
	"boardwalk/model/internal/command"
	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/program"
	"boardwalk/solver/text"
	"boardwalk/views"
)

// figureSeed stands in for --seed, so that a figure is the same on every run.
const figureSeed = 1

// searchSeconds is how long a figure or a scene may take, unless --timeout says otherwise.
const searchSeconds = 30

// timeoutFlag takes a time as test's --timeout does, and rounds it up to whole seconds.
func timeoutFlag(usage string, seconds *int64) flags.Flag {
	parse := func(typed string) (int64, error) {
		const day = 24 * 60 * 60
		if whole, err := text.ParseWhole(typed, 1, day); err == nil {
			return whole, nil
		}
		timeout, err := program.ParseTimeout(typed)
		return int64(math.Ceil(timeout.Seconds())), err
	}
	return flags.Parsed("timeout", "TIME", fmt.Sprintf("%s (default %ds)", usage, searchSeconds), parse, seconds)
}

func lateAdvice(seconds int64) string {
	const format = "the search had not ended after %s; choose a quicker search, or give it longer, as in --timeout %d"
	return fmt.Sprintf(format, text.Count(seconds, "second"), 10*seconds)
}

// figureOptions are the flags that only figure has.
type figureOptions struct {
	format, output string
	seconds        int64
}

func (s *session) figureCommand() *cobra.Command {
	o := &figureOptions{seconds: searchSeconds}
	own := []flags.Flag{
		flags.Word("format", "what to write (default: by the output's name, or svg)", &o.format, "svg", "tikz", "png"),
		flags.Text("output", "FILE", "the file to write (default: standard output)", &o.output),
		timeoutFlag("how long to wait for the searches", &o.seconds),
	}
	draw := func(p puzzle) command.Task {
		return command.Task{
			Run:      func() error { return s.writeFigure(p, *o) },
			Flags:    s.placeFlags(p),
			Examples: []string{cmp.Or(p.tasks.FigureExample, p.Example)},
		}
	}
	figure := s.answers("figure PUZZLE INPUT", "Draw any screen's picture as SVG, TikZ or PNG", draw, own...)
	figure.PersistentPreRun = func(*cobra.Command, []string) {
		s.Reader.SeedUnlessGiven(figureSeed)
		s.Reader.ForApp = true
	}
	return figure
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
	case ".png":
		return "png", nil
	}
	const advice = "give a name such as board.svg, board.tex or board.png, or give --format"
	return "", fmt.Errorf("--output: %s is not the name of an SVG, TikZ or PNG file; %s", text.Quote(o.output), advice)
}

// goesToTerminal also sees through a name such as /dev/stdout.
func (o figureOptions) goesToTerminal(stdout io.Writer) bool {
	if isStandardOutput(o.output) {
		return command.IsTerminal(stdout)
	}
	if info, err := os.Stat(o.output); err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return false
	}
	device, err := os.Open(o.output)
	if err != nil {
		return false
	}
	defer func() { _ = device.Close() }() // nothing was written
	return command.IsTerminal(device)
}

// inFormat writes a figure, and says what of it that format cannot show.
func inFormat(figure views.Figure, format string) (contents []byte, warning string) {
	switch format {
	case "tikz":
		return []byte(figure.TikZ()), figure.TikZWarning()
	case "png":
		return figure.PNG(), figure.PNGWarning()
	}
	return []byte(figure.SVG()), ""
}

func (s *session) writeFigure(p puzzle, o figureOptions) error {
	format, err := o.chosenFormat()
	if err != nil {
		return err
	}
	if format == "png" && o.goesToTerminal(s.stdout) {
		return errors.New("a PNG cannot be shown in a terminal; name a file, as in --output board.png")
	}
	if err := s.readScreen(p); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(s.Ctx, time.Duration(o.seconds)*time.Second)
	defer cancel()
	figure, err := model.Figure(ctx, *s.place)
	if errors.Is(err, context.DeadlineExceeded) {
		return command.Failure(errors.New("no figure: " + lateAdvice(o.seconds)))
	}
	if err != nil {
		return command.Failure(err)
	}
	contents, warning := inFormat(figure, format)
	if warning != "" {
		s.Note("boardwalk: warning: " + warning)
	}
	return s.writeOutput(o.output, "the figure", string(contents))
}
