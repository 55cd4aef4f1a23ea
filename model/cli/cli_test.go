package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"boardwalk/solver/text"
)

type outcome struct {
	stdout, stderr string
	exit           int
}

func runWith(stdin string, args ...string) outcome {
	var stdout, stderr strings.Builder
	exit := Run(args, strings.NewReader(stdin), &stdout, &stderr)
	return outcome{stdout.String(), stderr.String(), exit}
}

// output runs a command line that must succeed. Its words are split at spaces.
func output(t testing.TB, line string) string {
	t.Helper()
	result := runWith("", strings.Fields(line)...)
	if result.exit != 0 {
		t.Fatalf("%s: exit %d: %s", line, result.exit, result.stderr)
	}
	return result.stdout
}

func contains(t testing.TB, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
}

// expect checks that each command line prints its text.
func expect(t *testing.T, wanted map[string]string) {
	t.Helper()
	for line, want := range wanted {
		if got := output(t, line); !strings.Contains(got, want) {
			t.Errorf("%s: no %q in:\n%s", line, want, got)
		}
	}
}

// refuses checks that each command line is bad input, and says why.
func refuses(t *testing.T, reasons map[string]string) {
	t.Helper()
	for line, want := range reasons {
		got := runWith("", strings.Fields(line)...)
		if got.exit != exitBadInput || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: exit %d, no %q in: %s", line, got.exit, want, got.stderr)
		}
	}
}

func objects[T any](t testing.TB, lines string) []T {
	t.Helper()
	var list []T
	for line := range strings.Lines(lines) {
		var object T
		if err := json.Unmarshal([]byte(line), &object); err != nil {
			t.Fatalf("%v in %s", err, line)
		}
		list = append(list, object)
	}
	return list
}

func writeFile(t testing.TB, name, contents string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(contents), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestWithoutATerminalItNamesTheCommands(t *testing.T) {
	contains(t, runWith("").stderr, "needs a terminal", "boardwalk solve queens 8", "boardwalk menu queens")
}

func TestHelpVersionAndCompletion(t *testing.T) {
	expect(t, map[string]string{
		"--help":                                "solve",
		"--version":                             "boardwalk version",
		"completion bash":                       "bash completion",
		"__complete solve slider --algorithm b": "bfs",
	})
}

func TestBadCommandLines(t *testing.T) {
	refuses(t, map[string]string{
		"sovle":                        "did you mean solve",
		"solve":                        "needs a puzzle",
		"solve chess 8":                `no puzzle "chess"`,
		"solve queens":                 "input is missing",
		"solve queens 8 --frob":        "unknown flag",
		"solve queens 8 --algorithm x": "use backtracking",
		"queens --mode x":              "use solve",
		"solve queens 8 --limit 0":     "too small",
		"solve queens 8 --at 93":       "92 solutions",
		"solve queens 8 --memory lots": "200MiB",
	})
}

func TestEscapesInArgumentsNeverReachTheTerminal(t *testing.T) {
	for _, args := range [][]string{
		{"\x1b[2J"}, {"solve", "queens", "\x1b[2J"}, {"solve", "slider", "--file", "\x1b[2J"}, {"--\x1b[2J"},
	} {
		if got := runWith("", args...); got.exit != exitBadInput || strings.Contains(got.stderr+got.stdout, "\x1b") {
			t.Errorf("%q: %+v", args, got)
		}
	}
}

// FuzzFlags gives every flag any value. Without a terminal the app only reads its arguments.
func FuzzFlags(f *testing.F) {
	f.Add("200MiB")
	f.Add("-1")
	f.Add("bfs,\x1b")
	f.Fuzz(func(t *testing.T, value string) {
		for _, start := range []string{
			"queens --memory",
			"queens --fixed",
			"queens --algorithm",
			"queens --kernel",
			"queens --at",
			"queens --seed",
			"queens --mode",
			"slider --goal",
			"slider --size",
			"slider --order",
			"slider --heuristic",
			"slider --threads",
			"slider --",
			"cube --",
			"permute --",
		} {
			got := runWith("", append(strings.Fields(start), value)...)
			if got.exit != exitBadInput || strings.ContainsFunc(strings.ReplaceAll(got.stderr, "\n", ""), text.Unsafe) {
				t.Errorf("%s %q: %+v", start, value, got)
			}
		}
	})
}

func TestARefusedSizeNamesTheCommandsOwnRange(t *testing.T) {
	refuses(t, map[string]string{
		"check queens 33 -":                             "from 1 to 16, such as 8; the solutions",
		"check queens 17 -":                             "from 1 to 16,",
		"check queens x -":                              "from 1 to 16,",
		"check queens 1001 - --one":                     "from 1 to 1,000,",
		"check queens 0 - --algorithm min-conflicts":    "from 1 to 1,000,",
		"queens 0 --algorithm min-conflicts":            "from 1 to 32,",
		"queens 33 --algorithm min-conflicts":           "use boardwalk solve queens",
		"figure queens 99999 --algorithm min-conflicts": "from 1 to 32,",
		"solve queens 0 --algorithm min-conflicts":      "from 1 to 10,000,",
	})
	answer := output(t, "solve queens 40 --algorithm min-conflicts --seed 1")
	if got := marked(t, "queens 40 --one", answer); got.Verdict != "pass" {
		t.Errorf("one solution of size 40: %v", got)
	}
}
