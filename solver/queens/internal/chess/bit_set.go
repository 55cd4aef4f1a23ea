package chess

import (
	"math/bits"
	"strconv"

	"boardwalk/solver/text"
)

// BitSet is a set of rows or of columns, with one bit for each.
type BitSet uint32

// Size counts the members.
func (s BitSet) Size() int { return bits.OnesCount32(uint32(s)) }

// Has reports whether n is a member.
func (s BitSet) Has(n int) bool { return s&(1<<n) != 0 }

// Without returns the other members.
func (s BitSet) Without(n int) BitSet { return s &^ (1 << n) }

// Least returns the first member.
func (s BitSet) Least() int { return bits.TrailingZeros32(uint32(s)) }

// AsColumns writes the set as "column 3" or "columns 3 and 5".
func (s BitSet) AsColumns() string {
	var numbers []string
	for col := range s.Members {
		numbers = append(numbers, strconv.Itoa(col))
	}
	if len(numbers) == 1 {
		return "column " + numbers[0]
	}
	return "columns " + text.List(numbers, "and")
}

// Members yields the set in rising order.
func (s BitSet) Members(yield func(int) bool) {
	for rest := uint32(s); rest != 0; rest &= rest - 1 {
		if !yield(bits.TrailingZeros32(rest)) {
			return
		}
	}
}

// Below returns the members that are less than n.
func (s BitSet) Below(n int) BitSet { return s & (1<<n - 1) }
