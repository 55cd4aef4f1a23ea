//go:build unix

package cli

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"boardwalk/model/internal/command"
)

func TestBothHandoutsInTheApp(t *testing.T) {
	tm := openApp(t).shows("m[04752613] = #1 Unique Solution", "Solutions 92")
	tm.press("s5"+enter).shows("Solutions 10", "Unique 2").press(right).shows("m[03142] = #1 Mirrored + Rotated 270")
	tm.press("u" + right).shows("m[14203] = #2 Unique Solution")
	tm.press("s14" + enter).shows("m[0,2,4,6,11,9,12,3,13,8,1,5,7,10] = #1 Unique Solution")
	tm.press("2b").shows("a path of 14 moves after expanding 5,960")
	tm.press("d").shows("a path of 57,704 moves after expanding 69,188").press(end).shows("Solved.")
	tm.press("i123456870"+enter+"b").shows("No solution", "181,440", "Parity")
	tm.press("q").restored(0)
}

func TestBothHandoutsInTheLineMenus(t *testing.T) {
	tm := openApp(t, "menu", "queens").
		shows("Enter your Choice:").
		press("s" + enter).
		shows("Enter Size of checker board:")
	tm.press("5" + enter + "u" + enter).
		shows("m[42031] = #1 Mirrored + Rotated 180 10 solutions found.").
		press("\x04").
		restored(0)
	tm = openApp(t, "menu", "slider").
		shows("4. Exit").
		press("hard" + enter + "2" + enter).
		shows("found?: 31 2. How many nodes were expanded?: 181438")
	tm.press("4" + enter).restored(0)
}

func TestTheTerminalIsRestored(t *testing.T) {
	openApp(t, "queens", "32").shows("Searching").press("\x03").restored(0)
	for _, signal := range []os.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT} {
		tm := openApp(t, "queens", "32").shows("Searching")
		tm.must(tm.command.Process.Signal(signal))
		tm.restored(0)
	}
}

func TestAPanicInASearchIsShownOnARestoredTerminal(t *testing.T) {
	command := exec.Command(os.Args[0], "queens", "--algorithm", "permutation")
	command.Env = []string{crashVariable + "=1"}
	tm := openTerminal(t, command)
	tm.restored(exitFailed)
	tm.await("the cause, after the app has closed", func() bool {
		return bytes.Contains(
			tm.raw[max(0, bytes.LastIndex(tm.raw, []byte("\x1b[?1049l"))):],
			[]byte("a planted fault"),
		)
	})
}

func TestItAsksTheTerminalNothingAndKeepsKeysTypedAhead(t *testing.T) {
	tm := openApp(t).press("2").shows("Searches")
	tm.await("no query", func() bool { return !bytes.Contains(tm.raw, []byte("\x1b]11;?")) })
}

func TestAClosedPipeEndsAListingQuietly(t *testing.T) {
	var stderr strings.Builder
	command := exec.Command(binary, "solve", "queens", "20")
	command.Stderr = &stderr
	pipe, err := command.StdoutPipe()
	if err != nil || command.Start() != nil {
		t.Fatal("it did not start", err)
	}
	line, _ := bufio.NewReader(pipe).ReadString('\n')
	_ = pipe.Close()
	if err := command.Wait(); err != nil || stderr.Len() > 0 || !strings.HasPrefix(line, "*|0|") {
		t.Errorf("%v after %q: %s", err, line, stderr.String())
	}
}

func BenchmarkFirstFrame(b *testing.B) {
	for b.Loop() {
		openApp(b).shows("m[04752613]").close()
	}
}

func BenchmarkListingInTheApp(b *testing.B) {
	againstBaseline(b, 14, func() {
		openApp(b, "queens", "14").shows("Backtracks 27,358,552").close()
	})
}

// BenchmarkMemory reports the most memory that the real program holds.
func BenchmarkMemory(b *testing.B) {
	for name, c := range map[string]struct{ args, until string }{
		"queens14": {"queens 14", "Backtracks 27,358,552"},
		"seek":     {"queens 14 --mode trace --at 100000000", "step 100,000,000"},
		"seekBFS":  {"slider 123456870 --algorithm bfs --mode trace --at 9999999", "Nothing is left"},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				tm := openApp(b, strings.Fields(c.args)...).shows(c.until)
				tm.press("q").restored(0)
				b.ReportMetric(float64(tm.command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024, "MiB")
			}
		})
	}
}

func TestSuspendAndResume(t *testing.T) {
	shell := exec.Command("sh", "-i")
	shell.Env = []string{"PS1=ready$ "}
	tm := openTerminal(t, shell).
		shows("ready$").
		press(binary + enter).
		shows("m[04752613]").
		press("\x1a").
		shows("ready$")
	tm.await(
		"the main screen",
		func() bool { return !tm.emulator.IsAltScreen() && strings.Count(tm.emulator.String(), "ready$") == 2 },
	)
	tm.press("fg" + enter).
		shows("m[04752613]").
		press(right).
		shows("m[05726314]").
		press("q").
		shows("boardwalk queens 8 --at 2")
}

func TestThePrintedCommandReopensTheSameScreen(t *testing.T) {
	for keys, want := range map[string]string{
		"\tg21" + enter:                    "step 21 of 17,776",
		"2hd" + "\tg9" + enter + "z":       "step 9 of",
		"3i-a b'" + enter + "g5" + enter:   "permutation 5 of 120",
		"4i-1 2 3 4 1 2 3 6" + enter + "u": "Unique arrangements",
	} {
		tm := openApp(t).shows("m[04752613]").press(keys).shows(want).press("q").shows("To come back")
		tm.restored(0)
		_, line, _ := bytes.Cut(tm.raw, []byte("\n  boardwalk "))
		line, _, _ = bytes.Cut(line, []byte("\r"))
		openTerminal(t, exec.Command("sh", "-c", "exec "+binary+" "+string(line))).shows(want)
	}
}

func TestEachLimitIsRefusedUnderAMemoryCap(t *testing.T) {
	huge := writeFile(t, "huge.txt", "1")
	if err := os.Truncate(huge, command.LargestFile+1); err != nil {
		t.Fatal(err)
	}
	for line, limit := range map[string]string{
		"solve queens 33":                               "1 to 32",
		"count queens 99999999999":                      "1 to 32",
		"solve queens 10001 --algorithm min-conflicts":  "10,000",
		"solve queens 10000001 --algorithm swap-repair": "10,000,000",
		"solve slider random --size 17x17":              "2 to 16",
		"solve slider random --size 99999x99999":        "2 to 16",
		"solve permute " + strings.Repeat("a", 65):      "64",
		"solve cube 1,2,3,4,5,6,7,1000000000000001":     "10^15",
		"solve slider --file " + huge:                   "256 MiB",
		"solve slider --file /dev/zero":                 "not text",
		"check queens 17 " + huge:                       "from 1 to 16",
	} {
		command := exec.Command("sh", "-c", "ulimit -d 150000; exec "+binary+" "+line)
		if out, _ := command.CombinedOutput(); command.ProcessState.ExitCode() != exitBadInput ||
			!strings.Contains(string(out), limit) {
			t.Errorf("%s: %v: %.300s", line, command.ProcessState, out)
		}
	}
}

func TestAComparisonReportsTheSearchWhoseTurnItIs(t *testing.T) {
	openApp(t, "compare", "slider", "15,14,13,12,11,10,9,8,7,6,5,4,3,1,2,0", "--algorithm", "bfs,bidirectional").
		shows("Bidirectional: ")
}
