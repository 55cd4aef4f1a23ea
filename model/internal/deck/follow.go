package deck

import "strings"

// Follow returns a function that finds a scene of this deck in an edited one. Titles need not be unique, so
// a scene is known first by its place among the unchanged ones, and then by what is left of it.
func (d Deck) Follow(edited Deck) func(index int) int {
	old, now := d.Scenes, edited.Scenes
	shorter := min(len(old), len(now))
	head := 0 // how many scenes are unchanged at the start
	for head < shorter && old[head].wording() == now[head].wording() {
		head++
	}
	tail := 0 // and at the end
	for head+tail < shorter && old[len(old)-1-tail].wording() == now[len(now)-1-tail].wording() {
		tail++
	}
	existed := map[wording]bool{}
	for _, scene := range old {
		existed[scene.wording()] = true
	}

	return func(index int) int {
		switch {
		case index < head:
			return index
		case index >= len(old)-tail:
			return index + len(now) - len(old)
		}
		wanted := old[index].wording()
		best := min(index, len(now)-max(1, tail))
		most := 0
		for i := head; i < len(now)-tail; i++ {
			candidate := now[i].wording()
			if existed[candidate] && candidate != wanted {
				continue // it is another scene, which has only moved
			}
			likeness := wanted.likeness(candidate)
			if likeness > most || likeness == most && distance(i, index) < distance(best, index) {
				best = i
				most = likeness
			}
		}
		return best
	}
}

// wording is what the author wrote for a scene.
type wording struct{ title, command, caption string }

func (s Scene) wording() wording {
	var caption strings.Builder
	for _, block := range s.Caption {
		caption.WriteString(joined(block.Runs))
	}
	return wording{s.Title, s.Command, caption.String()}
}

// likeness counts the parts that two scenes share.
func (w wording) likeness(other wording) (shared int) {
	for _, pair := range [][2]string{{w.title, other.title}, {w.command, other.command}, {w.caption, other.caption}} {
		if pair[0] != "" && pair[0] == pair[1] {
			shared++
		}
	}
	return shared
}

func distance(a, b int) int { return max(a-b, b-a) }
