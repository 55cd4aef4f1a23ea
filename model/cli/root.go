package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"boardwalk/model/internal/command"
	"boardwalk/model/internal/flags"
	"boardwalk/solver/text"
)

func (s *session) rootCommand() *cobra.Command {
	var titles []string
	for _, p := range s.puzzles {
		titles = append(titles, p.Title)
	}
	first := s.puzzles[0]
	root := s.appCommand(first)
	root.Use = "boardwalk"
	root.Short = "Teach search with " + inWords(len(s.puzzles)) + " puzzles, in the terminal"
	root.Long = "boardwalk teaches search with " + text.List(titles, "and") + ".\n" +
		"With no command it opens the app on " + first.Example + " " + first.Name + ", and takes the flags of " +
		first.Name + ".\nIn the app, l opens a course of lessons and decks, / the glossary, and ? the keys."
	root.Example = examples(
		"boardwalk queens 6 --mode trace",
		"boardwalk slider medium --mode play",
		"boardwalk count queens 12",
		"boardwalk solve slider 413726580")
	root.Version = version()
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.SuggestionsMinimumDistance = 2
	root.Args = refuseUnknownCommand
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return flags.Explain(err, command.CommandPath())
	})
	s.Reader.SeedFlag().AddToAll(root)
	root.AddCommand(manCommand())
	root.AddGroup(&cobra.Group{ID: "app", Title: "Open the app:"})
	for _, p := range s.puzzles {
		command := s.appCommand(p)
		command.Use = p.Name + " [" + p.Input + "]"
		command.Example = examples("boardwalk "+p.Name, exampleInApp(p))
		command.GroupID = "app"
		root.AddCommand(command)
	}
	return root
}

func refuseUnknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	advice := "boardwalk --help lists them"
	if near := root.SuggestionsFor(args[0]); len(near) > 0 {
		advice = "did you mean " + text.List(near, "or") + "?"
	}
	return fmt.Errorf("there is no command or puzzle %s; %s", text.Quote(flags.Unescape(args[0])), advice)
}

func (s *session) appCommand(p puzzle) *cobra.Command {
	run := func() error { return s.openApp(p) }
	app := s.command(p, command.Task{Run: run, Flags: s.placeFlags(p)})
	app.PreRun = func(*cobra.Command, []string) { s.Reader.ForApp = true }
	return app
}

// exampleInApp opens a puzzle's second mode, which is Trace if it has that.
func exampleInApp(p puzzle) string {
	mode := p.Modes[min(1, len(p.Modes)-1)]
	return fmt.Sprintf("boardwalk %s %s --mode %s --projector", p.Name, p.Example, mode)
}

// inWords spells out a small number.
func inWords(n int) string {
	if words := strings.Fields("no one two three four five six seven eight nine"); n < len(words) {
		return words[n]
	}
	return strconv.Itoa(n)
}
