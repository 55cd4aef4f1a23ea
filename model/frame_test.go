package model

import (
	"strings"
	"testing"

	"boardwalk/model/internal/puzzles"
)

// BenchmarkEveryScreen draws each mode of each puzzle in a large window, and the traces that have the most panes.
func BenchmarkEveryScreen(b *testing.B) {
	lines := []string{
		"queens 8 --mode trace --algorithm forward-checking",
		"queens 8 --mode trace --algorithm arc-consistency",
		"queens 8 --mode trace --algorithm hill-climbing --seed 1",
		"queens 8 --mode trace --algorithm genetic --seed 1",
		"slider medium --mode trace --algorithm idastar",
		"route maze --mode trace",
		"route romania --mode trace --algorithm iddfs --show board,code,frontier,tree,counts",
	}
	for _, entry := range puzzles.All {
		for _, mode := range entry.Screens.Modes() {
			lines = append(lines, entry.Name+" --mode "+mode.String())
		}
	}
	for _, line := range lines {
		for _, view := range []string{"", " --projector"} {
			b.Run(line+view, func(b *testing.B) {
				d := drive(b, large, at(b, strings.Fields(line+view+" --at 5")...)).idle()
				for b.Loop() {
					d.View()
				}
			})
		}
	}
}
