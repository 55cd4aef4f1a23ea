package model

import (
	"regexp"
	"strings"
	"testing"

	"boardwalk/model/internal/glossary"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/puzzles"
)

// onEveryScreen visits each mode of each puzzle, on its usual input, once its work has ended.
func onEveryScreen(t *testing.T, visit func(name string, d *driver)) {
	for _, entry := range puzzles.All {
		for _, mode := range entry.Screens.Modes() {
			d := drive(t, small, func(p *place.Place) { *p = screenOf(entry.Name, mode) }).settled()
			visit(entry.Name+" "+mode.String(), d)
		}
	}
}

func TestTheGlossaryOpensOnTheCountersOfEveryScreen(t *testing.T) {
	if testing.Short() {
		t.Skip("a long sweep")
	}
	// Names of three letters are the towns in a table.
	counter := regexp.MustCompile(`(?:│ |\d  )([A-Z][a-z]{3,}(?: [a-z]+)*)  +[\d,]+\b`)
	counters := 0
	onEveryScreen(t, func(name string, d *driver) {
		matches := counter.FindAllStringSubmatch(d.text(), -1)
		d.keys("?").shows("/ glossary").keys("/").shows("the terms on this screen")
		listed := map[string]bool{}
		for _, term := range d.window.Overlay.(*glossaryOverlay).terms() {
			listed[term.Name] = true
		}
		for _, match := range matches {
			counters++
			if terms := glossary.In(match[1]); len(terms) == 0 || !listed[terms[0].Name] {
				t.Errorf("%s has the counter %q, and its glossary %v", name, match[1], listed)
			}
		}
	})
	if counters < 30 {
		t.Errorf("only %d counters were seen", counters)
	}
}

func TestEveryTermCanBeReadWholeInASmallWindow(t *testing.T) {
	const namesEnd = 23
	d := drive(t, small).keys("/ tab home")
	for _, term := range glossary.All() {
		var meanings []string
		for line := range strings.Lines(d.text()) {
			if cells := []rune(line); len(cells) > namesEnd {
				meanings = append(meanings, strings.Fields(strings.Trim(string(cells[namesEnd:]), " │\n"))...)
			}
		}
		if !strings.Contains(strings.Join(meanings, " "), term.Name+" "+term.Meaning) {
			t.Fatalf("%s is not whole:\n%s", term.Name, d.text())
		}
		d.shows("▸ " + term.Name).keys("down")
	}
}

func TestALetterGoesThroughItsTermsInTheGlossary(t *testing.T) {
	d := drive(t, small).idle().keys("z /").shows("symmetry class").lacks("frontier")
	d.keys("f").shows("all terms", "▸ f ").keys("f f f").shows("▸ frontier").keys("f").shows("▸ f ")
	d.keys("u u tab").shows("on this screen", "▸ unique").keys("esc").lacks("Glossary")
}

func TestTypingATermGoesToIt(t *testing.T) {
	d := drive(t, small).keys("/")
	for typed, term := range map[string]string{
		"admissible": "admissible", "frontier": "frontier", "unique": "unique", "tree search": "tree search",
		"closed set": "graph search",
	} {
		d.typeIn(typed).shows("▸ " + term).keys("up")
	}
	d.keys("q").lacks("Glossary")
}

func TestEveryColumnOfARaceIsInTheGlossary(t *testing.T) {
	heading := regexp.MustCompile(`(?m)^ │ +([a-z][a-z* ]+?) +(?:\d[\dkM ]*)?│$`)
	for _, keys := range []string{"shift+tab", "2 shift+tab", "5 shift+tab"} {
		d := drive(t, large).keys(keys)
		match := heading.FindStringSubmatch(d.shows("time").text())
		if match == nil {
			t.Fatalf("no headings in\n%s", d.text())
		}
		for head := range strings.SplitSeq(match[1], "  ") {
			if strings.TrimSpace(head) != "" && len(glossary.In(head)) == 0 {
				t.Errorf("%s has the column %q", keys, head)
			}
		}
	}
}
