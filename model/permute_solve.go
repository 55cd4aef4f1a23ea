package model

import (
	"context"
	"math/big"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/player"
	"boardwalk/model/internal/runner"
	"boardwalk/solver/permute"
	"boardwalk/solver/search"
	"boardwalk/views"
)

// permuteSolve lists the permutations. Each is worked out from its number, so none is stored.
type permuteSolve struct {
	*player.Player
	items   permute.Items
	pruning *views.Pruning
	job     runner.Job
}

func newPermuteSolve(s scope, items permute.Items) *permuteSolve {
	p := &permuteSolve{Player: player.New(s.work, "permutation", 1), items: items}
	p.Listed = true
	p.Last = search.End
	if count := items.Count(); count.IsInt64() {
		p.Last = count.Int64()
	}
	measure := func(context.Context) *views.Pruning {
		return &views.Pruning{With: items.Work(), Without: items.Unpruned()}
	}
	runner.Compute(s.work, &p.job, measure, func(pruning *views.Pruning) { p.pruning = pruning })
	return p
}

func (p *permuteSolve) actions() []action.Action { return nil }
func (p *permuteSolve) busy() bool               { return false }
func (p *permuteSolve) stop()                    {}

func (p *permuteSolve) sync() {
	p.GoTo(p.At)
	p.Arrive()
}

func (p *permuteSolve) scene() views.Scene {
	item := func(n int64) (permute.Items, bool) { return p.items.At(big.NewInt(n)), true }
	list := views.Listing[permute.Items]{Current: p.Shown, Len: p.Last, Item: item}
	return views.PermuteSolve{Items: p.items, Pruning: p.pruning, List: list, Motion: player.Motion(p.Player, item)}
}
