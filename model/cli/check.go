package cli

import (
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
		s.marking(p.queens, s.queensMarker),
		s.marking(p.slider, s.sliderMarker),
		s.marking(p.permute, s.permuteMarker),
		s.marking(p.cube, s.cubeMarker))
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
	for i := 0; i < len(named) && s.ctx.Err() == nil; i++ {
		report := s.markFile(named[i], marker)
		s.print(plain.Report(named[i].path, report, format))
		if report.Verdict != mark.Pass {
			s.exit = exitFailed
		}
	}
	return nil
}

func (s *session) markFile(file namedFile, marker mark.Marker) mark.Report {
	if file.err != nil {
		return mark.Unread(file.err.Error())
	}
	switch contents, err := s.readText(file.path); {
	case err != nil:
		return mark.Unread(err.Error())
	case strings.TrimSpace(contents) == "":
		return mark.Unread("it is empty")
	default:
		return marker(contents)
	}
}

func (s *session) queensMarker() (mark.Marker, error) {
	q := &s.place.Queens
	if q.Problem.Size > mark.LargestQueens {
		const reason = "the solutions of a larger one do not fit in a file of 256 MiB"
		return nil, fmt.Errorf("check marks sizes up to %d; %s", mark.LargestQueens, reason)
	}
	truth := &queens.Catalog{}
	q.Algorithm = queens.Backtracking
	_, _, err := s.listQueens(func(found queens.Streamed) bool {
		truth.Add(found.Solution, found.Unique)
		return true
	})
	return mark.Queens(q.Problem, truth, q.Unique), err
}

func (s *session) sliderMarker() (mark.Marker, error) {
	return mark.Slider(s.ctx, s.place.Slider.Problem, s.place.Slider.Algorithm, s.sliderProgress), nil
}

func (s *session) permuteMarker() (mark.Marker, error) { return mark.Permute(s.place.Permute), nil }

func (s *session) cubeMarker() (mark.Marker, error) {
	c := s.place.Cube
	return mark.Cube(c.Numbers, cube.Solve(s.ctx, c.Numbers), c.Unique), nil
}
