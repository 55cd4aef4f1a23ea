package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"boardwalk/model/internal/command"
	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/program"
	"boardwalk/model/internal/suite"
	"boardwalk/solver/text"
)

const testHelp = `Run a student's program on a suite of cases, and mark each as check does.

The case goes to standard input as one line, unless you give a placeholder:

    {input}   the case as boardwalk writes it: 8, 413726580 or abbc
    {spaces}  4 1 3 7 2 6 5 8 0
    {commas}  4,1,3,7,2,6,5,8,0
    {words}   an argument for each tile or number
    {rows}    a line for each row
    {file}    a file that holds the case

This is no sandbox. The program can do all that you can, so run other
people's programs in a container or a virtual machine that holds nothing else.`

func (s *session) testCommand() *cobra.Command {
	test := group("test PUZZLE -- COMMAND...", "Run a student's program on a suite of cases, and mark it")
	test.Long = testHelp
	for _, p := range s.puzzles {
		if testing := p.tasks.Test; testing.Suite != nil {
			addTo(test, s.testing(p), strings.TrimSpace(testing.Example+" -- ./program {input}"))
		}
	}
	return test
}

// testing makes a command that takes the program after --, and before that perhaps the one case to try.
func (s *session) testing(p puzzle) *cobra.Command {
	options := testOptions{timeout: usualTimeout, jobs: runtime.GOMAXPROCS(0)}
	shared := []flags.Flag{s.JSONFlag(), s.FormatFlag("text", "csv", "gradescope"), s.EncodingFlag()}
	made := s.command(p, command.Task{
		Flags:   slices.Concat(shared, options.flags(), p.tasks.Check.Flags),
		Without: "file " + p.tasks.Check.Without + " " + p.tasks.Test.Without,
	})
	made.Use = p.Name + " [" + p.Input + "] [flags] -- COMMAND..."
	made.Long = testHelp
	made.ValidArgsFunction = nil
	made.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		return flags.ExplainAs(err, made.CommandPath(), "the program and its own flags go after --")
	})
	made.RunE = func(_ *cobra.Command, args []string) error {
		dash := made.ArgsLenAtDash()
		if dash < 0 || dash == len(args) {
			return fmt.Errorf("give the program after --, as in %s -- python3 %s.py", made.CommandPath(), p.Name)
		}
		for i, arg := range args {
			args[i] = flags.Unescape(arg)
		}
		options.input = strings.Join(args[:dash], " ")
		options.command = args[dash:]
		return s.test(p, options)
	}
	return made
}

func (s *session) test(p puzzle, options testOptions) error {
	format, err := s.OutputFormat()
	if err != nil {
		return err
	}
	if err := options.check(format); err != nil {
		return err
	}
	template, err := suite.NewTemplate(options.command, options.stdin)
	if err != nil {
		return err
	}
	cases, err := s.casesToTest(p, options)
	if err != nil {
		return err
	}
	ctx, stop := program.Interruptible(s.Ctx) // only now, so that Ctrl+C still ends a wait for --cases -
	defer stop()
	s.Ctx = ctx
	marker, err := s.newCaseMarker(p, cases.Cases)
	if err != nil {
		return err
	}
	run := testRun{session: s, testOptions: options, format: format}
	run.tester = suite.Tester{
		Suite: cases, Command: template, Build: options.build, Timeout: options.timeout,
		Decode: s.Decode, Mark: marker.mark, Remark: marker.remark,
	}
	points := cmp.Or(options.points, len(cases.Cases))
	run.reporter = suite.Reporter{Cases: cases.Cases, Untested: cases.Untested, Points: points, Quote: shellWords}
	if options.each != "" {
		return run.testClass()
	}
	return run.testOne()
}

// testRun is one use of the command, once its cases are known.
type testRun struct {
	*session
	testOptions
	format   string
	tester   suite.Tester
	reporter suite.Reporter
}

var errInterrupted = command.Failure(errors.New("the test was stopped, and the programs that it ran were ended"))

func (r testRun) testOne() error {
	ended := r.progress(1)
	if r.format == "text" {
		ended = func(result suite.Result) { r.Print(r.reporter.Line(result)) }
	}
	outcome, err := r.tester.Test(r.Ctx, shellWords(r.testOptions.command), "", ended)
	if err != nil {
		return errInterrupted
	}
	switch r.format {
	case "text":
		r.Print(r.reporter.Summary(outcome))
	case "gradescope":
		r.Print(r.reporter.Gradescope(outcome))
	}
	r.finish([]suite.Outcome{outcome})
	return nil
}

func (r testRun) testClass() error {
	names, err := suite.HandIns(r.each)
	if err != nil {
		return fmt.Errorf("--each %s: %w", filepath.Clean(r.each), command.WithoutPath(err))
	}
	outcomes := r.tester.TestEach(r.Ctx, r.each, names, r.jobs, r.progress(len(names)))
	if r.format == "text" {
		r.Print(r.reporter.Table(outcomes))
	}
	r.finish(outcomes)
	if word, found := suite.OutsideHandIns(slices.Concat(r.build, r.testOptions.command), r.each, names); found {
		path, _ := filepath.Abs(word) // it was just found there
		r.Note(text.Safe(word + " is in no hand-in, and commands run in each one's folder. " +
			"For the one that is here, give its full path: " + path))
	}
	if len(outcomes) < len(names) {
		return errInterrupted
	}
	return nil
}

// progress counts the cases of some programs as they end.
func (r testRun) progress(programs int) func(suite.Result) {
	var ended atomic.Int64
	total := text.Count(programs*len(r.tester.Cases), "case")
	return func(suite.Result) { r.Progress(fmt.Sprintf("Tested %s of %s", text.Number(ended.Add(1)), total)) }
}

// finish prints the formats that are the same for one program and for many, and sets the exit code.
func (r testRun) finish(outcomes []suite.Outcome) {
	if r.format == "csv" {
		r.Print(r.reporter.CSV(outcomes))
	}
	for _, outcome := range outcomes {
		if r.format == "json" {
			r.Print(suite.JSON(outcome))
		}
		if !outcome.Passed() {
			r.Exit = exitFailed
		}
	}
}
