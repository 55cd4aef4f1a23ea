package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"boardwalk/model/internal/flags"
	"boardwalk/solver/text"
)

// examples sets out command lines as the help shows them.
func examples(lines ...string) string { return "  " + strings.Join(lines, "\n  ") }

// finishHelp completes the help, once the root has all its commands and its output.
func finishHelp(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "help":
			command.Example = examples("boardwalk help solve slider")
			command.Args = refuseUnknownTopic
		case "completion":
			command.Example = examples(
				"boardwalk completion bash > boardwalk.bash",
				"boardwalk completion zsh > _boardwalk",
				"boardwalk completion fish > boardwalk.fish",
				"boardwalk completion powershell > boardwalk.ps1")
			refuseUnknownShell(command)
		}
		shareExamples(command)
	}

	printUsage := root.UsageFunc()
	root.SetUsageFunc(func(command *cobra.Command) error {
		command.Flags().VisitAll(func(f *pflag.Flag) { f.Value = bareValue{f.Value} })
		return printUsage(command)
	})
}

// refuseUnknownTopic fails where Cobra would print the help of the words that it knows, and succeed.
func refuseUnknownTopic(help *cobra.Command, args []string) error {
	topic, rest, err := help.Root().Find(args)
	switch {
	case err != nil || len(rest) == 0:
		return err
	case topic == help.Root():
		return refuseUnknownCommand(topic, rest)
	}
	word := text.Quote(flags.Unescape(rest[0]))
	return fmt.Errorf("%s has no help on %s; try %s --help", topic.Name(), word, topic.CommandPath())
}

// refuseUnknownShell makes completion fail on a word that is no shell. Alone, it still prints its help.
func refuseUnknownShell(completion *cobra.Command) {
	completion.Args = cobra.ArbitraryArgs
	completion.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) == 0 {
			return completion.Help()
		}
		var shells []string
		for _, shell := range completion.Commands() {
			shells = append(shells, shell.Name())
		}
		word := text.Quote(flags.Unescape(args[0]))
		return fmt.Errorf("completion has no shell %s; use %s", word, text.List(shells, "or"))
	}
}

// bareValue hides a switch's method IsBoolFlag, for which pflag would write [=true|false] after its name.
type bareValue struct{ pflag.Value }

// shareExamples gives each command of a group those of the group's examples that run it.
func shareExamples(group *cobra.Command) {
	for _, command := range group.Commands() {
		var own []string
		for _, line := range exampleLines(group) {
			if strings.HasPrefix(line+" ", command.CommandPath()+" ") {
				own = append(own, line)
			}
		}
		if len(own) > 0 {
			command.Example = examples(own...)
		}
	}
}

func exampleLines(command *cobra.Command) []string {
	var lines []string
	for line := range strings.Lines(command.Example) {
		lines = append(lines, strings.TrimSpace(line))
	}
	return lines
}
