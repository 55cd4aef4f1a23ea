package model

import (
	"context"
	"math/big"

	"boardwalk/solver/permute"
	"boardwalk/solver/search"
	"boardwalk/views"
)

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
