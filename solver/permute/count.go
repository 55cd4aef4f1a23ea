package permute

import (
	"math/big"
	"slices"
)

// Work is the size of a whole walk, worked out without walking.
type Work struct {
	Leaves, Swaps, Skipped *big.Int
}

// Copies says how often each of the names occurs.
func (it Items) Copies() []int {
	copies := make([]int, len(it.Names))
	for _, item := range it.Order {
		copies[item]++
	}
	return copies
}

// Count is the number of different orders.
func (it Items) Count() *big.Int {
	count := big.NewInt(1)
	copies := make([]int64, len(it.Names))
	for place, item := range it.Order {
		copies[item]++
		count.Mul(count, big.NewInt(int64(place+1)))
		count.Div(count, big.NewInt(copies[item]))
	}
	return count
}

// Work returns what the walk does. It swaps once for each different prefix short of the whole.
func (it Items) Work() Work {
	n := len(it.Order)
	work := Work{it.Count(), new(big.Int), new(big.Int)}
	prefixes := it.prefixes()
	turns := new(big.Int) // of all the calls' loops: each is a swap or a skip
	for length := range n - 1 {
		work.Swaps.Add(work.Swaps, prefixes[length+1])
		turns.Add(turns, new(big.Int).Mul(prefixes[length], big.NewInt(int64(n-length))))
	}
	work.Skipped.Sub(turns, work.Swaps)
	return work
}

// Unpruned returns what the walk would do if it skipped nothing.
func (it Items) Unpruned() Work {
	distinct := Items{make([]string, len(it.Order)), make([]int, len(it.Order))}
	for place := range distinct.Order {
		distinct.Order[place] = place
	}
	return distinct.Work()
}

// prefixes counts the different sequences of each length, taking in one kind of item at a time.
func (it Items) prefixes() []*big.Int {
	ways := []*big.Int{big.NewInt(1)}
	for _, most := range it.Copies() {
		next := make([]*big.Int, len(ways)+most)
		for length := range next {
			next[length] = new(big.Int)
			for used := max(0, length-len(ways)+1); used <= min(most, length); used++ {
				spots := new(big.Int).Binomial(int64(length), int64(used))
				next[length].Add(next[length], spots.Mul(spots, ways[length-used]))
			}
		}
		ways = next
	}
	return ways
}

// At returns the walk's leaf number n, from 1 to Count. It goes straight down
// the tree, stepping over each branch by the number of leaves below it.
func (it Items) At(n *big.Int) Items {
	order := slices.Clone(it.Order)
	copies := it.Copies()
	left := new(big.Int).Set(n) // the leaf's number within the current call
	leaves := it.Count()        // of that call
	below := new(big.Int)       // the leaves of one branch
	for k := range order {
		for i := k; i < len(order); i++ {
			if slices.Contains(order[k:i], order[i]) {
				continue
			}
			below.Mul(leaves, big.NewInt(int64(copies[order[i]])))
			below.Div(below, big.NewInt(int64(len(order)-k)))
			if left.Cmp(below) <= 0 {
				order[k], order[i] = order[i], order[k]
				break
			}
			left.Sub(left, below)
		}
		leaves.Set(below)
		copies[order[k]]--
	}
	return Items{it.Names, order}
}
