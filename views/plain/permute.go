package plain

import (
	"math/big"
	"time"

	"boardwalk/solver/permute"
	"boardwalk/solver/tree"
)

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

// PermuteTree writes a state as its text.
func PermuteTree(t *tree.Tree, items permute.Items) Tree {
	words := func(id tree.ID) string { return items.InTree(t, id).String() }
	return oneRowTree(t, words, func(id tree.ID) string { return toJSON(words(id)) })
}
