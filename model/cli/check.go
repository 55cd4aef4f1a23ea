package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"boardwalk/model/internal/cmdline"
	"boardwalk/model/internal/command"
	"boardwalk/model/internal/flags"
	"boardwalk/solver/mark"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

func (s *session) checkCommand() *cobra.Command {
	check := group("check PUZZLE INPUT FILE...", "Mark what students' programs printed")
	for _, p := range s.puzzles {
		if marking := p.tasks.Check; marking.Marker != nil {
			addTo(check, s.marking(p), cmp.Or(marking.Example, cmdline.Quote(p.Example)+" answer.txt"))
		}
	}
	return check
}

// marking makes a command that takes the input as one argument, and the rest as files.
func (s *session) marking(p puzzle) *cobra.Command {
	marking := p.tasks.Check
	var files []string
	task := command.Task{
		Run:     func() error { return s.check(files, marking) },
		Flags:   append([]flags.Flag{s.JSONFlag(), s.FormatFlag("text", "csv")}, marking.Flags...),
		Without: marking.Without,
	}
	if !marking.TakesFile { // which would bring --encoding with it
		task.Flags = append(task.Flags, s.EncodingFlag())
		task.Without += " file"
	}
	made := s.command(p, task)
	made.Use += " FILE..."
	made.ValidArgsFunction = nil
	run := made.RunE
	made.RunE = func(_ *cobra.Command, args []string) error {
		inputs := 1
		if s.Reader.File != "" {
			inputs = 0
		}
		if len(args) <= inputs {
			example := made.CommandPath() + " " + shellWords([]string{p.Example, "answer.txt"})
			return fmt.Errorf("give the input and at least one file; try %s", example)
		}
		if marking.Prepare != nil {
			marking.Prepare()
		}
		files = args[inputs:]
		return run(made, args[:inputs])
	}
	return made
}

func (s *session) check(files []string, marking command.Marking) error {
	format, err := s.OutputFormat()
	if err != nil {
		return err
	}
	marker, err := marking.Marker()
	if err != nil {
		return err
	}
	s.Print(plain.ReportHeading(format))
	var named []namedFile
	for _, name := range files {
		named = append(named, filesNamed(flags.Unescape(name))...)
	}
	var class mark.Class
	for _, file := range named {
		if file.special {
			s.Note("boardwalk: " + text.Safe(file.path) + " is not an ordinary file, so it is passed over")
			continue
		}
		report := s.markFile(file, marker)
		if s.Ctx.Err() != nil {
			break
		}
		if report.Spot != nil {
			report.Command = s.commandToShow(*report.Spot, marking)
		}
		s.Print(plain.Report(file.path, report, format))
		class.Add(report)
		if report.Verdict != mark.Pass {
			s.Exit = exitFailed
		}
	}
	if format == "text" && class.Files() > 1 {
		s.Print(plain.ClassSummary(class))
	}
	if warning := class.Warning(); warning != "" {
		s.Note("boardwalk: warning: " + warning)
	}
	return nil
}

func (s *session) markFile(file namedFile, marker mark.Marker) mark.Report {
	if file.err != nil {
		return mark.Unread(file.err.Error())
	}
	contents, err := s.ReadOutput(file.path)
	if err != nil {
		return mark.Unread(err.Error())
	}
	return marker(contents)
}
