package read

import "boardwalk/solver/text"

// menu is the attempt's last boards, as far as each stands under an item of its own, such as "2) Medium".
type menu struct {
	boards      int
	lastCaption *content
}

var numberedItem = text.Pattern(`^\W*\w[.)\]:]\s|^\W*\w\s+-\s`)

// add takes the caption of the next board, which may be nil. The steps of a path all have the same words.
func (m *menu) add(caption *content) {
	last := m.lastCaption
	m.lastCaption = caption
	m.boards++
	if caption == nil || caption == last || last != nil && caption.words == last.words || !isMenuItem(caption) {
		m.boards = 0
	}
}

func isMenuItem(c *content) bool {
	if c.isBare() || !numberedItem().MatchString(c.text) || pathWords().MatchString(c.words) {
		return false
	}
	moves, _, _ := directionsOn(line{content: c})
	return len(moves.Steps) == 0
}

// dropMenu drops the boards that a menu has offered, once its prompt has come.
func (f *sliderFile) dropMenu() {
	if a := f.attempt(); f.menu.boards > 1 {
		first := len(a.Boards) - f.menu.boards
		for _, board := range a.Boards[first:] {
			f.Leave(board.Line, board.Last)
		}
		a.Boards = a.Boards[:first]
	}
	f.menu = menu{}
}
