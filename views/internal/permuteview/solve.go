package permuteview

import (
	"fmt"
	"math/big"

	"boardwalk/solver/permute"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/walkview"
	"boardwalk/views/internal/widget"
)

// Pruning is a whole walk with its skipped swaps, and without.
type Pruning struct{ With, Without permute.Work }

// Solve is the Permute screen in Solve mode.
type Solve struct {
	Items   permute.Items
	List    scene.Listing[permute.Items]
	Pruning *Pruning // nil until it is worked out
	Motion  *scene.Motion[permute.Items]
}

// letters picks out the places that differ from the permutation before.
func (p Solve) letters() Letters {
	now, _ := scene.CurrentItem(p.List)
	before, _ := p.List.Item(max(1, p.List.Current-1))
	letters := Letters{Items: now, Role: func(place int) role.Role {
		if now.Order[place] != before.Order[place] {
			return role.Current
		}
		return role.Tile
	}}
	if m := p.Motion; m != nil {
		letters.Passing = picture.Pass(m.From.Order, now.Order, m.Progress)
	}
	return letters
}

func (p Solve) Panes(view scene.View) []scene.Pane {
	return scene.BoardAndCounts(view, p.letters().Draw, p.Headline())
}

func (p Solve) Draw(a canvas.Area) {
	word := p.letters()
	if a.H < 14 {
		word.Draw(a)
		return
	}
	// The panes get no more rows than they can fill, and the word has the rest.
	const statsRows = 9 // without the row for each character
	filled := max(int(min(p.List.Len, int64(a.H))), statsRows+len(p.Items.Names)) + widget.PaneMargin.H
	wordRoom, _ := a.SplitTop(max(min(max(a.H*3/5-2, 7), a.H-11), a.H-filled-1))
	top, rest := a.SplitTop(max(word.Measure(wordRoom).H+1, a.H-filled))
	word.Draw(top.Part(0, 0, top.W, top.H-1))
	rest = rest.Centered(canvas.Size{W: max(3*scene.SideWidth, word.Measure(wordRoom).W), H: rest.H})
	if a.W >= scene.TwoColumnWidth {
		wordWidth := canvas.TextWidth(walkview.JoinItems(p.Items, ""))
		wanted := scene.NumberWidth(p.List) + 1 + wordWidth + widget.PaneMargin.W
		var statsPane canvas.Area
		rest, statsPane = rest.SplitLeft(canvas.Clamp(wanted, rest.W*2/5, rest.W-scene.SideWidth-1), 1)
		p.drawStats(statsPane)
	}
	title := "Permutations"
	if !p.Items.Count().IsInt64() {
		title = "The first 2^63 - 1"
	}
	inside := widget.Pane(rest, title, scene.ListNote(p.List))
	scene.NumberedList(p.List, 1, func(items permute.Items) [][]canvas.Span {
		// The end of a long text is the part that changes.
		room := inside.W - scene.NumberWidth(p.List)
		line := walkview.JoinItems(items, "")
		for canvas.TextWidth(line) > room && len(items.Order) > 1 {
			items.Order = items.Order[1:]
			line = "…" + walkview.JoinItems(items, "")
		}
		return widget.OneLine(canvas.Normal(line))
	}).Draw(inside)
}

// approximate writes a number exactly if it has room, and else to three figures.
func approximate(n *big.Int, room int) string {
	if exact := text.BigNumber(n); len(exact) <= room {
		return exact
	}
	return "≈" + new(big.Float).SetInt(n).Text('e', 2)
}

func (p Solve) Headline() []widget.Stat {
	return []widget.Stat{widget.KeyStat("Permutations", approximate(p.Items.Count(), 26))}
}

func (p Solve) drawStats(a canvas.Area) {
	a = widget.Pane(a, "What skipping saved", text.Count(len(p.Items.Order), "character"))
	if p.Pruning == nil {
		return
	}
	with, without := p.Pruning.With, p.Pruning.Without
	room := (a.W-len("Skipped"))/2 - widget.ColumnGap
	t := widget.Table{Current: -1, Columns: []widget.Column{{Left: true}, {Head: "skipping"}, {Head: "not skipping"}}}
	row := func(name string, with, without *big.Int) {
		t.Rows = append(t.Rows, []canvas.Span{
			canvas.Dim(name), canvas.Bold(approximate(with, room)), canvas.Normal(approximate(without, room)),
		})
	}
	row("Leaves", with.Leaves, without.Leaves)
	row("Swaps", with.Swaps, without.Swaps)
	row("Skipped", with.Skipped, without.Skipped)
	saved := new(big.Int).Sub(without.Leaves, with.Leaves)
	words := fmt.Sprintf("Exactly %s.", text.BigNumber(with.Leaves))
	switch {
	case len(text.BigNumber(with.Leaves)) > room:
	case saved.Sign() == 0:
		words = "No character repeats, so there is nothing to skip."
	default:
		words = fmt.Sprintf("%s of the %s orders would be repeats. None of them is ever made.",
			approximate(saved, 26), approximate(without.Leaves, 26))
	}
	counts, rest := a.SplitTop(min(len(t.Rows)+1, a.H-len(canvas.Wrap(words, a.W))))
	t.Draw(counts)
	if len(canvas.Wrap(words, rest.W)) < rest.H {
		_, rest = rest.SplitTop(1)
	}
	used := rest.Paragraph(canvas.Normal(words))
	_, rest = rest.SplitTop(used + 1)
	p.drawCopies(rest)
}

// drawCopies charts how often each character occurs, which is what the count comes from.
func (p Solve) drawCopies(a canvas.Area) {
	if a.H <= len(p.Items.Names) {
		return
	}
	a.Write(0, 0, canvas.Dim("Copies of each character"))
	for item, copies := range p.Items.Copies() {
		name := canvas.PadRight(walkview.Visible(p.Items.Names[item]), 3)
		bar := widget.Bar(float64(copies)/float64(len(p.Items.Order)), a.W-6)
		a.Write(0, item+1, canvas.Bold(name), canvas.Tinted(role.Link, bar), canvas.Dim(fmt.Sprint(" ", copies)))
	}
}

func (p Solve) Sentence() scene.Sentence {
	now, _ := scene.CurrentItem(p.List)
	if p.List.Current == 1 {
		return scene.Say("Permutation 1 is the text as it was given: %s.", text.Quote(now.String()))
	}
	before, _ := p.List.Item(p.List.Current - 1)
	place := 0
	for now.Order[place] == before.Order[place] {
		place++
	}
	if text.Shorten(now.String()) != now.String() { // a quotation would stop before the part that changes
		return scene.Say("Permutation %s: %s takes its turn in place %d.",
			text.Number(p.List.Current), text.Quote(now.Name(place)), place)
	}
	return scene.Say("Permutation %s is %s: %s takes its turn in place %d.",
		text.Number(p.List.Current), text.Quote(now.String()), text.Quote(now.Name(place)), place)
}
