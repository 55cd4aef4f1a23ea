package model

// game is the history of a puzzle that is played by hand. Undo steps back in
// it, and "finish from here" adds the rest and plays it.
type game[T any] struct {
	states []T
	player *player
	helped bool // the app made some of the moves
}

func newGame[T any](s scope, first T) game[T] {
	g := game[T]{states: []T{first}, player: newPlayer(s, "move", 0)}
	g.player.speed++
	return g
}

func (g *game[T]) now() T     { return g.states[g.player.shown] }
func (g *game[T]) moves() int { return int(g.player.shown) }
func (g *game[T]) busy() bool { return g.player.playing }
func (g *game[T]) stop()      { g.player.halt() }

func (g *game[T]) extend(states []T) {
	g.player.halt()
	g.states = append(g.states[:g.moves()+1], states...)
	g.player.bound(int64(len(g.states)-1), false)
}

func (g *game[T]) goTo(move int) {
	g.player.jump(int64(move))
	g.player.arrive()
	g.helped = g.helped && move > 0
}

func (g *game[T]) move(state T) {
	g.extend([]T{state})
	g.goTo(g.moves() + 1)
}

func (g *game[T]) finish(rest []T) {
	if g.extend(rest); len(rest) > 0 {
		g.helped = true
		g.player.play()
	}
}

// actions lists the keys that every Play mode has, around the puzzle's own hint and finish.
func (g *game[T]) actions(unsolved bool, hint, finish func()) []action {
	return []action{
		on("backspace u", "undo", "undo", func() { g.goTo(g.moves() - 1) }).labelled("bksp").when(g.moves() > 0),
		on("t", "hint", "a hint", hint).when(unsolved),
		on("f", "finish", "finish from here", finish).when(unsolved),
		on("home", "", "back to the start", func() { g.goTo(0) }).when(g.moves() > 0),
	}
}
