package cube

import (
	"context"
	"fmt"
	"strings"
	"testing"
)

func TestHandoutTable(t *testing.T) {
	for typed, want := range map[string][2]int{
		"1 2 3 4 5 6 7 8": {144, 3}, "-3 -2 -1 0 0 1 2 3": {144, 3}, "1 2 3 1 2 3 2 2": {24, 2},
		"1 1 1 1 2 2 2 2": {8, 2},
		"5 5 5 5 5 5 5 5": {1, 1}, "1 2 3 4 5 6 7 9": {}, "1 2 3 1 8 3 2 2": {},
	} {
		numbers, _ := Parse(typed)
		found := Solve(t.Context(), numbers)
		if got := [2]int{len(found.All), len(found.Unique)}; got != want {
			t.Errorf("%s: %v, want %v", typed, got, want)
		}
		for _, each := range found.All {
			a := each.Corners
			if a[0]+a[1]+a[2]+a[3] != a[4]+a[5]+a[6]+a[7] || a[0]+a[2]+a[4]+a[6] != a[1]+a[3]+a[5]+a[7] ||
				a[0]+a[1]+a[4]+a[5] != a[2]+a[3]+a[6]+a[7] {
				t.Errorf("%v does not balance", a)
			}
		}
		way, ok := FewestSwaps(t.Context(), numbers)
		if ok != (want[0] > 0) || len(way) > 0 && !way[len(way)-1].Balanced() {
			t.Errorf("%s: the swaps lead to %v (%v)", typed, way, ok)
		}
	}
}

func TestParse(t *testing.T) {
	for _, typed := range []string{
		"1,2,3,4,5,6,7,8", "{1, 2, 3, 4, 5, 6, 7, 8}", "12345678", "\ufeffNumbers\r\n1\t2\t3\t4\r\n5\t6\t7\t8,\r\n",
	} {
		if got, err := Parse(typed); got != (Corners{1, 2, 3, 4, 5, 6, 7, 8}) {
			t.Errorf("%q: %v, %v", typed, got, err)
		}
	}
	for typed, want := range map[string]string{
		"1 2 3 4 5 6 7": "7 numbers", "123456789": "9 numbers", "1 2 3 4 5 6 7 1.5": `"1.5" is not a whole`,
		"1 2 3 4 5 6 7 1/2":              `"1/2" is not a whole`,
		"1 2 3 4 5 6 7 1000000000000001": "too large", "-99999999999999999999 2 3 4 5 6 7 8": "too small",
	} {
		if _, err := Parse(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", typed, err)
		}
	}
}

func ExampleSolve() {
	found := Solve(context.Background(), Corners{1, 2, 3, 4, 5, 6, 7, 8})
	fmt.Println(len(found.All), found.All[0].Corners)
	// Output: 144 1 4 6 7 8 5 3 2
}
