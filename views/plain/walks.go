package plain

import (
	"fmt"
	"math/big"
	"time"

	"boardwalk/solver/cube"
	"boardwalk/solver/permute"
	"boardwalk/solver/text"
)

// Found ends a listing.
func Found(count int64, noun string) string { return text.Count(count, noun) + " found.\n" }

// Permutation writes one permutation.
func Permutation(index *big.Int, items permute.Items, asJSON bool) string {
	if asJSON {
		return new(object).raw("index", index.String()).text("text", items.String()).String()
	}
	return items.String() + "\n"
}

// PermuteCount writes the number of permutations, exactly.
func PermuteCount(count *big.Int, elapsed time.Duration, asJSON bool) string {
	if asJSON {
		return new(object).raw("total", count.String()).seconds(elapsed).String()
	}
	return count.String() + "\n"
}

// Arrangement writes one solution of the cube.
func Arrangement(index int64, a cube.Arrangement, asJSON bool) string {
	if asJSON {
		o := new(object).int("index", index)
		encoded(o, "corners", a.Corners[:])
		return o.int("class", int64(a.Class)).String()
	}
	return fmt.Sprintf("%s  #%d\n", a.Corners, a.Class)
}
