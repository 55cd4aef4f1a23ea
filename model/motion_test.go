package model

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"boardwalk/model/internal/place"
	"boardwalk/model/internal/player"
	"boardwalk/model/internal/puzzles"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/views"
)

// pass lets time go by in a synctest bubble, and hands over each message when it is due.
func (d *driver) pass(span time.Duration) *driver {
	timer := time.NewTimer(span)
	for {
		select {
		case msg := <-d.messages:
			d.send(msg)
		case <-timer.C:
			return d
		}
	}
}

// instant is too short for a frame. In a bubble, all work that needs no clock is done within it.
const instant = time.Microsecond

// reach goes to a screen, and lets it come to rest.
func reach(t *testing.T, size views.Size, where place.Place, keys string) *driver {
	d := drive(t, size, func(p *place.Place) { *p = where }).pass(time.Second)
	for key := range strings.FieldsSeq(keys) {
		d.keys(key).pass(time.Second)
	}
	return d
}

func withoutMotion(p place.Place) place.Place {
	p.NoMotion = true
	return p
}

// motions names, for each kind of motion, a screen, the keys that lead up to it and the key that starts it.
var motions = map[string]struct {
	where       place.Place
	before, key string
}{
	"glide":     {screenOf("queens", place.Solve), "", "right"},
	"put down":  {screenOf("queens", place.Trace), "", "right"},
	"refuse":    {screenOf("queens", place.Trace), "g 20 enter", "right"},
	"lift":      {screenOf("queens", place.Play), "enter", "backspace"},
	"slide":     {screenOf("slider", place.Solve), "b", "right"},
	"play tile": {screenOf("slider", place.Play), "", "up"},
}

// wordsOnly drops what a picture is made of, and so leaves the sentence and the counters.
func wordsOnly(screen string) []string {
	return strings.FieldsFunc(screen, func(r rune) bool { return r <= ' ' || r > '~' })
}

func TestAMotionMovesOnlyThePictureAndEndsOnTheStill(t *testing.T) {
	if testing.Short() {
		t.Skip("a long sweep")
	}
	for name, m := range motions {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				still := reach(t, large, withoutMotion(m.where), m.before).keys(m.key).pass(instant)
				d := reach(t, large, m.where, m.before).keys(m.key).pass(instant)
				frames := map[string]bool{}
				for range 10 {
					frames[d.View()] = true
					if !slices.Equal(wordsOnly(d.text()), wordsOnly(still.text())) {
						t.Fatalf("the words wait for the motion:\n%s", d.text())
					}
					d.pass(player.StepTime / 10)
				}
				if len(frames) < 6 {
					t.Errorf("the motion has only %d frames", len(frames))
				}
				d.pass(player.StepTime / 10)
				if d.View() != still.View() || d.pending > 0 {
					t.Errorf("it ends with %d commands running, on\n%s", d.pending, d.text())
				}
			})
		})
	}
}

func TestQueensGlideInEveryLocalSearchThatMovesThem(t *testing.T) {
	for _, name := range []string{"min-conflicts", "hill-climbing", "annealing"} {
		where := screenOf("queens", place.Trace)
		at := slices.IndexFunc(queens.Algorithms, func(a queens.Algorithm) bool { return a.Name == name })
		searchingBy(queens.Algorithms[at])(&where)
		synctest.Test(t, func(t *testing.T) {
			d := reach(t, small, where, "right")
			for range 10 {
				halfway := d.keys("right").pass(player.StepTime / 2).View()
				if halfway != d.pass(time.Second).View() {
					return
				}
			}
			t.Errorf("no queen glides in %s", name)
		})
	}
}

// Bubble Tea sends each line that has changed, whole. No frame is dropped in a bubble.
func TestOneSlideSendsUnder100KB(t *testing.T) {
	for _, name := range []string{"slide", "play tile"} {
		synctest.Test(t, func(t *testing.T) {
			m := motions[name]
			d := reach(t, large, m.where, m.before)
			before := strings.Split(d.View(), "\n")
			sent := 0
			for d.keys(m.key); d.pending > 0; d.send(<-d.messages) {
				sent += changedBytes(&before, d.View())
			}
			sent += changedBytes(&before, d.View())
			t.Logf("%s sends %d bytes", name, sent)
			if sent == 0 || sent >= 100_000 {
				t.Fail()
			}
		})
	}
}

// changedBytes measures the lines of a frame that differ from those shown, and then shows them.
func changedBytes(shown *[]string, frame string) (size int) {
	lines := strings.Split(frame, "\n")
	for y, line := range lines {
		if line != (*shown)[y] {
			size += len(line)
		}
	}
	*shown = lines
	return size
}

