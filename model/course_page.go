package model

import (
	"context"
	"fmt"
	"strings"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/cmdline"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/puzzles"
	"boardwalk/model/internal/runner"
	"boardwalk/solver/text"
	"boardwalk/views"
)

// unitPage shows the course's current lesson, or introduces its current deck.
type unitPage struct {
	app  *app
	page int
}

func (p *unitPage) View() views.Overlay { return p.view() }

func (p *unitPage) view() views.Lesson {
	c := &p.app.course
	u := c.unit()
	view := views.Lesson{
		Title: c.title(u), Text: u.lesson.Text, Link: u.lesson.Link, OtherLink: u.lesson.OtherLink, Page: p.page,
	}
	if u.deck != "" {
		view.Text = c.aboutDeck(u.deck)
		view.Link = "the deck"
		if scene := c.leftAt[u.deck]; scene > 0 {
			view.Link = fmt.Sprintf("the deck where you left it, at scene %d", scene+1)
		}
	}
	if later := c.units()[c.current+1:]; len(later) > 0 {
		view.Next = c.title(later[0])
	}
	return view
}

func (c *course) aboutDeck(name string) string {
	count := "…"
	if loaded, ok := c.decks[name]; ok {
		count = text.Number(len(loaded.Scenes))
	}
	return "This deck is a class in **" + count + "** scenes. Most are live screens under a caption, " +
		"and every key works on them as usual.\n\n" +
		"- pgdn goes on, and pgup back. So do → and ←, where they are free.\n" +
		"- j lists the scenes.\n" +
		"- esc leaves the deck, and brings back all that you have open now.\n\n" +
		"To give it to a class: `boardwalk present " + name + "`"
}

// turn goes through the pages, and on into the next unit.
func (p *unitPage) turn(direction int) {
	a := p.app
	pages := p.view().Pages(a.window.Size)
	p.page = min(p.page, pages-1) + direction
	switch {
	case p.page == pages:
		a.openNextUnit()
	case p.page < 0 && a.course.current > 0:
		a.course.current--
		p.page = p.view().Pages(a.window.Size) - 1
	case p.page < 0:
		a.offerCourse()
	}
}

func (p *unitPage) Actions() []action.Action {
	a := p.app
	u := a.course.unit()
	link := func(keys, words, target string) action.Action {
		known := target != "" && !strings.Contains(target, "…")
		return action.On(keys, words, "", func() { a.followLink(target) }).When(known)
	}
	_, loaded := a.course.decks[u.deck]
	return []action.Action{
		action.OnPair("left right up down pgup pgdown backspace space", "page", "", p.turn).Labelled("←→"),
		action.On("enter", "begin", "", func() { a.enterDeck(u.deck) }).When(loaded),
		link("enter", "show me", u.lesson.Target),
		link("o", "the other", u.lesson.OtherTarget),
		action.On("l", "course", "", a.offerCourse),
		action.On("esc q", "close", "", a.window.Close).Labelled("esc"),
	}
}

// followLink opens a place that a lesson talks about.
func (a *app) followLink(target string) {
	type reading struct {
		place place.Place
		err   error
	}
	read := func(ctx context.Context) (r reading) {
		words, err := cmdline.Split(target)
		if err != nil {
			return reading{err: err}
		}
		r.place, r.err = puzzles.Read(ctx, words)
		return r
	}
	runner.Compute(a.work, &a.course.following, read, func(r reading) {
		a.window.Close()
		if r.err != nil {
			a.window.Notice = text.Sentence(r.err.Error())
			return
		}
		a.undoably(func() { a.open(r.place) })
		a.history.offer = "Press l for the course."
	})
}
