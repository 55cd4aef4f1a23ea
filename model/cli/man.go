package cli

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"

	"boardwalk/model/internal/command"
	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/userfile"
	"boardwalk/solver/text"
)

// manCommand is hidden, because the packages come with its pages.
func manCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "man FOLDER",
		Short:   "Write a man page for each command",
		Example: examples("boardwalk man man/man1"),
		Hidden:  true,
		Args: func(command *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("man needs one folder; try %s", strings.TrimSpace(command.Example))
			}
			return nil
		},
		RunE: func(man *cobra.Command, args []string) error {
			if err := writeManPages(man.Root(), flags.Unescape(args[0])); err != nil {
				return command.Failure(fmt.Errorf("the man pages were not saved: %s", text.Safe(err.Error())))
			}
			return nil
		},
	}
}

// writeManPages writes the page of a command, and those of the commands below it.
func writeManPages(command *cobra.Command, folder string) error {
	page, err := manPage(command)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	name := strings.ReplaceAll(command.CommandPath(), " ", "-") + ".1"
	if err := userfile.Write(filepath.Join(folder, name), page, userfile.Replace); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	for _, below := range listedCommands(command) {
		if err := writeManPages(below, folder); err != nil {
			return err
		}
	}
	return nil
}

// runInEntry matches the bold name of a flag or a command, which the generator runs into its text with a tab.
var runInEntry = text.Pattern(`(?m)^(\\fB.*)\n\t`)

// manPage rewords the command for Cobra's generator, which reads Markdown, and so spoils it for --help.
func manPage(command *cobra.Command) ([]byte, error) {
	command.DisableAutoGenTag = true
	command.Long = manDescription(command)
	command.InitDefaultHelpFlag()
	command.InitDefaultVersionFlag()
	command.LocalFlags().VisitAll(func(f *pflag.Flag) {
		// The generator writes a flag's default where the help has the name of its value.
		f.DefValue, _ = pflag.UnquoteUsage(f)
	})

	var page bytes.Buffer
	header := &doc.GenManHeader{Source: "boardwalk", Manual: "boardwalk manual"}
	if err := doc.GenMan(command, header, &page); err != nil {
		return nil, err
	}
	roff := bytes.ReplaceAll(page.Bytes(), []byte("[=]"), nil) // a switch has no value to name
	return runInEntry().ReplaceAll(roff, []byte(".TP\n$1\n")), nil
}

func manDescription(command *cobra.Command) string {
	var description strings.Builder
	switch {
	case command.Long != "":
		description.WriteString(command.Long)
	case command.Parent() == command.Root():
		description.WriteString(command.Short + ".")
	default:
		description.WriteString(command.Parent().Short + ".\n\n" + command.Short + ".")
	}
	if command.HasAvailableSubCommands() {
		description.WriteString("\n\n# COMMANDS")
	}
	for _, below := range listedCommands(command) {
		fmt.Fprintf(&description, "\n\n**%s**\n\t%s", below.Use, below.Short)
	}
	return description.String()
}

func listedCommands(parent *cobra.Command) []*cobra.Command {
	var listed []*cobra.Command
	for _, command := range parent.Commands() {
		if command.IsAvailableCommand() {
			listed = append(listed, command)
		}
	}
	return listed
}