func TestOnlyASingleStepHasAMotion(t *testing.T) {
	for keys, wanted := range map[string]bool{
		"right": true, "space": true, "+ space": true,
		"end": false, "pgdown": false, "g 2 enter": false, "+ + space": false,
		"right right": false, "right z": false, "right tab shift+tab": false,
	} {
		synctest.Test(t, func(t *testing.T) {
			d := reach(t, small, puzzles.Opening(), "").keys(keys)
			moved := false
			for range 20 {
				moved = moved || d.animator.Moving()
				d.pass(50 * time.Millisecond)
			}
			if moved != wanted {
				t.Errorf("after %q, motion is %t", keys, moved)
			}
		})
	}
}

func TestASlowTerminalGetsFewerFramesAndNoLongerAMotion(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := reach(t, small, puzzles.Opening(), "").keys("right").pass(instant)
		time.Sleep(player.StepTime) // as Update would wait for a write
		if d.pass(instant).animator.Moving() {
			t.Error("the motion makes up for its lost frames")
		}
	})
}

var motionKeys = strings.Fields("right right right left left up down enter enter space backspace home f t m u d z esc")

func TestAnyKeysGiveTheSameStateWithAndWithoutMotion(t *testing.T) {
	if testing.Short() {
		t.Skip("a long sweep")
	}
	pauses := []time.Duration{instant, 37 * time.Millisecond, 131 * time.Millisecond, 709 * time.Millisecond}
	random := search.NewRandom(*monkeySeed)
	for _, entry := range puzzles.All {
		puzzle := entry.Name
		for _, mode := range []place.Mode{place.Solve, place.Trace, place.Play} {
			if !slices.Contains(entry.Screens.Modes(), mode) {
				continue
			}
			script := []stroke{{"b", time.Second}}
			for range 60 {
				key := motionKeys[random.Below(len(motionKeys))]
				script = append(script, stroke{key, pauses[random.Below(len(pauses))]})
			}
			t.Run(fmt.Sprint(puzzle, "/", mode), func(t *testing.T) {
				moving := perform(t, screenOf(puzzle, mode), script)
				still := perform(t, withoutMotion(screenOf(puzzle, mode)), script)
				for i, got := range moving {
					if got.place != still[i].place || !got.moving && got.frame != still[i].frame || still[i].moving {
						t.Fatalf("after %v:\n%v\nbut without motion:\n%v", script[:i+1], got, still[i])
					}
				}
				if !slices.ContainsFunc(moving, func(s sight) bool { return s.moving }) {
					t.Error("nothing moved")
				}
			})
		}
	}
}

// stroke is a key and the pause after it.
type stroke struct {
	key   string
	pause time.Duration
}

// sight is what there is to see after a stroke.
type sight struct {
	place, frame string
	moving       bool
}

func perform(t *testing.T, where place.Place, script []stroke) (sights []sight) {
	synctest.Test(t, func(t *testing.T) {
		d := reach(t, small, where, "")
		for _, s := range script {
			d.keys(s.key).pass(s.pause)
			words := withoutMotion(d.place()).Words()
			sights = append(sights, sight{strings.Join(words, " "), d.View(), d.animator.Moving()})
		}
	})
	return sights
}

// BenchmarkMotionFrame draws a frame from the middle of each motion.
func BenchmarkMotionFrame(b *testing.B) {
	frame := func(name string, where place.Place, before, key string) {
		b.Run(name, func(b *testing.B) {
			d := drive(b, large, func(p *place.Place) { *p = where }).settled()
			for key := range strings.FieldsSeq(before) {
				d.keys(key).settled()
			}
			d.keys(key).await("a motion", d.animator.Moving)
			time.Sleep(player.StepTime / 2)
			d.drain()
			if !d.animator.Moving() {
				b.Fatal("the motion is over")
			}
			for b.Loop() {
				d.View()
			}
		})
	}
	for name, m := range motions {
		frame(name, m.where, m.before, m.key)
	}
	frame("turn", puzzles.Opening(), "", "m")
}

func TestARestoredMoveIsNotShownInMotion(t *testing.T) {
	for _, start := range []string{
		"queens 6 --mode play --moves 0,1", "slider 413726580 --mode play --moves L", "cube --mode play --moves 0,4",
	} {
		if d := drive(t, small, at(t, strings.Fields(start)...)); d.animator.Moving() {
			t.Errorf("%s opens in motion", start)
		}
	}
}
