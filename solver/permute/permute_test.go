package permute

import (
	"context"
	"fmt"
	"math/big"
	"strings"
	"testing"

	"boardwalk/solver/search"
)

func walkAll(items Items) (orders []string, last Snapshot) {
	collect := func(s Snapshot) bool {
		orders = append(orders, s.String())
		return true
	}
	last, _ = Swapping.Drive(context.Background(), items, search.Watch[Snapshot]{Solution: collect})
	return orders, last
}

func TestHandoutOrders(t *testing.T) {
	for typed, want := range map[string]string{
		"abc": "abc acb bac bca cba cab", "abbc": "abbc abcb acbb babc bacb bbac bbca bcba bcab cbba cbab cabb",
		"a": "a", "e\u0301é": "éé", "👩‍🔬猫": "👩‍🔬猫 猫👩‍🔬",
	} {
		items, _ := Parse(typed)
		if got, _ := walkAll(items); strings.Join(got, " ") != want {
			t.Errorf("%s: %v", typed, got)
		}
	}
}

func TestTheFormulasAgreeWithTheWalk(t *testing.T) {
	random := search.NewRandom(1)
	for range 100 {
		names := make([]string, 1+random.Below(6))
		for i := range names {
			names[i] = string(rune('a' + random.Below(4)))
		}
		items := ItemsOf(names)
		orders, last := walkAll(items)
		work := items.Work()
		if work.Leaves.Int64() != last.Leaves || work.Swaps.Int64() != last.Swaps ||
			work.Skipped.Int64() != last.Skipped {
			t.Fatalf("%s: the formulas give %v, the walk %v", items, work, last.Counters())
		}
		seen := map[string]bool{}
		for i, order := range orders {
			if got := items.At(big.NewInt(int64(i + 1))).String(); got != order || seen[order] {
				t.Fatalf("%s: number %d is %s, but the walk gives %s", items, i+1, got, order)
			}
			seen[order] = true
		}
	}
}

func TestSixtyFourCharactersAreExact(t *testing.T) {
	var names []string
	for i := range MaxLength {
		names = append(names, string(rune('0'+i)))
	}
	items := ItemsOf(names)
	want := new(big.Int).MulRange(1, MaxLength)
	if items.Count().Cmp(want) != 0 {
		t.Errorf("count %v", items.Count())
	}
	// Every level's last swap brings the last item forward.
	if got, want := items.At(want).String(), names[63]+strings.Join(names[:63], ""); got != want {
		t.Errorf("the last is %s, want %s", got, want)
	}
}

func TestBadText(t *testing.T) {
	for typed, want := range map[string]string{
		"": "empty", strings.Repeat("é", 65): "65 characters", "a\tb": `control character \t`, "\xff": "UTF-8",
	} {
		if _, err := Parse(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", typed, err)
		}
	}
}

func ExampleItems_At() {
	items, _ := Parse("mississippi")
	fmt.Println(items.Count(), items.At(big.NewInt(2)))
	// Output: 34650 mississipip
}
