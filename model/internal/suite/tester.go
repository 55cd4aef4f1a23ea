package suite

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"boardwalk/model/internal/program"
	"boardwalk/solver/mark"
	"boardwalk/solver/text"
)

// leastBuildTime is how long a build may take, unless a case may take longer.
const leastBuildTime = 2 * time.Minute

// Tester tests programs on one suite. It may test several at once, if its functions allow that.
type Tester struct {
	Suite
	Command Template
	Build   []string // a command to run first; may be nil
	Timeout time.Duration

	Decode func(raw []byte) (string, error)
	// Mark marks an output for the case of an index, and words a right answer if it did not pass.
	Mark   func(index int, output string) (report mark.Report, answer string)
	Remark func(Results) string // returns "" if it has none
}

// Test builds the program in a folder and runs it on each case, of which it tells as each ends.
// The error is the context's.
func (t Tester) Test(ctx context.Context, name, folder string, ended func(Result)) (Outcome, error) {
	outcome := Outcome{Program: name}
	broken, built := t.build(ctx, folder)
	for i, each := range t.Cases {
		result := broken
		if built {
			result = t.try(ctx, i, folder)
		}
		if ctx.Err() != nil {
			return Outcome{}, ctx.Err()
		}
		result.Case = each
		outcome.Results = append(outcome.Results, result)
		ended(result)
	}
	t.explain(&outcome)
	return outcome, nil
}

// build returns the result that every case gets, if the program cannot be built.
func (t Tester) build(ctx context.Context, folder string) (broken Result, built bool) {
	if t.Build == nil {
		return Result{}, true
	}
	timeout := max(t.Timeout, leastBuildTime)
	run, err := program.Run(ctx, program.Command{Args: t.Build, Dir: folder, Timeout: timeout})
	messages := run.Errors
	if len(messages) == 0 { // some compilers write theirs to standard output
		messages = run.Output
	}
	broken.errors = t.lastLines(messages)
	switch {
	case err != nil:
		broken.Report = reportOf(Crash, "the build failed: "+err.Error())
	case run.Ending == program.Finished:
		return Result{}, true
	case run.Ending == program.TimedOut:
		broken.Report = reportOf(Timeout, "the build was still running after "+text.Duration(timeout))
	default:
		first, _ := t.namedErrors(messages)
		broken.Report = reportOf(Crash, withError("the build failed, with "+run.Status, first))
	}
	return broken, false
}

func reportOf(verdict mark.Verdict, fault string) mark.Report {
	report := mark.Unread(fault)
	report.Verdict = verdict
	return report
}

// try runs the program on one case.
func (t Tester) try(ctx context.Context, index int, folder string) (r Result) {
	spelling := t.Cases[index].Spelling
	var file string
	if t.Command.needsFile() {
		var err error
		if file, err = writeCase(spelling); err != nil {
			return Result{Report: mark.Unread("the case could not be written to a file: " + err.Error())}
		}
		defer func() { _ = os.Remove(file) }() // the program may have done so
	}
	args, stdin := t.Command.fill(spelling, file)
	run, err := program.Run(ctx, program.Command{Args: args, Dir: folder, Stdin: stdin, Timeout: t.Timeout})
	if err != nil {
		return Result{Report: reportOf(Crash, err.Error())}
	}
	r.ran, r.stdin = t.Command.fill(spelling, filePlaceholder) // the file is gone when the report is read
	r.digest = sha256.Sum256(run.Output)
	r.flooded = run.Ending == program.TooMuchOutput
	output, isText := t.decode(run.Output)
	if !r.flooded {
		output = withPromptsApart(output, stdin)
	}
	r.Report, r.Answer = t.judge(index, run, output, isText)
	if !r.Passed() {
		r.output = excerpt(output, r.Faults[0])
		r.errors = t.lastLines(run.Errors)
	}
	return r
}

// writeCase gives each run a file of its own, so that no program can spoil another's.
func writeCase(s Spelling) (path string, err error) {
	file, err := os.CreateTemp("", "case-*.txt")
	if err != nil {
		return "", err
	}
	_, err = file.WriteString(cmp.Or(s.File, s.Input) + "\n")
	return file.Name(), errors.Join(err, file.Close())
}

func (t Tester) judge(index int, run program.Result, output string, isText bool) (report mark.Report, answer string) {
	switch run.Ending {
	case program.TimedOut:
		return reportOf(Timeout, fmt.Sprintf("it was still running after %s, and was ended", t.Timeout)), ""
	case program.TooMuchOutput:
		fault := fmt.Sprintf("it printed more than the limit of %s, and was ended", text.Bytes(program.OutputLimit))
		return reportOf(mark.Fail, fault), ""
	}
	report, answer = t.markOutput(index, output, isText)
	switch {
	case run.Ending == program.Finished:
		return report, answer
	case run.Code == 1 && len(run.Errors) == 0 && report.Verdict == mark.Pass: // as after "No solution"
		report.Notes = append(report.Notes, "it ended with "+run.Status)
		return report, answer
	}
	_, last := t.namedErrors(run.Errors)
	crash := reportOf(Crash, withError("it ended with "+run.Status, last))
	if report.Verdict == mark.Pass {
		crash.Notes = []string{"the answer that it printed before that is right"}
	}
	return crash, answer
}

func (t Tester) markOutput(index int, output string, isText bool) (report mark.Report, answer string) {
	switch {
	case strings.TrimSpace(output) == "":
		return mark.Unread(`it printed nothing; where there is no answer, print "No solution"`), ""
	case !isText:
		return mark.Unread("its output is not text; if it is not in UTF-8, name its --encoding"), ""
	}
	return t.Mark(index, output)
}

// decode returns what is not text as it is, since it can still be shown.
func (t Tester) decode(raw []byte) (decoded string, isText bool) {
	decoded, err := t.Decode(raw)
	if err != nil {
		return string(raw), false
	}
	return decoded, true
}

func (t Tester) lastLines(raw []byte) []string {
	decoded, _ := t.decode(raw)
	return lastLines(decoded)
}

func (t Tester) namedErrors(raw []byte) (first, last string) {
	decoded, _ := t.decode(raw)
	return namedErrors(decoded)
}
