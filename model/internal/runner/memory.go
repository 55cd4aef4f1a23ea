package runner

import (
	"runtime/debug"

	tea "github.com/charmbracelet/bubbletea"

	"boardwalk/solver/search"
)

// LimitProcess tells the collector to keep the whole process near a budget, until restore is called.
func LimitProcess(budget int64) (restore func()) {
	const program = 64 << 20
	budget = min(budget, 1<<60)
	before := debug.SetMemoryLimit(budget + budget/8 + program)
	return func() { debug.SetMemoryLimit(before) }
}

// Holding is a slot for memory that a screen keeps and could make again.
type Holding struct{ claim *search.Claim }

// Release says that the screen has let the memory go.
func (h *Holding) Release() {
	if h.claim != nil {
		h.claim.Release()
		h.claim = nil
	}
}

// Hold says how many bytes a screen keeps, in place of what the slot held. If the screen
// is hidden when another needs the room, giveUp is called inside Update, and must drop them.
func Hold(s Scope, h *Holding, bytes int64, giveUp func()) {
	h.Release()
	claim := search.NewClaim(s.ctx)
	h.claim = claim
	claim.Hold(bytes)
	s.Queue(func() tea.Msg {
		<-claim.Context().Done()
		return Event(func() {
			if h.claim == claim && claim.Revoked() {
				giveUp()
			}
			claim.Release()
		})
	})
}
