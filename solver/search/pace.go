package search

import (
	"time"
)

// ReportEvery is the least time between two reports of progress.
const ReportEvery = time.Second / 30

// Pace spaces out reports of progress.
type Pace struct{ last time.Time }

// NewPace returns a Pace whose first report is due after ReportEvery.
func NewPace() *Pace { return &Pace{last: time.Now()} }

// Due reports whether it is time for another report, and if so starts a new wait.
func (p *Pace) Due() bool {
	if time.Since(p.last) < ReportEvery {
		return false
	}
	p.last = time.Now()
	return true
}
