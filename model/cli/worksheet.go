package cli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/sheet"
	"boardwalk/solver/exercise"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

const topicExample = "--topic astar,local"

// worksheetOptions are the flags of worksheet.
type worksheetOptions struct {
	topics         []sheet.Topic
	format, output string
	key, seedGiven bool
}

func (s *session) worksheetCommand() *cobra.Command {
	var o worksheetOptions
	command := &cobra.Command{
		Use:   "worksheet",
		Short: "Write exercises and their key, different for each seed",
		Long: `Write exercises and their key, different for each seed.

Each topic sets two exercises of about ten minutes, with pictures, rules and room
to answer. With the same --seed and --topic, --key gives the worked answers and
the commands that show them in the app.`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				const format = "worksheet takes only flags, not %s; name topics as in %s"
				return fmt.Errorf(format, text.Quote(args[0]), topicExample)
			}
			return nil
		},
		Example: examples(
			"boardwalk worksheet --seed 7",
			"boardwalk worksheet --topic astar --seed 7 --output sheet.html",
			"boardwalk worksheet --topic astar --seed 7 --output key.html --key",
			"boardwalk worksheet --topic constraints,local --format latex",
		),
		RunE: func(c *cobra.Command, _ []string) error {
			o.seedGiven = c.Flags().Changed("seed")
			return s.writeWorksheet(o)
		},
	}
	var topics []sheet.Topic
	for _, p := range s.puzzles {
		topics = append(topics, p.tasks.Worksheet.Topics...)
	}
	topic := flags.List("topic", "one or more, with commas (default: a mixed sheet)", topics, o.choose)
	format := flags.Word("format", "what to write (default: by the output's name, or markdown)", &o.format,
		"markdown", "html", "latex")
	for _, flag := range []flags.Flag{
		withExample(topic, topicExample),
		withExample(format, "--format html"),
		flags.Text("output", "FILE", "the file to write (default: standard output)", &o.output),
		flags.Switch("key", "print the answers too", &o.key),
	} {
		flag.AddTo(command)
	}
	return command
}

// withExample ends a flag's refusal with a good use of it.
func withExample(flag flags.Flag, example string) flags.Flag {
	read := flag.Read
	flag.Read = func(typed string) error {
		if err := read(typed); err != nil {
			return fmt.Errorf("%w, as in %s", err, example)
		}
		return nil
	}
	return flag
}

// choose takes each topic once, since a second time would set the same exercises.
func (o *worksheetOptions) choose(topics []sheet.Topic) {
	for _, topic := range topics {
		if !slices.Contains(search.Names(o.topics), topic.Name) {
			o.topics = append(o.topics, topic)
		}
	}
}

// chosenFormat is --format, or else what the output's name stands for.
func (o worksheetOptions) chosenFormat() (string, error) {
	if o.format != "" {
		return o.format, nil
	}
	switch strings.ToLower(filepath.Ext(o.output)) {
	case "", ".md", ".markdown", ".txt":
		return "markdown", nil
	case ".html", ".htm":
		return "html", nil
	case ".tex":
		return "latex", nil
	case ".pdf":
		const advice = "write sheet.html and print it from a browser, or write sheet.tex and run pdflatex on it"
		return "", fmt.Errorf("--output: boardwalk writes no PDF; %s", advice)
	}
	const advice = "give a name such as sheet.md, sheet.html or sheet.tex, or give --format"
	return "", fmt.Errorf("--output: %s is not the name of a Markdown, HTML or LaTeX file; %s",
		text.Quote(o.output), advice)
}

func (s *session) writeWorksheet(o worksheetOptions) error {
	format, err := o.chosenFormat()
	if err != nil {
		return err
	}
	const what = "the worksheet"
	if o.topics == nil && format == "markdown" { // released in this very form
		return s.writeOutput(o.output, what, plain.Worksheet(exercise.New(s.Ctx, s.Reader.Seed()), o.key))
	}
	described := s.describeSheet(o)
	write := described.Markdown
	switch format {
	case "html":
		write = described.HTML
	case "latex":
		write = described.LaTeX
	}
	if err := s.writeOutput(o.output, what, write()); err != nil {
		return err
	}
	if !o.seedGiven && !o.key {
		s.Note("The key to this sheet: " + described.Command + " --key")
	}
	return nil
}

func (s *session) describeSheet(o worksheetOptions) sheet.Sheet {
	seed := s.Reader.Seed()
	described := sheet.Sheet{Title: "Search by hand", Seed: seed, IsKey: o.key}
	described.Command = fmt.Sprint("boardwalk worksheet --seed ", seed)
	if o.topics == nil {
		described.Exercises = s.mixedExercises(exercise.New(s.Ctx, seed))
		return described
	}
	var titles []string
	for _, topic := range o.topics {
		titles = append(titles, topic.Title)
		described.Exercises = append(described.Exercises, topic.Exercises(s.Ctx, seed)...)
	}
	described.Title += ": " + text.List(titles, "and")
	described.Command += " --topic " + strings.Join(search.Names(o.topics), ",")
	return described
}

func (s *session) mixedExercises(mixed exercise.Sheet) (exercises []sheet.Exercise) {
	for _, p := range s.puzzles {
		if describe := p.tasks.Worksheet.Mixed; describe != nil {
			exercises = append(exercises, describe(mixed)...)
		}
	}
	return exercises
}
