package solver_test

import (
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"boardwalk/solver/cube"
	"boardwalk/solver/permute"
	"boardwalk/solver/queens"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// roundTrip checks that a parser's error is safe to print, and that what it accepts reads back the same.
func roundTrip[T any](t *testing.T, typed string, parse func(string) (T, error), write func(T) string) {
	value, err := parse(typed)
	if err != nil {
		if strings.ContainsFunc(err.Error(), text.Unsafe) || len(err.Error()) > 700 {
			t.Errorf("%q gives the error %q", typed, err)
		}
		return
	}
	if again, err := parse(write(value)); err != nil || !reflect.DeepEqual(value, again) {
		t.Errorf("%q gives %v, which reads back as %v, %v", typed, value, again, err)
	}
}

func FuzzParsers(f *testing.F) {
	seeds := []string{
		"8x8", "1,000", "b4 d5", "4,1 3,3", "1 2 3 4 5 6 7 -8", "é👩‍🔬",
		"m[02413] = #1", "{{0,1},{1,1}}", "Q../.Q./Q..", "*|0|*\n0|X|0", "10\n01", "a2 a1",
		"spiral", "left,up,down,right", "1 2/3 0", "\xff\xfe1\x00", "\ufeff\xe9",
	}
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if decoded, err := text.Decode([]byte(typed)); err == nil && !utf8.ValidString(decoded) {
			t.Errorf("%q decodes to %q", typed, decoded)
		}
		roundTrip(t, typed, text.ParseBig, text.BigNumber)
		roundTrip(t, typed, func(s string) (int, error) { return queens.ParseSize(s, 10_000) }, text.Number)
		roundTrip(t, typed, func(s string) ([]queens.Square, error) { return queens.ParseFixed(s, 8) }, queens.Pairs)
		board, _ := queens.ParseBoard(typed, 0)
		parseBoard := func(s string) (queens.Board, error) { return queens.ParseBoard(s, len(board)) }
		roundTrip(t, typed, parseBoard, queens.Board.Key)
		roundTrip(t, typed, cube.Parse, cube.Corners.String)
		roundTrip(t, typed, permute.Parse, permute.Items.String)
		roundTrip(t, typed, slider.ParseShape, slider.Shape.String)
		roundTrip(t, typed, slider.ParseOrder, slider.Order.String)
		parseGoal := func(s string) (slider.Goal, error) { return slider.ParseGoal(s, slider.Shape{}) }
		roundTrip(t, typed, parseGoal, slider.Goal.String)
	})
}
