package option

import (
	"cmp"
	"slices"

	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/flags"
	"boardwalk/solver/text"
)

// Entry is an option in the menu. Picking it calls Open, if there is one. Otherwise a switch
// flips, a flag with choices goes on to its next one, and any other flag reads the answer to a prompt.
type Entry[In any] struct {
	Position int // in the menu, from 1
	Title    string
	Detail   func(In) string // shows the value in force; nil shows what the flag writes

	Question string // the prompt's title, where that is not Title
	Hint     string // the prompt's
	Open     func(In)
}

// Offer opens the menu of options.
func (t Table[P, In, Run]) Offer(window *dialog.Window, title string, in In) {
	window.Offer(title, 0, func() (choices []dialog.Choice) {
		for _, row := range t.inMenuOrder() {
			if row.Menu.Position > 0 {
				choices = append(choices, row.choice(window, in))
			}
		}
		return choices
	})
}

func (r Row[P, In, Run]) choice(window *dialog.Window, in In) dialog.Choice {
	entry := r.Menu
	flag := r.Flag(in.Parser())
	detail := written(flag)
	if entry.Detail != nil {
		detail = entry.Detail(in)
	}
	set := func(typed string) error {
		return in.Change(func(parser P) error { return r.Flag(parser).Read(typed) })
	}
	switch {
	case entry.Open != nil:
		return dialog.Choose(entry.Title, detail, func() { entry.Open(in) })
	case flag.On != nil:
		return dialog.Choose(entry.Title, detail, func() { tell(window, in.Change(r.flip)) }).Staying()
	case flag.Choices != nil:
		next := flag.Choices[(slices.Index(flag.Choices, written(flag))+1)%len(flag.Choices)]
		return dialog.Choose(entry.Title, detail, func() { tell(window, set(next)) }).Staying()
	}
	prompt := dialog.Prompt{Title: cmp.Or(entry.Question, entry.Title), Hint: entry.Hint, Brief: true, Accept: set}
	return dialog.Choose(entry.Title, detail, func() { window.Ask(prompt) })
}

func (r Row[P, In, Run]) flip(parser P) error {
	on := r.Flag(parser).On
	*on = !*on
	return nil
}

// written is a flag's value in words. A flag with choices has its default first.
func written(flag flags.Flag) string {
	switch {
	case flag.On != nil && *flag.On:
		return "on"
	case flag.On != nil:
		return "off"
	case flag.Write != nil && flag.Write() != "":
		return flag.Write()
	case flag.Choices != nil:
		return flag.Choices[0]
	}
	return "the default"
}

func tell(window *dialog.Window, refusal error) {
	if refusal != nil {
		window.Notice = text.Sentence(refusal.Error())
	}
}
