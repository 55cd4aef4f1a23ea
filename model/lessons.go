package model

import (
	"context"
	"strings"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/cmdline"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/puzzles"
	"boardwalk/model/internal/runner"
	"boardwalk/model/lesson"
	"boardwalk/solver/text"
	"boardwalk/views"
)

// course is the lessons, whose figures are worked out when they are first opened.
type course struct {
	lessons   []lesson.Lesson
	current   int
	measuring runner.Job
	following runner.Job
}

func (a *app) offerLessons(current int) {
	c := &a.course
	if c.lessons == nil {
		c.lessons = lesson.All(lesson.Figures{})
		runner.Start(a.work, &c.measuring, lesson.Watch, func(f lesson.Figures) { c.lessons = lesson.All(f) })
	}
	a.window.Offer("Lessons", current, func() []dialog.Choice {
		choices := make([]dialog.Choice, len(c.lessons))
		for i, each := range c.lessons {
			choices[i] = dialog.Choose(each.Title, "", func() {
				c.current = i
				a.window.Overlay = &lessonPage{app: a}
			})
		}
		return choices
	})
}

// lessonPage shows the current lesson.
type lessonPage struct {
	app  *app
	page int
}

func (l *lessonPage) lesson() views.Lesson {
	now := l.app.course.lessons[l.app.course.current]
	return views.Lesson{Title: now.Title, Text: now.Text, Link: now.Link, Page: l.page}
}

func (l *lessonPage) View() views.Overlay { return l.lesson() }

// turn goes through the pages, and on into the next lesson.
func (l *lessonPage) turn(direction int) {
	c := &l.app.course
	pages := l.lesson().Pages(l.app.window.Size)
	l.page = min(l.page, pages-1) + direction
	if l.page < 0 || l.page == pages {
		c.current = (c.current + direction + len(c.lessons)) % len(c.lessons)
		l.page = 0
	}
}

func (l *lessonPage) Actions() []action.Action {
	a := l.app
	c := &a.course
	targetKnown := !strings.Contains(c.lessons[c.current].Target, "…")
	return []action.Action{
		action.OnPair("left right up down pgup pgdown backspace space", "page", "", l.turn).Labelled("←→"),
		action.On("enter", "show me", "", a.followLink).When(targetKnown),
		action.On("l", "all lessons", "", func() { a.offerLessons(c.current) }),
		action.On("esc q", "close", "", a.window.Close).Labelled("esc"),
	}
}

// followLink opens the place that the current lesson talks about.
func (a *app) followLink() {
	type reading struct {
		place place.Place
		err   error
	}
	target := a.course.lessons[a.course.current].Target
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
	})
}
