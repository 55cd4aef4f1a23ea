package queens

import (
	"math"

	"boardwalk/solver/search"
)

// Work is counted in bands, so that a tally stays small. There are so many to each power of ten.
const (
	bandsPerDecade = 32
	workDecades    = 15
)

// Tally is one search's trials. It holds only sums of whole numbers, so their order makes no difference.
type Tally struct {
	Algorithm Algorithm
	Trials    int64
	Solved    int64
	Stopped   int64 // by the limit on steps

	movesSolved, movesStuck int64
	tried                   int64
	solvedIn                [bandsPerDecade*workDecades + 1]int32 // by band of work
}

func (t *Tally) add(last Snapshot, outcome search.Outcome) {
	t.Trials++
	t.tried += last.Tried
	if last.Solutions == 0 {
		t.movesStuck += last.Counter("moves")
		if outcome == search.Stopped {
			t.Stopped++
		}
		return
	}
	t.Solved++
	t.movesSolved += last.Counter("moves")
	band := 0
	if last.Tried > 1 { // half less, so that rounding cannot put a power of ten in the band above it
		band = int(math.Ceil(bandsPerDecade * math.Log10(float64(last.Tried)-0.5)))
	}
	t.solvedIn[min(band, len(t.solvedIn)-1)]++
}

func mean(sum, count int64) (float64, bool) { return float64(sum) / float64(max(1, count)), count > 0 }

// MovesSolved is the mean moves of the trials that were solved, if any were.
func (t *Tally) MovesSolved() (float64, bool) { return mean(t.movesSolved, t.Solved) }

// MovesStuck is the mean moves of the other trials, if there were any.
func (t *Tally) MovesStuck() (float64, bool) { return mean(t.movesStuck, t.Trials-t.Solved) }

// Tried is the mean work of all the trials, if there were any.
func (t *Tally) Tried() (float64, bool) { return mean(t.tried, t.Trials) }

// SolvedWithin is the share of the trials that were solved with work of at most 10 to the given power.
func (t *Tally) SolvedWithin(power float64) float64 {
	var solved int64
	for band := 0; band < len(t.solvedIn) && float64(band) <= power*bandsPerDecade; band++ {
		solved += int64(t.solvedIn[band])
	}
	share, _ := mean(solved, t.Trials)
	return share
}

// WorkPower is the least power of ten, from 1 up, that bounds the work of every solved trial.
func WorkPower(tallies []Tally) int {
	power := 1
	for i := range tallies {
		for tallies[i].SolvedWithin(float64(power)) < tallies[i].SolvedWithin(workDecades) {
			power++
		}
	}
	return power
}
