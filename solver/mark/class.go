package mark

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// Class counts the reports on many files. The zero value has none.
type Class struct {
	Passed, Failed, Unreadable int
	kinds, causes              map[string]int
}

// Add counts a report.
func (c *Class) Add(r Report) {
	if c.kinds == nil {
		c.kinds = map[string]int{}
		c.causes = map[string]int{}
	}
	switch r.Verdict {
	case Pass:
		c.Passed++
	case Fail:
		c.Failed++
	default:
		c.Unreadable++
	}
	if r.kind != "" {
		c.kinds[r.kind]++
	}
	if r.Cause != "" {
		c.causes[r.Cause]++
	}
}

// Files is how many reports were counted.
func (c Class) Files() int { return c.Passed + c.Failed + c.Unreadable }

// Causes yields each cause that was named, with its number of files, the commonest first.
func (c Class) Causes(yield func(cause string, files int) bool) {
	for _, cause := range byCount(c.causes) {
		if !yield(cause, c.causes[cause]) {
			return
		}
	}
}

func byCount(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
	})
}

// Warning says so if most files go wrong in one way, since the command is then the likely fault. Otherwise it is "".
func (c Class) Warning() string {
	const fewest = 3
	kinds := byCount(c.kinds)
	if c.Files() < fewest || len(kinds) == 0 || 2*c.kinds[kinds[0]] <= c.Files() {
		return ""
	}
	return fmt.Sprintf("%d of the %d files go wrong in the same way: %s. "+
		"Check that the input and the flags are the task's.",
		c.kinds[kinds[0]], c.Files(), kinds[0])
}
