package permuteview

import (
	"boardwalk/solver/permute"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/searchview"
	"boardwalk/views/internal/walkview"
)

type permuteTrace struct {
	searchview.TraceScene[permute.Snapshot]
}

// Trace is the Permute screen in Trace mode.
func Trace(t searchview.Trace[permute.Snapshot]) scene.Scene {
	return permuteTrace{searchview.TraceScene[permute.Snapshot]{Trace: t}}
}

func (p permuteTrace) letters() Letters {
	color := func(place int) role.Role { return walkview.RoleAt(p.State, place) }
	letters := Letters{Items: p.State.Items, Numbered: true, Role: color}
	if m := p.Motion; m != nil {
		letters.Passing = picture.Pass(m.From.Order, p.State.Order, m.Progress)
	}
	return letters
}

func (p permuteTrace) Panes(view scene.View) []scene.Pane {
	word := p.letters()
	board := scene.BoardPane(word.Draw, word.measure)
	board.Least.H = 4
	board.Weight = 3
	return []scene.Pane{
		board,
		p.CodePane(view, ""),
		walkview.TreePane(p.State, ""),
		walkview.StackPane(view, p.State),
		scene.CountsPane(view, p.Headline()),
	}
}
