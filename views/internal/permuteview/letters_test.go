package permuteview

import (
	"testing"

	"boardwalk/solver/permute"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/canvas/canvastest"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
)

func TestASwapOfLettersRunsFromOneStillToTheOther(t *testing.T) {
	word := permute.ItemsOf([]string{"a", "b", "b", "c"})
	swapped := permute.Items{Names: word.Names, Order: []int{2, 1, 1, 0}}
	color := func(int) role.Role { return role.Current }
	for _, size := range []canvas.Size{{W: 36, H: 18}, {W: 76, H: 30}, {W: 110, H: 49}} {
		at := func(share float64) string {
			letters := Letters{Items: swapped, Role: color, Passing: picture.Pass(word.Order, swapped.Order, share)}
			return canvastest.Dark(size, letters.Draw)
		}
		if at(0) != canvastest.Dark(size, Letters{Items: word, Role: color}.Draw) || at(1-1e-6) != at(1) {
			t.Errorf("%v: the letters jump at an end of their swap", size)
		}
		if at(0.5) == at(1) {
			t.Errorf("%v: nothing is on its way at half time", size)
		}
	}
}
