package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"boardwalk/model"
	"boardwalk/model/internal/command"
	"boardwalk/model/internal/deck"
	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/userfile"
	"boardwalk/solver/text"
)

const exportExample = "as in boardwalk present search --export lecture.html"

// checkExport refuses what --export cannot mean, before anything is read.
func (p presenting) checkExport(present *cobra.Command, args []string) error {
	given := present.Flags().Changed
	switch {
	case !given("export") && given("timeout"):
		return errors.New("--timeout goes with --export, " + exportExample + " --timeout 60")
	case !given("export"):
		return nil
	case len(args) == 0:
		return errors.New("the deck or the page's name is missing; give both, " + exportExample)
	case len(args) == 1 && sameFile(flags.Unescape(args[0]), p.export):
		return fmt.Errorf("--export: %s is the deck itself; name another file, %s", text.Quote(p.export), exportExample)
	case p.export != "-" && !isPageName(p.export):
		const format = "--export: %s is not the name of a web page; end it in .html, %s. For a PDF, print that page"
		return fmt.Errorf(format, text.Quote(p.export), exportExample)
	}
	for _, other := range []string{"check", "print", "at"} {
		if given(other) {
			return fmt.Errorf("--export writes the whole lecture, and does not go with --%s; leave one out", other)
		}
	}
	return nil
}

func isPageName(name string) bool {
	ending := strings.ToLower(filepath.Ext(name))
	return ending == ".html" || ending == ".htm"
}

// sameFile sees through links, and other spellings of a name.
func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// exportDeck writes nothing unless every scene can be shown.
func (s *session) exportDeck(source deck.Source, d deck.Deck, p presenting) error {
	if bad, _ := s.reportProblems(source.Name, d); bad > 0 {
		return fmt.Errorf("%s was not written; mend the deck first", text.Safe(p.export))
	}
	d.Title = cmp.Or(d.Title, text.Safe(strings.TrimSuffix(filepath.Base(source.Name), filepath.Ext(source.Name))))
	page, err := model.Export(s.Ctx, d, time.Duration(p.seconds)*time.Second, errors.New(lateAdvice(p.seconds)))
	if err != nil {
		return command.Failure(fmt.Errorf("%s, %w", source.Name, err))
	}
	if p.export == "-" {
		s.Print(string(page))
		return nil
	}
	if err := userfile.Write(p.export, page, userfile.Replace); err != nil {
		return command.Failure(fmt.Errorf("the page was not saved: %s: %w", text.Safe(p.export), err))
	}
	size := text.Bytes(int64(len(page)))
	s.Print(fmt.Sprintf("%s: %s, %s.\n", text.Safe(p.export), text.Count(len(d.Scenes), "scene"), size))
	return nil
}
