package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"boardwalk/solver/cube"
	"boardwalk/solver/mark"
	"boardwalk/solver/queens"
	"boardwalk/views/plain"
)

// checkCommand takes the input as one argument, and the rest as files.
func (s *session) checkCommand(p puzzle, example string, marker func() (mark.Marker, error)) *cobra.Command {
	var files []string
	command := s.command(p, func() error { return s.check(files, marker) }, "file", s.jsonFlag(), s.formatFlag("text", "csv"))
	command.Use, command.ValidArgsFunction = command.Use+" FILE...", nil
	run := command.RunE
	command.RunE = func(command *cobra.Command, args []string) error {
		if len(args) < 2 {
			return fmt.Errorf("give the input and at least one file; try %s %s answer.txt", command.CommandPath(), shellWords([]string{example}))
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
	for i := 0; i < len(files) && s.ctx.Err() == nil; i++ {
		file := unshield(files[i])
		report := s.markFile(file, marker)
		if s.print(plain.Report(file, report, format)); report.Verdict != mark.Pass {
			s.exit = exitFailed
		}
	}
	return nil
}

func (s *session) markFile(file string, marker mark.Marker) mark.Report {
	switch contents, err := s.readText(file); {
	case err != nil:
		return mark.Unread(err.Error())
	case strings.TrimSpace(contents) == "":
		return mark.Unread("it is empty")
	default:
		return marker(contents)
	}
}

func (s *session) queensMarker() (mark.Marker, error) {
	q, truth := &s.setup.Queens, &queens.Catalog{}
	if q.Problem.Size > mark.LargestQueens {
		return nil, fmt.Errorf("check marks sizes up to %d; the solutions of a larger one do not fit in a file of 256 MiB", mark.LargestQueens)
	}
	q.Algorithm = queens.Backtracking
	_, _, err := s.listQueens(func(found queens.Find) bool {
		truth.Add(found.Solution, found.Unique)
		return true
	})
	return mark.Queens(q.Problem, truth, q.Unique), err
}

func (s *session) sliderMarker() (mark.Marker, error) {
	return mark.Slider(s.ctx, s.setup.Slider.Problem, s.setup.Slider.Algorithm, s.sliderProgress), nil
}

func (s *session) permuteMarker() (mark.Marker, error) { return mark.Permute(s.setup.Permute), nil }

func (s *session) cubeMarker() (mark.Marker, error) {
	c := s.setup.Cube
	return mark.Cube(c.Numbers, cube.Solve(s.ctx, c.Numbers), c.Unique), nil
}
