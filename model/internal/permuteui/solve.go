package permuteui

import (
	"context"
	"math/big"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/player"
	"boardwalk/model/internal/runner"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/permute"
	"boardwalk/solver/search"
	"boardwalk/views"
)

// solveScreen lists the permutations. Each is worked out from its number, so none is stored.
type solveScreen struct {
	*player.Player
	items   permute.Items
	pruning *views.Pruning
	job     runner.Job
}

func newSolve(s screen.Scope, in *input) screen.Screen {
	items := in.items
	p := &solveScreen{Player: player.New(s.Work, "permutation", 1), items: items}
	p.Listed = true
	p.Last = search.End
	if count := items.Count(); count.IsInt64() {
		p.Last = count.Int64()
	}
	measure := func(context.Context) *views.Pruning {
		return &views.Pruning{With: items.Work(), Without: items.Unpruned()}
	}
	runner.Compute(s.Work, &p.job, measure, func(pruning *views.Pruning) { p.pruning = pruning })
	return p
}

func (p *solveScreen) Actions() []action.Action { return nil }
func (p *solveScreen) Busy() bool               { return false }
func (p *solveScreen) Stop()                    {}

func (p *solveScreen) Sync() {
	p.GoTo(p.At)
	p.Arrive()
}

func (p *solveScreen) Scene() views.Scene {
	item := func(n int64) (permute.Items, bool) { return p.items.At(big.NewInt(n)), true }
	list := views.Listing[permute.Items]{Current: p.Shown, Len: p.Last, Item: item}
	return views.PermuteSolve{Items: p.items, Pruning: p.pruning, List: list, Motion: player.Motion(p.Player, item)}
}
