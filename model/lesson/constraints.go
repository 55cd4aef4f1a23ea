package lesson

import (
	"context"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
)

// measureConstraints counts the queens that each of the constraint searches places.
func (f *Figures) measureConstraints(ctx context.Context) {
	first := search.Watch[queens.Snapshot]{Solution: func(queens.Snapshot) bool { return false }}
	for _, algorithm := range []queens.Algorithm{
		queens.Backtracking, queens.PlainForwardChecking, queens.ForwardChecking, queens.ArcConsistency,
	} {
		for name, size := range map[string]int{"8": 8, "20": 20} {
			last, _ := algorithm.Drive(ctx, queens.Problem{Size: size}, first)
			f.count(algorithm.Name+" "+name, last.Placed)
			for _, counter := range last.Counters() {
				if counter.Name == "arcs" {
					f.count("arcs "+name, counter.Value)
				}
			}
		}
	}
}
