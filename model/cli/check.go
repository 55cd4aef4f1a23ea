package cli

import (
	"errors"
	"fmt"
	"strings"

	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/place"

	"github.com/spf13/cobra"

	"boardwalk/solver/cube"
	"boardwalk/solver/mark"
	"boardwalk/solver/queens"
	"boardwalk/views/plain"
)

func (s *session) checkCommand(p puzzles) *cobra.Command {
	return group("check PUZZLE INPUT FILE...", "Mark what students' programs printed",
		examples(
			"boardwalk check queens 8 handins/*.txt --format csv",
			"boardwalk check slider 413726580 answer.txt",
			"boardwalk check permute abbc answer.txt",
			"boardwalk check cube 12345678 answer.txt"),
		s.queensMarking(p.queens),
		s.marking(p.slider, s.sliderMarker),
		s.marking(p.permute, s.permuteMarker),
		s.marking(p.cube, s.cubeMarker))
}

func (s *session) queensMarking(p place.Puzzle) *cobra.Command {
	var one bool
	command := s.marking(p, func() (mark.Marker, error) { return s.queensMarker(one) })
	flags.Switch("one", "the task asks for one solution; a local --algorithm implies it", &one).AddTo(command)
	largest := func() (int, string) {
		if one || !s.place.Queens.Algorithm.Complete {
			return mark.LargestOne, ""
		}
		return mark.LargestQueens, "the solutions of a larger one do not fit in a file; for one solution, give --one"
	}
	command.PreRun = func(*cobra.Command, []string) { s.reader.LargestQueens = largest }
	return command
}

// marking makes a command that takes the input as one argument, and the rest as files.
func (s *session) marking(p place.Puzzle, marker func() (mark.Marker, error)) *cobra.Command {
	var files []string
	command := s.command(task{
		puzzle:  p,
		run:     func() error { return s.check(files, marker) },
		flags:   []flags.Flag{s.jsonFlag(), s.formatFlag("text", "csv")},
		without: "file encoding " + localFlags,
	})
	s.encodingFlag().AddTo(command)
	command.Use += " FILE..."
	command.ValidArgsFunction = nil
	run := command.RunE
	command.RunE = func(command *cobra.Command, args []string) error {
		if len(args) < 2 {
			example := command.CommandPath() + " " + shellWords([]string{p.Example, "answer.txt"})
			return fmt.Errorf("give the input and at least one file; try %s", example)
		}
		files = args[1:]
		return run(command, args[:1])
	}
	return command
}

func (s *session) check(files []string, prepare func() (mark.Marker, error)) error {
	format, err := s.outputFormat()
	if err != nil {
		return err
	}
	marker, err := prepare()
	if err != nil {
		return err
	}
	s.print(plain.ReportHeading(format))
	var named []namedFile
	for _, name := range files {
		named = append(named, filesNamed(flags.Unescape(name))...)
	}
	var class mark.Class
	for _, file := range named {
		report := s.markFile(file, marker)
		if s.ctx.Err() != nil {
			break
		}
		if report.Spot != nil && s.place.Queens.Problem.Size <= queens.MaxSize {
			report.Command = "boardwalk " + shellWords(placeOf(*s.place, *report.Spot).Words())
		}
		s.print(plain.Report(file.path, report, format))
		class.Add(report)
		if report.Verdict != mark.Pass {
			s.exit = exitFailed
		}
	}
	if format == "text" && len(named) > 1 {
		s.print(plain.ClassSummary(class))
	}
	if warning := class.Warning(); warning != "" {
		s.note("boardwalk: warning: " + warning)
	}
	return nil
}

func (s *session) markFile(file namedFile, marker mark.Marker) mark.Report {
	if file.err != nil {
		return mark.Unread(file.err.Error())
	}
	contents, err := s.readText(file.path)
	switch {
	case err != nil:
		return mark.Unread(err.Error())
	case strings.TrimSpace(contents) == "":
		return mark.Unread("it is empty")
	default:
		return marker(contents)
	}
}

func (s *session) queensMarker(one bool) (mark.Marker, error) {
	q := s.place.Queens
	if one && q.Unique {
		return nil, errors.New("give --one or --unique, not both")
	}
	task := mark.QueensTask{
		Problem: q.Problem, Unique: q.Unique, One: one, Local: !q.Algorithm.Complete, Counting: q.Counting,
	}
	return task.Marker(s.ctx), nil
}

func (s *session) sliderMarker() (mark.Marker, error) {
	return mark.Slider(s.ctx, s.place.Slider.Problem, s.place.Slider.Algorithm, s.sliderProgress), nil
}

func (s *session) permuteMarker() (mark.Marker, error) { return mark.Permute(s.place.Permute), nil }

func (s *session) cubeMarker() (mark.Marker, error) {
	c := s.place.Cube
	return mark.Cube(c.Numbers, cube.Solve(s.ctx, c.Numbers), c.Unique), nil
}
