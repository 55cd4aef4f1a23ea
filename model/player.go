package model

import (
	"context"
	"fmt"
	"math"
	"time"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views"
)

// speeds are in steps a second. The last is as fast as the sequence comes.
var speeds = []float64{0.5, 1, 2, 4, 10, 30, 300, 3000, 30000, math.Inf(1)}

const usualSpeed = 2

// player is the one way through a sequence: solutions, moves or steps.
type player struct {
	scope
	noun        string
	first, last int64 // last is the furthest position known to exist
	open        bool  // more may follow it
	endless     bool  // and "end" should not wait for them
	listed      bool  // up and down move in it too
	steered     bool  // the screen moves it, so its own keys are off
	at          int64 // the position asked for
	shown       int64 // the one on the screen, which trails it during a seek
	playing     bool
	speed       int
	timer       job
}

func newPlayer(s scope, noun string, first int64) *player {
	return &player{scope: s, noun: noun, first: first, last: first, at: first, shown: first, speed: usualSpeed}
}

func (p *player) sequence() *player { return p }

// bound tells the player how far its sequence is known to go.
func (p *player) bound(last int64, open bool) {
	p.last, p.open = max(p.first, last), open
	p.seek(p.at)
}

// arrive tells the player that the screen shows as much of it as exists.
func (p *player) arrive() { p.shown = min(p.at, p.last) }

func (p *player) seek(position int64) {
	if p.at = max(p.first, position); !p.open {
		p.at = min(p.at, p.last)
	}
}

func (p *player) seeking() bool { return p.at != p.shown }

// jump pauses and goes to a position.
func (p *player) jump(position int64) {
	p.pause()
	p.seek(position)
}

func (p *player) move(by int64) {
	if p.pause(); p.at == search.End && p.open {
		p.at = p.shown
	}
	p.seek(p.at + min(by, search.End-p.at))
}

func (p *player) pause() {
	if p.playing && p.seeking() {
		p.at = p.shown
	}
	p.playing = false
	p.timer.drop()
}

// halt pauses and gives up a seek where it stands.
func (p *player) halt() {
	p.pause()
	p.at = p.shown
}

func (p *player) atEnd() bool { return !p.open && p.shown == p.last }

func (p *player) play() {
	if p.atEnd() {
		p.seek(p.first)
	}
	p.playing = true
	p.wait()
}

func (p *player) wait() {
	interval := max(search.ReportEvery, time.Duration(float64(time.Second)/speeds[p.speed]))
	compute(p.scope, &p.timer, func(ctx context.Context) struct{} {
		sleep(ctx, interval)
		return struct{}{}
	}, func(struct{}) {
		if stride := math.Round(speeds[p.speed] * interval.Seconds()); math.IsInf(stride, 1) {
			p.seek(search.End)
		} else if !p.seeking() {
			p.seek(p.at + min(int64(stride), search.End-p.at))
		}
		if p.playing = p.open || p.at < p.last; p.playing {
			p.wait()
		}
	})
}

func (p *player) changeSpeed(by int) {
	if p.speed = max(0, min(p.speed+by, len(speeds)-1)); p.playing {
		p.pause()
		p.play()
	}
}

func (p *player) usable() bool { return p.open || p.last > p.first }

// actions lists the player's keys. The first two lead the foot line.
func (p *player) actions(listRows func() int) []action {
	play := on("space", "play", "play or pause", p.play)
	if p.playing {
		play = on("space", "pause", "play or pause", p.pause)
	}
	step := func(direction int) { p.move(int64(direction)) }
	actions := []action{
		onPair("left right", "step", "back one, forward one", step),
		play,
		on("g", "go to", "go to a number", p.askPosition),
		onPair("+ - = _", "speed", "faster, slower", func(direction int) { p.changeSpeed(-direction) }),
		onPair("up down", "", "move in the list", step).when(p.listed),
		onPair("pgup pgdown", "", "a page, or one step", func(direction int) { step(direction * max(1, listRows())) }),
		onEach("home end", "", "first, last", func(which int) {
			end := int64(search.End)
			if p.endless {
				end = p.last
			}
			p.jump([]int64{p.first, end}[which])
		}),
	}
	for i, a := range actions {
		actions[i] = a.when(a.binding.Enabled() && p.usable() && !p.steered)
	}
	return actions
}

func (p *player) askPosition() {
	span := func() (int64, string) {
		if p.open {
			return search.End, fmt.Sprintf("from %d up", p.first)
		}
		return p.last, fmt.Sprintf("from %d to %s", p.first, text.Number(p.last))
	}
	_, hint := span()
	p.ask(prompt{title: "Go to " + p.noun, hint: "A number " + hint + ".", brief: true, accept: func(typed string) error {
		last, hint := span()
		position, err := text.ParseWhole(typed, p.first, last)
		if err != nil {
			return fmt.Errorf("%w; give a number %s, such as %d", err, hint, min(last, 10))
		}
		p.jump(position)
		return nil
	}})
}

func (p *player) scrubber() *views.Scrubber {
	if !p.usable() {
		return nil
	}
	speed := fmt.Sprintf("%g/s", speeds[p.speed])
	if p.speed == len(speeds)-1 {
		speed = "full"
	}
	state := "paused, " + speed
	switch {
	case p.playing:
		state = "playing " + speed
	case p.at == search.End && p.seeking():
		state = "to the end"
	case p.seeking() && max(p.at-p.shown, p.shown-p.at) > search.Margin:
		state = "to " + text.Number(p.at)
	}
	return &views.Scrubber{Noun: p.noun, At: p.shown, First: p.first, Last: p.last, Open: p.open, State: state}
}
