package model

import (
	"context"
	"math/big"
	"strings"

	"boardwalk/solver/permute"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views"
)

// permuteInput is what the Permute screens share.
type permuteInput struct {
	*puzzle
	items permute.Items
}

func newPermute(s scope, items permute.Items) *puzzle {
	in := &permuteInput{newPuzzle(s, "permute"), items}
	in.input = in
	in.modes = []modeRow{
		{Solve, func(s scope) screen { return newPermuteSolve(s, in.items) }},
		{Trace, func(s scope) screen { return newTrace(s, permute.Swapping, in.items, views.PermuteTrace) }},
	}
	return in.puzzle
}

func (in *permuteInput) actions() []action {
	return []action{on("i", "type", "type a text", func() { in.ask(in.prompt()) })}
}

func (in *permuteInput) prompt() prompt {
	return prompt{
		title: "Text", hint: "Up to 64 characters in any script, such as abbc.",
		flatten: func(pasted string) (string, error) {
			// The field would drop a control character without a word.
			if _, err := permute.Parse(pasted); strings.ContainsFunc(strings.TrimRight(pasted, "\r\n"), text.Unsafe) {
				return "", err
			}
			return strings.TrimRight(pasted, "\r\n"), nil
		},
		accept: func(typed string) error {
			items, err := permute.Parse(typed)
			if err == nil {
				in.items = items
				in.reset()
			}
			return err
		},
	}
}

func (in *permuteInput) arguments(Mode) []string { return []string{in.items.String()} }

// permuteSolve lists the permutations. Each is worked out from its number, so none is stored.
type permuteSolve struct {
	*player
	items permute.Items
	work  *views.Pruning
	job   job
}

func newPermuteSolve(s scope, items permute.Items) *permuteSolve {
	p := &permuteSolve{player: newPlayer(s, "permutation", 1), items: items}
	p.listed, p.last = true, search.End
	if count := items.Count(); count.IsInt64() {
		p.last = count.Int64()
	}
	compute(s, &p.job, func(context.Context) *views.Pruning {
		return &views.Pruning{With: items.Work(), Without: items.Unpruned()}
	},
		func(work *views.Pruning) { p.work = work })
	return p
}

func (p *permuteSolve) actions() []action { return nil }
func (p *permuteSolve) busy() bool        { return false }
func (p *permuteSolve) stop()             {}

func (p *permuteSolve) sync() {
	p.seek(p.at)
	p.arrive()
}

func (p *permuteSolve) scene() views.Scene {
	return views.PermuteSolve{Items: p.items, Pruning: p.work, List: views.Listing[permute.Items]{
		Current: p.shown, Len: p.last, Item: func(n int64) (permute.Items, bool) { return p.items.At(big.NewInt(n)), true },
	}}
}
