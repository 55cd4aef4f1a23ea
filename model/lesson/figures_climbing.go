package lesson

import (
	"context"
	"fmt"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
)

// climbs is how many random boards each rate is measured on.
const climbs = 5000

func (f *Figures) measureClimbing(ctx context.Context) {
	f.count("climbs", climbs)
	f.count("climb neighbours", int64(len(make(queens.Board, 8).Neighbours(nil))))
	f.measureClimbs(ctx, "steep", 0)
	f.measureClimbs(ctx, "sideways", 100)
}

func (f *Figures) measureClimbs(ctx context.Context, name string, sideways int) {
	var solved, moves, plateaus float64
	for seed := range uint64(climbs) {
		problem := queens.Problem{Size: 8, Seed: seed, Sideways: sideways, Restarts: new(0)}
		last, outcome := queens.HillClimbing.Drive(ctx, problem, search.Watch[queens.Snapshot]{})
		switch {
		case outcome == search.Found:
			solved++
			moves += float64(last.Counter("moves"))
		case last.Climb.Least == last.Board.Conflicts():
			plateaus++
		}
	}
	f.values[name+" solved"] = queens.Percent(solved / climbs)
	f.values[name+" moves"] = fmt.Sprintf("%.0f", moves/solved)
	f.values[name+" plateaus"] = queens.Percent(plateaus / climbs)
	f.values[name+" minima"] = queens.Percent((climbs - solved - plateaus) / climbs)
	f.values[name+" climbs"] = fmt.Sprintf("%.0f", climbs/solved)
}
