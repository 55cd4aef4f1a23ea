package model

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/glossary"
	"boardwalk/views"
)

// glossaryOverlay lists the terms of the screen behind it, or all of them.
type glossaryOverlay struct {
	app      *app
	onScreen []glossary.Term
	showsAll bool
	current  int
	typed    string // the start of a term, since the last move
}

func (a *app) glossaryKey() action.Action {
	return action.On("/", "glossary", "", func() {
		onScreen := glossary.In(a.screenWords())
		a.window.Overlay = &glossaryOverlay{app: a, onScreen: onScreen, showsAll: len(onScreen) == 0}
	})
}

// screenWords is the text of the screen in front, without its tabs and keys. It takes in the full view
// too, since the projector's draws some words as pictures.
func (a *app) screenWords() string {
	page := a.page()
	page.Overlay = nil
	page.Puzzles = views.Tabs{}
	page.Keys = nil
	page.LastKeys = nil
	page.Invitation = nil
	words := page.String()
	if page.Projector {
		page.Projector = false
		words += "\n" + page.String()
	}
	return ansi.Strip(words)
}

func (g *glossaryOverlay) terms() []glossary.Term {
	if g.showsAll {
		return glossary.All()
	}
	return g.onScreen
}

// show changes the list, and stays on the same term if that has it.
func (g *glossaryOverlay) show(all bool) {
	name := g.terms()[g.current].Name
	g.typed = ""
	g.showsAll = all
	g.current = max(0, slices.IndexFunc(g.terms(), func(t glossary.Term) bool { return t.Name == name }))
}

// typeLetter goes to the term that is being spelled. A letter that spells none starts a new word,
// and one that is pressed again goes on through its terms.
func (g *glossaryOverlay) typeLetter(letter string) {
	found := glossary.Find(g.typed + letter)
	if found >= 0 {
		g.typed += letter
		g.showsAll = true
		g.current = found
		return
	}
	again := g.typed == letter
	g.typed = ""
	if glossary.Find(letter) < 0 {
		return
	}
	all := glossary.All()
	next := g.current + 1
	g.typeLetter(letter)
	if again && next < len(all) && strings.EqualFold(all[next].Name[:1], letter) {
		g.current = next
	}
}

func (g *glossaryOverlay) move(by int) {
	g.typed = ""
	g.current = max(0, min(g.current+by, len(g.terms())-1))
}

func (g *glossaryOverlay) Actions() []action.Action {
	const pageRows = 10
	letters := "a b c d e f g h i j k l m n o p r s t u v w x y z"
	if g.typed != "" && glossary.Find(g.typed+"q") >= 0 { // otherwise it closes
		letters += " q"
	}
	other := "all terms"
	if g.showsAll {
		other = "this screen's"
	}
	return []action.Action{
		action.OnPair("up down", "move", "", g.move),
		action.OnPair("pgup pgdown", "", "", func(direction int) { g.move(direction * pageRows) }),
		action.OnPair("home end", "", "", func(direction int) { g.move(direction * len(g.terms())) }),
		action.On("tab shift+tab", other, "", func() { g.show(!g.showsAll) }).When(len(g.onScreen) > 0),
		action.OnEach(letters, "type a term", "", func(which int) { g.typeLetter(strings.Fields(letters)[which]) }).
			Labelled("a-z"),
		action.On("?", "keys", "", g.app.openHelp),
		action.On("esc q / enter", "close", "", g.app.window.Close).Labelled("esc"),
	}
}

func (g *glossaryOverlay) Click(spot views.Spot) {
	if spot.Kind == views.SpotChoice {
		g.current = int(spot.Index)
	}
}

func (g *glossaryOverlay) View() views.Overlay {
	view := views.Glossary{Title: "Glossary: the terms on this screen", Current: g.current}
	if g.showsAll {
		view.Title = "Glossary: all terms"
	}
	for _, term := range g.terms() {
		view.Terms = append(view.Terms, views.Choice{Name: term.Name, Detail: term.Meaning})
	}
	return view
}
