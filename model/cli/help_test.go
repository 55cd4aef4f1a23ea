//go:build unix

package cli

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"boardwalk/model/internal/cmdline"
	"boardwalk/model/internal/puzzles"
)

// everyCommand lists the root and all the commands below it.
func everyCommand() []*cobra.Command {
	root := newSession(nil, io.Discard, io.Discard).commands()
	finishHelp(root)
	commands := []*cobra.Command{root}
	for i := 0; i < len(commands); i++ {
		commands = append(commands, commands[i].Commands()...)
	}
	return commands
}

func helpOf(t *testing.T, command *cobra.Command) string {
	t.Helper()
	return output(t, strings.TrimPrefix(command.CommandPath(), "boardwalk")+" --help")
}

func TestEveryCommandHasAnExample(t *testing.T) {
	for _, command := range everyCommand() {
		path := command.CommandPath()
		if strings.Contains(helpOf(t, command), "Examples:\n  "+path) {
			continue
		}
		where := "in the Example of its cobra.Command"
		if command.HasParent() && command.Parent().HasParent() {
			where = "among the Examples of the puzzle's task"
		}
		t.Errorf("%s --help shows no example: add a quick line that starts with %q %s", path, path, where)
	}
}

func TestEveryExampleRuns(t *testing.T) {
	if testing.Short() {
		t.Skip("a long sweep")
	}
	for _, command := range everyCommand() {
		if command.HasParent() && command.HasSubCommands() && allShared(command) {
			continue
		}
		t.Run(command.CommandPath(), func(t *testing.T) {
			folder := exampleFolder(t, command)
			for _, line := range exampleLines(command) {
				runExample(t, folder, line)
			}
		})
	}
}

// allShared reports whether each of a group's examples is also one of a command in it.
func allShared(group *cobra.Command) bool {
	shared := 0
	for _, command := range group.Commands() {
		shared += len(exampleLines(command))
	}
	return shared == len(exampleLines(group))
}

// exampleFolder holds the files that a command's examples read: right answers to its puzzle's usual input.
func exampleFolder(t *testing.T, command *cobra.Command) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.Mkdir(filepath.Join(folder, "handins"), 0o700); err != nil {
		t.Fatal(err)
	}
	if command.HasParent() && command.Parent().Name() == "test" {
		program := "#!/bin/sh\nexec boardwalk solve " + command.Name() + ` -- "$1"` + "\n"
		if command.Name() == "slider" { // whose counts of nodes take long to explain
			program = "#!/bin/sh\nboardwalk solve slider $1 | grep -e '^Moves' -e 'No solution'\n"
		}
		if err := os.WriteFile(filepath.Join(folder, "program"), []byte(program), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	for _, p := range puzzles.All {
		if command.CommandPath() != "boardwalk check "+p.Name {
			continue
		}
		answer := output(t, "solve "+p.Name+" "+p.Example)
		for _, name := range []string{"answer.txt", "handins/first.txt"} {
			if err := os.WriteFile(filepath.Join(folder, name), []byte(answer), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
	return folder
}

// runExample runs a line in a shell, up to any pipe into another program.
func runExample(t *testing.T, folder, line string) {
	t.Helper()
	own, _, _ := strings.Cut(line, " | ")
	script := "cd " + cmdline.Quote(folder) + " && exec " + own
	var stderr strings.Builder
	command := shell(script)
	command.Stderr = &stderr
	stdout, err := command.Output()
	switch {
	case strings.Contains(stderr.String(), withoutTerminal):
		tm := openTerminal(t, shell(script))
		tm.await("the app", func() bool { return tm.emulator.IsAltScreen() })
		tm.press("q").restored(0)
	case err != nil || strings.Contains(stderr.String(), "boardwalk:"):
		const advice = "mend the example, or have exampleFolder make the files that it reads"
		t.Errorf("%s: %v; %s\n%s%s", line, err, advice, stdout, &stderr)
	}
}

func TestTheHelpShowsASwitchByItsNameAlone(t *testing.T) {
	bareHelp := regexp.MustCompile(`--help +help for \w+\n`)
	for _, command := range everyCommand() {
		help := helpOf(t, command)
		if strings.Contains(help, "[=") || !bareHelp.MatchString(help) {
			t.Errorf("a switch has more than its name in:\n%s", help)
		}
	}
}

func TestASwitchStillTakesAValue(t *testing.T) {
	expect(t, map[string]string{
		"count permute abbc --json=true": `"total":12`,
		"solve queens 4 --json=false":    output(t, "solve queens 4"),
	})
}

func TestTheHelpOffersOnlyTheModesThatAPuzzleHas(t *testing.T) {
	help := output(t, "permute --help")
	if !strings.Contains(help, "solve, trace or tree\n") || strings.Contains(help, "--answered") {
		t.Errorf("the help is\n%s", help)
	}
}

func TestAnUnknownWordIsBadInput(t *testing.T) {
	for _, line := range []string{
		"", "completion", "completion bash", "help", "help solve", "help solve slider", "solve", "count", "trace",
		"tree", "compare", "figure", "check", "test", "menu", "menu queens",
		"worksheet", "present", "queens", "slider", "cube",
	} {
		got := runWith("", append(strings.Fields(line), "tcsh")...)
		if got.exit != 2 || got.stdout != "" || !strings.Contains(got.stderr, "tcsh") {
			t.Errorf("%s tcsh: %+v", line, got)
		}
	}
}
