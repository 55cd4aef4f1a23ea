package model

import (
	"context"
	"fmt"
	"slices"

	"boardwalk/model/internal/deck"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/runner"
	"boardwalk/model/lesson"
	"boardwalk/solver/text"
)

// course is the lessons and the built-in decks, in one order. Both are made ready when it is first opened.
type course struct {
	lessons []lesson.Lesson
	decks   map[string]deck.Deck
	leftAt  map[string]int // the scene at which each deck goes on
	current int            // of the units

	measuring, loading, following runner.Job
}

// unit is one row of the course: a built-in deck, or else a lesson.
type unit struct {
	deck   string
	lesson lesson.Lesson
}

// unitsOf puts each deck before the lessons that follow it. A deck that has none keeps its place among the decks.
func unitsOf(lessons []lesson.Lesson, decks []string) (units []unit) {
	addDecks := func(count int) {
		for _, name := range decks[:count] {
			units = append(units, unit{deck: name})
		}
		decks = decks[count:]
	}
	for _, each := range lessons {
		addDecks(slices.Index(decks, each.Deck) + 1)
		units = append(units, unit{lesson: each})
	}
	addDecks(len(decks))
	return units
}

func (c *course) units() []unit { return unitsOf(c.lessons, deck.BuiltIn) }
func (c *course) unit() unit    { return c.units()[c.current] }

func (c *course) title(u unit) string {
	if u.deck == "" {
		return u.lesson.Title
	}
	if loaded, ok := c.decks[u.deck]; ok {
		return loaded.Title
	}
	return text.Capital(u.deck)
}

func (a *app) prepareCourse() {
	c := &a.course
	if c.lessons != nil {
		return
	}
	c.lessons = lesson.All(lesson.Figures{})
	c.leftAt = map[string]int{}
	runner.Start(a.work, &c.measuring, lesson.Watch, func(f lesson.Figures) { c.lessons = lesson.All(f) })

	sources := make([]deck.Source, len(deck.BuiltIn))
	for i, name := range deck.BuiltIn {
		sources[i] = a.builtInDeck(name)
	}
	load := func(ctx context.Context) map[string]deck.Deck {
		decks := map[string]deck.Deck{}
		for _, source := range sources {
			if loaded, err := source.Load(ctx); err == nil { // it fails only when the app ends
				decks[source.Name] = loaded
			}
		}
		return decks
	}
	runner.Compute(a.work, &c.loading, load, func(decks map[string]deck.Deck) { c.decks = decks })
}

func (a *app) builtInDeck(name string) deck.Source {
	return deck.Source{Name: name, BuiltIn: true, Seed: a.started.Seed}
}

func (a *app) offerCourse() {
	a.prepareCourse()
	c := &a.course
	a.window.Offer("The course", c.current, func() (choices []dialog.Choice) {
		for i, u := range c.units() {
			name, kind := c.title(u), ""
			switch {
			case u.deck != "":
				kind = "deck"
			case u.lesson.Deck != "":
				name = "  " + name
				kind = "lesson"
			}
			choices = append(choices, dialog.Choose(fmt.Sprintf("%2d  %s", i+1, name), kind, func() { a.openUnit(i) }))
		}
		return choices
	})
}

func (a *app) openUnit(index int) {
	a.course.current = index
	a.window.Overlay = &unitPage{app: a}
}

// openNextUnit goes back to the list after the last one.
func (a *app) openNextUnit() {
	if next := a.course.current + 1; next < len(a.course.units()) {
		a.openUnit(next)
		return
	}
	a.offerCourse()
}
