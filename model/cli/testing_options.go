package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"boardwalk/model/internal/cmdline"
	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/program"
)

const usualTimeout = 10 * time.Second

// testOptions are what test is told, beside the puzzle's own flags.
type testOptions struct {
	command, build     []string
	input              string // the one case to try; "" for a suite
	cases, stdin, each string
	timeout            time.Duration
	jobs, points       int
}

func (o *testOptions) flags() []flags.Flag {
	const mostJobs, mostPoints = 1024, 1_000_000
	return []flags.Flag{
		flags.Text("cases", "FILE", "your own cases: one on each line, or a folder with one in each file", &o.cases),
		flags.Text("stdin", "TEXT", `what to type into the program, such as 's\n{input}\nd\nq\n'`, &o.stdin),
		flags.Parsed("timeout", "TIME", "how long one case may take (default 10s)", program.ParseTimeout, &o.timeout),
		flags.Text("each", "FOLDER", "test the program in each subfolder", &o.each),
		{Name: "build", Value: "COMMAND", Usage: "a command to run first, such as 'make all'", Read: o.readBuild},
		flags.Number("jobs", "N", "with --each, how many programs run at once (default: one for each core)",
			1, mostJobs, func(n int64) { o.jobs = int(n) }),
		flags.Number("points", "P", "the points for passing every case (default: one for each)",
			1, mostPoints, func(n int64) { o.points = int(n) }),
	}
}

func (o *testOptions) readBuild(typed string) (err error) {
	const example = `--build 'g++ -o main main.cpp', or for a shell --build "sh -c 'g++ -o main *.cpp'"`
	o.build, err = cmdline.Split(typed)
	if err != nil || len(o.build) == 0 {
		return errors.New("give one command, which no shell will read, such as " + example)
	}
	return nil
}

// check refuses flags that do not go together, and a program whose absence is not a student's fault.
func (o *testOptions) check(format string) error {
	switch {
	case o.input != "" && o.cases != "":
		return errors.New("give one case or --cases, not both")
	case o.each != "" && format == "gradescope":
		return errors.New("--format gradescope is for one program; with --each, use --format csv")
	}
	isInstalled := func(name string) bool { return filepath.Base(name) == name }
	if o.build != nil && isInstalled(o.build[0]) {
		if err := program.Find(o.build[0]); err != nil {
			return fmt.Errorf("--build: %w", err)
		}
	}
	isHandedIn := o.each != "" || o.build != nil || format == "gradescope"
	if isInstalled(o.command[0]) || !isHandedIn {
		return program.Find(o.command[0])
	}
	return nil
}
