package model

import (
	"boardwalk/model/lesson"
	"boardwalk/solver/slider"
	"boardwalk/views"
)

// course is the lessons, whose figures are worked out when they are first opened.
type course struct {
	lessons []lesson.Lesson
	figures lesson.Figures
	current int
	job     job
}

func (a *app) offerLessons(current int) {
	c := &a.course
	if c.lessons == nil {
		c.lessons = lesson.All(c.figures)
		compute(a.scope, &c.job, lesson.Measure, func(figures lesson.Figures) { c.figures, c.lessons = figures, lesson.All(figures) })
	}
	a.offer("Lessons", current, func() []choice {
		choices := make([]choice, len(c.lessons))
		for i, each := range c.lessons {
			choices[i] = choose(each.Title, "", func() { c.current, a.overlay = i, &reader{app: a} })
		}
		return choices
	})
}

// reader shows the current lesson.
type reader struct {
	app  *app
	page int
}

func (r *reader) lesson() views.Lesson {
	now := r.app.course.lessons[r.app.course.current]
	return views.Lesson{Title: now.Title, Text: now.Text, Link: now.Link, Page: r.page}
}

func (r *reader) view() views.Overlay { return r.lesson() }

// turn goes through the pages, and on into the next lesson.
func (r *reader) turn(direction int) {
	c, pages := &r.app.course, r.lesson().Pages(r.app.size)
	if r.page = min(r.page, pages-1) + direction; r.page < 0 || r.page == pages {
		c.current, r.page = (c.current+direction+len(c.lessons))%len(c.lessons), 0
	}
}

func (r *reader) actions() []action {
	a, c := r.app, &r.app.course
	return []action{
		onPair("left right up down pgup pgdown backspace space", "page", "", r.turn).labelled("←→"),
		on("enter", "show me", "", func() { a.follow(c.lessons[c.current].Target) }).when(!c.job.running),
		on("l", "all lessons", "", func() { a.offerLessons(c.current) }),
		on("esc q", "close", "", func() { a.overlay = nil }).labelled("esc"),
	}
}

// follow opens the screen that a lesson links to. It takes the place of that puzzle's input.
func (a *app) follow(target string) {
	setup := lessonSetup(target, a.course.figures)
	at := a.indexOf(setup.Puzzle)
	a.puzzles[at].reset()
	a.puzzles[at], a.overlay = newPuzzles(a.scope, setup)[at], nil
	a.open(setup)
}

func lessonSetup(target string, figures lesson.Figures) Setup {
	s := DefaultSetup()
	board := func(mode Mode, start string) {
		s.Puzzle, s.Mode, s.Slider.Problem = "slider", mode, lesson.Problem(start)
	}
	switch target {
	case "first-backtrack":
		s.Mode, s.At = Trace, figures.FirstBacktrack
	case "label-from-map":
		s.At = 3
	case "size-11":
		s.Queens.Problem.Size = 11
	case "size-14":
		s.Queens.Problem.Size = 14
	case "compare-medium":
		board(Compare, "medium")
	case "compare-blind":
		board(Compare, "medium")
		s.Slider.Field.Algorithms = []slider.Algorithm{slider.BFS, slider.DFS, slider.IDDFS}
	case "compare-heuristics":
		board(Compare, "hard")
		s.Slider.Field = slider.Field{Algorithms: []slider.Algorithm{slider.BFS, slider.Greedy, slider.AStar}, Heuristics: suitable(slider.Heuristics, slider.Classic)}
	case "unsolvable":
		board(Solve, "123456870")
		s.Slider.Algorithm = &slider.BFS
	case "rules":
		board(Solve, lesson.RulesBoard)
		s.Slider.Algorithm = &slider.BFS
	case "first-skip":
		s.Puzzle, s.Mode, s.At = "permute", Trace, figures.FirstSkip
	}
	return s
}
