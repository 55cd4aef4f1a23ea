package option

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/flags"
	"boardwalk/views"
)

// rules is both the parser and the input of a puzzle that has an option of each kind.
type rules struct {
	depth    int
	ties     string
	diagonal bool
}

func (r *rules) Parser() *rules { return new(*r) }

func (r *rules) Change(read func(*rules) error) error {
	changed := r.Parser()
	if err := read(changed); err != nil {
		return err
	}
	*r = *changed
	return nil
}

var table = Table[*rules, *rules, string]{
	{
		Flag: func(r *rules) flags.Flag { return flags.Kept("depth", "D", "", strconv.Atoi, &r.depth) },
		Menu: Entry[*rules]{Position: 3, Title: "Depth"},
		Use:  func(search string) Use { return Use{Obeyed: search == "dfs", For: "dfs"} },
	},
	{
		Flag: func(r *rules) flags.Flag { return flags.Word("ties", "", &r.ties, "oldest", "newest") },
		Menu: Entry[*rules]{Position: 1, Title: "Ties"},
		Use:  func(search string) Use { return Use{Obeyed: search == "astar", For: "astar"} },
	},
	{
		Flag: func(r *rules) flags.Flag { return flags.Switch("diagonal", "", &r.diagonal) },
		Menu: Entry[*rules]{Position: 2, Title: "Diagonal"},
	},
	{Flag: func(*rules) flags.Flag { return flags.Switch("unlisted", "", new(false)) }},
}

func TestTheMenuChangesWhatTheFlagsWrite(t *testing.T) {
	r := &rules{}
	window := &dialog.Window{Theme: views.NewTheme(views.Look{})}
	press := func(keys ...tea.KeyType) {
		for _, key := range keys {
			action.Perform(window.Overlay.Actions(), tea.KeyMsg{Type: key})
		}
	}
	answer := func(typed string) {
		window.Overlay.(*dialog.Prompt).Edit(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(typed)})
		press(tea.KeyEnter)
	}
	shows := func(want string) {
		t.Helper()
		var rows []string
		for _, choice := range window.Overlay.View().(views.Menu).Choices {
			rows = append(rows, choice.Name+": "+choice.Detail)
		}
		if got := fmt.Sprint(rows); got != want {
			t.Errorf("the menu is %s, want %s", got, want)
		}
	}

	table.Offer(window, "Options", r)
	shows("[Ties: oldest Diagonal: off Depth: the default]")
	press(tea.KeyEnter, tea.KeyEnter, tea.KeyEnter, tea.KeyDown, tea.KeyEnter)
	shows("[Ties: newest Diagonal: on Depth: the default]")
	press(tea.KeyDown, tea.KeyEnter)
	answer("7")

	table.Offer(window, "Options", r)
	press(tea.KeyEnd, tea.KeyEnter)
	answer("deep")
	if prompt, open := window.Overlay.(*dialog.Prompt); !open || prompt.Fault == "" {
		t.Error("a bad answer was not refused")
	}
	var words []string
	for _, flag := range table.Flags(r) {
		words = append(words, flag.Words()...)
	}
	if got := fmt.Sprint(words); got != "[--depth 7 --ties newest --diagonal]" {
		t.Errorf("the flags write %s", got)
	}
}

func TestUsesComeInTheOrderOfTheMenu(t *testing.T) {
	want := []Use{{Flag: "ties", For: "astar"}, {Flag: "depth", Obeyed: true, For: "dfs"}}
	if got := table.Uses(&rules{}, "dfs"); !slices.Equal(got, want) {
		t.Errorf("%v, want %v", got, want)
	}
}
