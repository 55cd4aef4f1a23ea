package cli

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// peakMebibytes is the most memory that a running program has held. The figure that
// the system gives at its exit would count this test's own process too.
func peakMebibytes(t *testing.T, command *exec.Cmd) int {
	t.Helper()
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", command.Process.Pid))
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes int
	if _, err := fmt.Sscan(peak, &kibibytes); err != nil {
		t.Fatalf("no peak in %q", status)
	}
	return kibibytes >> 10
}

func TestTwoTreesShareTheMemoryLimit(t *testing.T) {
	tm := openApp(t, strings.Fields("queens 14 --mode tree --versus permutation --memory 50MiB")...)
	tm.shows("out of memory")
	if peak := peakMebibytes(t, tm.command); peak > 50*5/4+100 {
		t.Errorf("it took %d MiB", peak)
	}
}

func TestAPrintedTreeStaysNearTheMemoryLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("a long sweep")
	}
	const line = "tree slider random --size 16x16 --seed 5 --algorithm astar --memory 100MiB"
	command := exec.CommandContext(t.Context(), binary, strings.Fields(line)...)
	out, err := command.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	// Printing so much makes more garbage than the limit, and the program then waits for the rest to be read.
	if _, err := io.CopyN(io.Discard, out, 40<<20); err != nil {
		t.Fatal(err)
	}
	if peak := peakMebibytes(t, command); peak > 135 {
		t.Errorf("it took %d MiB", peak)
	}
	_, _ = command.Process.Kill(), command.Wait()
}

func TestTheDefaultMemoryShrinksToFitUlimit(t *testing.T) {
	const search = " solve slider 0,12,9,13,15,11,10,14,3,7,5,6,4,8,2,1 --algorithm bfs"
	for _, limit := range []string{"-v 1500000", "-d 250000"} {
		command := exec.Command("sh", "-c", "ulimit "+limit+"; exec "+binary+search)
		out, _ := command.CombinedOutput()
		if command.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), "Limit reached") {
			t.Errorf("under ulimit %s: %v: %.300s", limit, command.ProcessState, out)
		}
	}
}

// The runtime's first threads race for what the limit leaves, so one start proves little.
func TestEveryStartFitsUlimit(t *testing.T) {
	for range 30 {
		out, err := exec.Command("sh", "-c", "ulimit -v 1500000; exec "+binary+" --version").CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %.300s", err, out)
		}
	}
}
