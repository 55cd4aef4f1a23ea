//go:build unix

package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

func TestEachManPageHasItsCommandsFlagsAndExamples(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "man1")
	if got := runWith("", "man", folder); got.exit != 0 {
		t.Fatal(got.stderr)
	}
	withoutRoff := strings.NewReplacer(`\fB`, "", `\fP`, "", `\&`, "", `\-`, "-", `\\`, `\`)
	for _, command := range everyCommand() {
		if !command.IsAvailableCommand() {
			continue
		}
		roff, err := os.ReadFile(filepath.Join(folder, strings.ReplaceAll(command.CommandPath(), " ", "-")+".1"))
		if err != nil {
			t.Fatal(err)
		}
		page := withoutRoff.Replace(string(roff))
		contains(t, page, command.Short, command.Example)
		command.LocalFlags().VisitAll(func(f *pflag.Flag) {
			if f.Hidden {
				return
			}
			heading := "--" + f.Name
			if f.Shorthand != "" {
				heading = "-" + f.Shorthand + ", " + heading
			}
			if f.Value.Type() != "bool" {
				heading += "=" + f.Value.Type()
			}
			contains(t, page, ".TP\n"+heading+"\n"+f.Usage)
		})
	}
}

func TestManSaysWhyItWroteNothing(t *testing.T) {
	refuses(t, map[string]string{"man": "needs one folder"})
	got := runWith("", "man", writeFile(t, "taken", ""))
	if got.exit != exitFailed || !strings.Contains(got.stderr, "not saved") {
		t.Errorf("exit %d: %s", got.exit, got.stderr)
	}
}
