package program

import "sync"

// errorsKept is how much of the end of standard error is kept.
const errorsKept = 8 << 10

// capture collects both streams of a program, and calls full once they pass OutputLimit.
type capture struct {
	full func()

	mu             sync.Mutex
	total          int
	output, errors []byte
}

func (c *capture) addOutput(p []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.output = append(c.output, c.withinLimit(p)...)
}

func (c *capture) addErrors(p []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.errors = append(c.errors, c.withinLimit(p)...)
	c.errors = c.errors[max(0, len(c.errors)-errorsKept):]
}

// withinLimit counts p, and returns the part of it that there is room for.
func (c *capture) withinLimit(p []byte) []byte {
	room := max(0, OutputLimit-c.total)
	c.total += len(p)
	if c.total > OutputLimit {
		c.full()
	}
	return p[:min(len(p), room)]
}

// writerFunc is a writer that cannot fail.
type writerFunc func([]byte)

func (w writerFunc) Write(p []byte) (int, error) {
	w(p)
	return len(p), nil
}
