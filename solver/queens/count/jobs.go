package count

import (
	"slices"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
)

// job is some queens to complete. Each completion stands for weight solutions.
type job struct {
	queens []queens.Square
	weight int64
}

func jobsFor(size int, fixed []queens.Square) []job {
	jobs := []job{{fixed, 1}}
	if len(fixed) == 0 && size > 3 {
		jobs = crossJobs(size)
	}
	// Small jobs let threads share the work, and progress show.
	const enoughJobs, worthSplitting = 1000, 12
	for len(jobs) > 0 && len(jobs) < enoughJobs && size-len(jobs[0].queens) > worthSplitting {
		jobs = split(jobs, size)
	}
	search.Shuffle(search.NewRandom(1), jobs) // so that the share done tells the time left
	return jobs
}

// Seeds lists small sets of queens. Every class of solutions has members that keep
// exactly one of them. The size must be at least 4.
func Seeds(size int) (seeds [][]queens.Square) {
	for _, j := range crossJobs(size) {
		seeds = append(seeds, j.queens)
	}
	search.Shuffle(search.NewRandom(1), seeds)
	return seeds
}

// split fills each job's first free row in every way.
func split(jobs []job, size int) (finer []job) {
	for _, j := range jobs {
		row := slices.Index(queens.NewBoard(size, j.queens...), queens.Empty)
		for col := range size {
			square := queens.Square{Row: row, Col: col}
			if _, attacked := square.Attacker(j.queens); !attacked {
				finer = append(finer, job{append(slices.Clip(j.queens), square), j.weight})
			}
		}
	}
	return finer
}

// cross is the queens of two rows and two columns beside the middle of the
// board, which every symmetry maps onto each other: the columns of the upper and
// lower queens, and the rows of the left and right ones. Queens there attack
// the most squares, so they leave about half the work that the four edges would.
type cross struct{ upper, lower, left, right int }

func (c cross) turn(last int) cross {
	return cross{upper: c.right, left: last - c.upper, lower: c.left, right: last - c.lower}
}

func (c cross) mirror(last int) cross {
	return cross{upper: c.lower, lower: c.upper, left: last - c.left, right: last - c.right}
}

// order puts first the image whose side queens stand highest. Rows are filled
// top down, so their attacks then prune soonest.
func (c cross) order() int {
	return (c.left+c.right)<<20 | c.lower<<15 | c.upper<<10 | c.left<<5 | c.right
}

// weight is the number of different images of the cross, or 0 if one of them comes before.
func (c cross) weight(last int) int64 {
	same := int64(0)
	image := c
	for s := range queens.Symmetries {
		image = image.turn(last)
		if s == queens.Symmetries/2 {
			image = image.mirror(last)
		}
		if image.order() < c.order() {
			return 0
		}
		if image == c {
			same++
		}
	}
	return int64(queens.Symmetries) / same
}

// crossJobs fills the cross once for each class of ways. A queen where a row
// and a column of it meet serves both.
func crossJobs(size int) (jobs []job) {
	last := size - 1
	near, far := size/2-1, (size+1)/2
	for c := (cross{}); c.upper < size; c = c.next(size) {
		weight := c.weight(last)
		if weight == 0 {
			continue
		}
		placed := make([]queens.Square, 0, 4)
		arms := [...]queens.Square{
			{Row: near, Col: c.upper}, {Row: far, Col: c.lower},
			{Row: c.left, Col: near}, {Row: c.right, Col: far},
		}
		for _, queen := range arms {
			if !slices.Contains(placed, queen) {
				placed = append(placed, queen)
			}
		}
		if _, _, clash := queens.Clash(placed); !clash {
			jobs = append(jobs, job{placed, weight})
		}
	}
	return jobs
}

// next counts through the crosses as an odometer does.
func (c cross) next(size int) cross {
	for _, digit := range [...]*int{&c.right, &c.left, &c.lower} {
		*digit++
		if *digit < size {
			return c
		}
		*digit = 0
	}
	c.upper++
	return c
}
