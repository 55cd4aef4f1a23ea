package views

import (
	"fmt"
	"math/big"

	"boardwalk/solver/permute"
	"boardwalk/solver/text"
)

// Pruning is a whole walk with its skipped swaps, and without.
type Pruning struct{ With, Without permute.Work }

// PermuteSolve is the Permute screen in Solve mode.
type PermuteSolve struct {
	Items   permute.Items
	List    Listing[permute.Items]
	Pruning *Pruning // nil until it is worked out
}

// letters picks out the places that differ from the permutation before.
func (p PermuteSolve) letters() letters {
	now, _ := p.List.current()
	before, _ := p.List.Item(max(1, p.List.Current-1))
	return letters{items: now, face: func(place int) color {
		if now.Order[place] != before.Order[place] {
			return gold
		}
		return lightSquare
	}}
}

func (p PermuteSolve) spotlight(a area) { p.letters().draw(a) }

func (PermuteSolve) wide() {}

func (p PermuteSolve) draw(a area) {
	word := p.letters()
	if a.H < 14 {
		word.draw(a)
		return
	}
	top, rest := a.splitTop(word.measure(a.part(0, 0, a.W, max(a.H*3/5-2, 7)).part(0, 0, a.W, a.H-11)).H + 1)
	word.draw(top.part(0, 0, top.W, top.H-1))
	if wanted := p.List.numberWidth() + 1 + textWidth(spell(p.Items, "")) + paneChrome.W; a.W >= 2*sideWidth-4 {
		var stats area
		rest, stats = rest.splitLeft(clamp(wanted, a.W*2/5, a.W-sideWidth-1), 1)
		p.drawStats(stats)
	}
	title := "Permutations"
	if !p.Items.Count().IsInt64() {
		title = "The first 2^63 - 1"
	}
	inside := rest.pane(title, p.List.note())
	p.List.rows(1, func(items permute.Items) [][]span {
		// The end of a long text is the part that changes.
		room := inside.W - p.List.numberWidth()
		line := spell(items, "")
		for textWidth(line) > room && len(items.Order) > 1 {
			items.Order = items.Order[1:]
			line = "…" + spell(items, "")
		}
		return oneLine(normal(line))
	}).draw(inside)
}

// roughly writes a number exactly if it has room, and else to three figures.
func roughly(n *big.Int, room int) string {
	if exact := text.BigNumber(n); len(exact) <= room {
		return exact
	}
	return "≈" + new(big.Float).SetInt(n).Text('e', 2)
}

func (p PermuteSolve) headline() []figure {
	return []figure{{"Permutations", roughly(p.Items.Count(), 26), accent}}
}

func (p PermuteSolve) drawStats(a area) {
	a = a.pane("What skipping saved", text.Count(len(p.Items.Order), "character"))
	if p.Pruning == nil {
		return
	}
	with, without := p.Pruning.With, p.Pruning.Without
	room := (a.W-len("Skipped"))/2 - columnGap
	t := table{current: -1, columns: []column{{left: true}, {head: "skipping"}, {head: "not skipping"}}}
	row := func(name string, with, without *big.Int) {
		t.rows = append(t.rows, []span{dim(name), strong(roughly(with, room)), normal(roughly(without, room))})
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
		words = fmt.Sprintf("%s of the %s orders would be repeats. None of them is ever made.", roughly(saved, 26), roughly(without.Leaves, 26))
	}
	counts, rest := a.splitTop(min(len(t.rows)+1, a.H-len(wrap(words, a.W))))
	if t.draw(counts); len(wrap(words, rest.W)) < rest.H {
		_, rest = rest.splitTop(1)
	}
	_, rest = rest.splitTop(rest.paragraph(words, ink{}) + 1)
	p.drawCopies(rest)
}

// drawCopies charts how often each character occurs, which is what the count comes from.
func (p PermuteSolve) drawCopies(a area) {
	if a.H <= len(p.Items.Names) {
		return
	}
	a.write(0, 0, dim("Copies of each character"))
	for item, copies := range p.Items.Copies() {
		a.write(0, item+1, strong(padRight(shown(p.Items.Names[item]), 3)), tinted(link, bar(float64(copies)/float64(len(p.Items.Order)), a.W-6)), dim(fmt.Sprint(" ", copies)))
	}
}

func (p PermuteSolve) sentence() string {
	now, _ := p.List.current()
	if p.List.Current == 1 {
		return fmt.Sprintf("Permutation 1 is the text as it was given: %s.", text.Quote(now.String()))
	}
	before, _ := p.List.Item(p.List.Current - 1)
	place := 0
	for now.Order[place] == before.Order[place] {
		place++
	}
	if text.Shorten(now.String()) != now.String() { // a quotation would stop before the part that changes
		return fmt.Sprintf("Permutation %s: %s takes its turn in place %d.", text.Number(p.List.Current), text.Quote(now.Name(place)), place)
	}
	return fmt.Sprintf("Permutation %s is %s: %s takes its turn in place %d.",
		text.Number(p.List.Current), text.Quote(now.String()), text.Quote(now.Name(place)), place)
}
