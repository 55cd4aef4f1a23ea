package queens

import (
	"math/bits"
	"strconv"

	"boardwalk/solver/text"
)

// bitSet is a set of rows or of columns, with one bit for each.
type bitSet uint32

func (s bitSet) size() int { return bits.OnesCount32(uint32(s)) }

func (s bitSet) has(n int) bool { return s&(1<<n) != 0 }

func (s bitSet) without(n int) bitSet { return s &^ (1 << n) }

func (s bitSet) least() int { return bits.TrailingZeros32(uint32(s)) }

// asColumns writes the set as "column 3" or "columns 3 and 5".
func (s bitSet) asColumns() string {
	var numbers []string
	for col := range s.members {
		numbers = append(numbers, strconv.Itoa(col))
	}
	if len(numbers) == 1 {
		return "column " + numbers[0]
	}
	return "columns " + text.List(numbers, "and")
}

// members yields the set in rising order.
func (s bitSet) members(yield func(int) bool) {
	for rest := uint32(s); rest != 0; rest &= rest - 1 {
		if !yield(bits.TrailingZeros32(rest)) {
			return
		}
	}
}

// below returns the members that are less than n.
func (s bitSet) below(n int) bitSet { return s & (1<<n - 1) }
