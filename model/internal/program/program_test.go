package program

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// TestMain lets the test binary play the program, when its first argument is "play".
func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == "play" {
		play(os.Args[2], os.Args[3:])
		return
	}
	os.Exit(m.Run())
}

func play(part string, args []string) {
	switch part {
	case "echo":
		input, _ := io.ReadAll(os.Stdin)
		fmt.Print(args, string(input))
	case "crash":
		fmt.Fprint(os.Stderr, strings.Repeat("early ", errorsKept), "last words")
		os.Exit(3)
	case "flood":
		for line := strings.Repeat("y", 1<<16); ; {
			fmt.Println(line)
		}
	case "sleep":
		time.Sleep(time.Minute)
	case "parent", "leaver":
		child := exec.Command(os.Args[0], "play", "child", args[0])
		child.SysProcAttr = ownGroup()
		ready, _ := child.StdoutPipe()
		_ = child.Start()
		_, _ = ready.Read(make([]byte, 1))
		if part == "parent" {
			_ = child.Wait()
		}
	case "child": // holds a connection to the test, which therefore sees it end
		connection, err := net.Dial("tcp", args[0])
		if err == nil {
			fmt.Println("ready")
			_, _ = connection.Read(make([]byte, 1))
		}
	}
}

func playing(args ...string) Command {
	return Command{Args: append([]string{os.Args[0], "play"}, args...), Timeout: time.Minute}
}

func run(t *testing.T, c Command, want Ending) Result {
	t.Helper()
	result, err := Run(t.Context(), c)
	if err != nil || result.Ending != want {
		t.Fatalf("ending %d (%s), error %v; want ending %d", result.Ending, result.Status, err, want)
	}
	return result
}

func TestNoShellReadsTheArguments(t *testing.T) {
	c := playing("echo", "$HOME", "*", "a b;c")
	c.Stdin = "8\n"
	if got := string(run(t, c, Finished).Output); got != "[$HOME * a b;c]8\n" {
		t.Errorf("it printed %q", got)
	}
}

func TestACrashKeepsTheEndOfItsErrorsAndNeedNotReadItsInput(t *testing.T) {
	c := playing("crash")
	c.Stdin = strings.Repeat("unread\n", 1<<17)
	got := run(t, c, Crashed)
	keepsTheEnd := len(got.Errors) == errorsKept && strings.HasSuffix(string(got.Errors), "words")
	if got.Status != "exit status 3" || !keepsTheEnd {
		t.Errorf("%s, with %d bytes of errors", got.Status, len(got.Errors))
	}
}

func TestEndlessOutputStopsAtTheLimit(t *testing.T) {
	if got := len(run(t, playing("flood"), TooMuchOutput).Output); got != 16<<20 {
		t.Errorf("%d bytes were kept", got)
	}
}

func TestATimeoutEndsTheProgram(t *testing.T) {
	c := playing("sleep")
	c.Timeout = 200 * time.Millisecond
	run(t, c, TimedOut)
}

func TestAMissingProgramIsNamed(t *testing.T) {
	for _, name := range []string{"no-such-program", "./no-such-program"} {
		_, err := Run(t.Context(), Command{Args: []string{name}, Timeout: time.Minute})
		if err == nil || !strings.Contains(err.Error(), `"`+name+`"`) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAChildEndsWithTheProgram(t *testing.T) {
	for part, want := range map[string]error{"parent": context.Canceled, "leaver": nil} {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			t.Fatal(err)
		}
		ctx, interrupt := context.WithCancel(t.Context())
		ended := make(chan error)
		go func() {
			_, err := Run(ctx, playing(part, listener.Addr().String()))
			_ = listener.Close()
			ended <- err
		}()
		child, err := listener.Accept()
		if err != nil {
			t.Fatal(err)
		}
		if want != nil {
			interrupt()
		}
		if err := <-ended; !errors.Is(err, want) {
			t.Errorf("%s: the error is %v", part, err)
		}
		_ = child.SetDeadline(time.Now().Add(20 * time.Second))
		if _, err := child.Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("%s: the child still runs", part)
		}
		_ = child.Close()
		interrupt()
	}
}
