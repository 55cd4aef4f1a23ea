package glossary

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func names(terms []Term) (all []string) {
	for _, term := range terms {
		all = append(all, term.Name)
	}
	return all
}

// defines reports whether a label, as a whole, is a form of some term.
func defines(label string) bool {
	return slices.ContainsFunc(All(), func(term Term) bool {
		return slices.ContainsFunc(term.forms, func(form string) bool {
			return strings.EqualFold(label, form) || strings.EqualFold(label, form+"s")
		})
	})
}

func TestTheTermsAreInOrderAndShort(t *testing.T) {
	byLetters := func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) }
	if all := names(All()); !slices.IsSortedFunc(all, byLetters) {
		t.Errorf("they are out of order: %v", all)
	}
	for _, term := range All() {
		if !strings.HasSuffix(term.Meaning, ".") || len(term.Meaning) > 260 || strings.Contains(term.Meaning, "\n") {
			t.Errorf("%s means %q", term.Name, term.Meaning)
		}
	}
	const textbook = "frontier,expanded,generated,reached,admissible,consistent,complete,optimal,branching factor," +
		"b*,g,h,f,heuristic,linear conflict,domain,arc consistency,symmetry class"
	for name := range strings.SplitSeq(textbook, ",") {
		if !slices.Contains(names(All()), name) {
			t.Errorf("%s has no entry", name)
		}
	}
}

func TestInFindsWholeWords(t *testing.T) {
	for text, want := range map[string]string{
		"│ Dead ends  4 │ b*  1.89":   "b*,dead end",
		"G joins: g = 2, so f=4+h":    "f,g,h",
		"IDA* is unbounded, says S-G": "IDA*",
	} {
		if got := strings.Join(names(In(text)), ","); got != want {
			t.Errorf("%q has %s, want %s", text, got, want)
		}
	}
}

// The labels are read from the source, so that those of a screen's rarest state are held too.
func TestEveryCounterAndColumnIsDefined(t *testing.T) {
	label := regexp.MustCompile(`(?:Stat\(|\bLabel: +|\bHead: +|\blabel = )"([^"]+)"|\{Name: "([a-z_]+)", Value:`)
	project := os.DirFS("../../..")
	noTerms := []string{"row", "column", "k", "i", "d", "T"} // everyday words, and the pseudocode's variables
	found := 0
	for _, folder := range []string{"views/internal", "solver"} {
		err := fs.WalkDir(project, folder, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			code, err := fs.ReadFile(project, path)
			for _, match := range label.FindAllStringSubmatch(string(code), -1) {
				if folder == "solver" && match[2] == "" { // only its counters reach a screen
					continue
				}
				found++
				name := strings.ReplaceAll(match[1]+match[2], "_", " ")
				if !slices.Contains(noTerms, name) && !defines(name) {
					t.Errorf("%s has the label %q, which glossary.md lacks as a term or under Also", path, name)
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if found < 80 {
		t.Errorf("only %d labels were found", found)
	}
}
