// Package program runs a student's program: with no shell, within limits of time and output,
// and so that the processes it starts end with it. It is no sandbox.
package program

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"boardwalk/solver/text"
)

// OutputLimit is the most that one run may print, on both streams together.
const OutputLimit = 16 << 20

// pipeGrace is how long a process that outlives the program may hold its output open.
const pipeGrace = time.Second

// Command is one run of a program.
type Command struct {
	Args    []string // the program and its arguments
	Dir     string   // where it runs; "" for the current folder
	Stdin   string   // all of its input, which it need not read
	Timeout time.Duration
}

// Ending is the way in which a run ended.
type Ending int

// The endings.
const (
	Finished      Ending = iota // with exit code 0
	Crashed                     // with another code, or by a signal
	TimedOut                    // it was ended at the timeout
	TooMuchOutput               // it was ended at OutputLimit
)

// Result is what a run left. Its text is the program's own, so it must pass through text.Safe before it is shown.
type Result struct {
	Ending Ending
	Status string // such as "exit status 1" or "signal: segmentation fault"
	Code   int    // the exit code; -1 after a signal
	Output []byte
	Errors []byte // only the end of standard error
}

// Interruptible returns a context that Ctrl+C ends, as does a request to stop or the closing of the terminal.
// Run needs one, because those signals do not reach the program.
func Interruptible(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
}

// Run runs a program to its end. The error is the context's, or says why the program could not be started.
func Run(ctx context.Context, c Command) (Result, error) {
	limited, stop := context.WithTimeout(ctx, c.Timeout)
	defer stop()
	printed := &capture{full: stop}
	cmd := exec.CommandContext(limited, c.Args[0], c.Args[1:]...)
	cmd.Dir = c.Dir
	cmd.Stdin = strings.NewReader(c.Stdin)
	cmd.Stdout = writerFunc(printed.addOutput)
	cmd.Stderr = writerFunc(printed.addErrors)
	cmd.WaitDelay = pipeGrace

	processes, err := newTree()
	if err != nil {
		return Result{}, notStarted(c.Args[0], err)
	}
	defer processes.close()
	stopped := false
	cmd.Cancel = func() error {
		stopped = true
		processes.end(cmd.Process)
		return nil
	}
	if err = processes.start(cmd); err == nil {
		err = cmd.Wait()
		processes.end(cmd.Process) // whatever it left running
	}

	switch {
	case ctx.Err() != nil:
		return Result{}, ctx.Err()
	case cmd.ProcessState == nil:
		return Result{}, notStarted(c.Args[0], err)
	}
	state := cmd.ProcessState
	result := Result{Status: state.String(), Code: state.ExitCode(), Output: printed.output, Errors: printed.errors}
	switch {
	case printed.total > OutputLimit:
		result.Ending = TooMuchOutput
	case stopped:
		result.Ending = TimedOut
	case !state.Success():
		result.Ending = Crashed
	}
	return result, nil
}

// Find returns the error that Run would give in the current folder, if there is no such program.
func Find(name string) error {
	if _, err := exec.LookPath(name); err != nil {
		return notStarted(name, err)
	}
	return nil
}

func notStarted(program string, err error) error {
	name := text.Quote(program)
	if errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot) {
		const advice = "no shell is used, so give each word apart, and write a program in the folder as ./NAME"
		return fmt.Errorf("there is no program %s; %s", name, advice)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s could not be started: %w", name, err)
}
