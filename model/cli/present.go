package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"boardwalk/model"
	"boardwalk/model/internal/deck"
	"boardwalk/model/internal/flags"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// presenting is what the flags of present ask for.
type presenting struct {
	check, print bool
	scene        int64 // from 1
	export       string
	seconds      int64
}

func (s *session) presentCommand() *cobra.Command {
	p := presenting{scene: 1, seconds: searchSeconds}
	command := &cobra.Command{
		Use: "present [FILE | NAME]", Short: "Give a lecture from a deck, or list the built-in decks", GroupID: "app",
		Long: "Give a lecture from a deck, or list the built-in decks.\n\n" +
			"A deck is a Markdown file. Each ## heading is a scene, and its code block holds the command that\n" +
			"opens it. Press k in the app to add one. Add --to K to a scene's command to have the clicker\n" +
			"step on to K, and --by N to make each click N steps.",
		Example: examples(
			"boardwalk present backtracking",
			"boardwalk present search --print > mine.md",
			"boardwalk present mine.md --check",
			"boardwalk present mine.md --export lecture.html"),
		ValidArgsFunction: cobra.FixedCompletions(deck.BuiltIn, cobra.ShellCompDirectiveDefault),
	}
	own := []flags.Flag{
		flags.Switch("check", "name all that would not be shown as meant, and open nothing", &p.check),
		flags.Switch("print", "print the deck's Markdown, as a start for your own", &p.print),
		flags.Text("export", "FILE.html", "write the lecture as one web page, and open nothing", &p.export),
		timeoutFlag("how long --export waits for each scene", &p.seconds),
		flags.Number("at", "K", "open on scene K", 1, search.End, func(n int64) { p.scene = n }),
		flags.Switch("arrows", "take every arrow key for a click, for a clicker that sends them", &s.place.Arrows),
	}
	for _, f := range append(own, s.Reader.LookFlags()...) {
		f.AddTo(command)
	}
	command.RunE = func(_ *cobra.Command, args []string) error {
		if err := p.checkExport(command, args); err != nil {
			return err
		}
		if p.export != "" {
			s.Reader.SeedUnlessGiven(figureSeed)
		}
		switch {
		case len(args) > 1:
			return errors.New(`present takes one deck; put a name with spaces in quotes, as in "week 1.md"`)
		case len(args) == 1:
			return s.present(deck.Find(flags.Unescape(args[0]), s.Reader.Seed()), p)
		case p.check || p.print:
			return errors.New("the deck is missing; name it, as in boardwalk present backtracking --check")
		}
		return s.listDecks()
	}
	return command
}

func (s *session) listDecks() error {
	for _, name := range deck.BuiltIn {
		d, err := deck.Source{Name: name, BuiltIn: true}.Load(s.Ctx)
		if err != nil {
			return err
		}
		s.Print(fmt.Sprintf("%-14s%s (%s)\n", name, d.Title, text.Count(len(d.Scenes), "scene")))
	}
	s.Print("\nGive one:         boardwalk present backtracking\n" +
		"Start your own:   boardwalk present backtracking --print > mine.md\n")
	return nil
}

func (s *session) present(source deck.Source, p presenting) error {
	markdown, err := source.Text()
	if errors.Is(err, fs.ErrNotExist) {
		builtIn := text.List(deck.BuiltIn, "and")
		return fmt.Errorf("%s: there is no such file; the built-in decks are %s", source.Name, builtIn)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", source.Name, err)
	}
	if p.print {
		for line := range strings.Lines(markdown) {
			s.Print(text.Safe(strings.ReplaceAll(strings.TrimSuffix(line, "\n"), "\t", "    ")) + "\n")
		}
		return nil
	}
	d, err := deck.Parse(s.Ctx, markdown, source.Seed)
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", source.Name, err)
	case p.check:
		s.checkDeck(source.Name, d)
		return nil
	case p.export != "":
		return s.exportDeck(source, d, p)
	case p.scene > int64(len(d.Scenes)):
		return fmt.Errorf("--at: %s has only %s", source.Name, text.Count(len(d.Scenes), "scene"))
	}
	*s.place = s.place.WithSeed(s.Reader.Seed())
	return s.onTerminal(func() ([]string, error) {
		last, err := model.Present(*s.place, source, d, int(p.scene-1))
		words := []string{"present", source.Name, "--at", strconv.Itoa(last + 1)}
		for _, look := range s.Reader.LookFlags() {
			words = append(words, look.Words()...)
		}
		if s.place.Arrows {
			words = append(words, "--arrows")
		}
		return words, err
	})
}

// reportProblems names all that is wrong with a deck, in the order of its lines.
func (s *session) reportProblems(name string, d deck.Deck) (bad, warnings int) {
	problems := d.Problems
	reportUpTo := func(line int) {
		for ; len(problems) > 0 && problems[0].Line <= line; problems = problems[1:] {
			if problems[0].Fatal {
				bad++
				s.Complain(fmt.Errorf("%s, %w", name, problems[0]))
			} else {
				warnings++
				s.Note(fmt.Sprintf("boardwalk: warning: %s, %v", text.Safe(name), problems[0]))
			}
		}
	}
	for _, scene := range d.Scenes {
		reportUpTo(scene.Line)
		if scene.Fault != nil {
			bad++
			s.Complain(fmt.Errorf("%s, line %d, scene %s: %w", name, scene.Line, text.Quote(scene.Title), scene.Fault))
		}
	}
	reportUpTo(math.MaxInt)
	return bad, warnings
}

// checkDeck is the rehearsal. It says "all good" only if it has nothing else to say.
func (s *session) checkDeck(name string, d deck.Deck) {
	d.Problems = append(d.Problems, model.SceneWarnings(s.Ctx, d)...)
	slices.SortStableFunc(d.Problems, func(a, b deck.Problem) int { return a.Line - b.Line })
	bad, warnings := s.reportProblems(name, d)
	verdict := []string{text.Count(len(d.Scenes), "scene")}
	if bad > 0 {
		verdict = append(verdict, fmt.Sprint(bad, " bad"))
	}
	if warnings > 0 {
		verdict = append(verdict, text.Count(warnings, "warning"))
	}
	if bad+warnings == 0 {
		verdict = append(verdict, "all good")
	}
	s.Print(fmt.Sprintf("%s: %s.\n", text.Safe(name), strings.Join(verdict, ", ")))
}
