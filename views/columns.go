package views

import (
	"math"
	"slices"
)

var eighths = []string{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"}

// drawColumn fills an area from the bottom to a share of its height. Anything above nothing shows.
func (a area) drawColumn(share float64, tint color) {
	height := int(math.Ceil(share * float64(len(eighths)*a.H)))
	for y := a.H - 1; height > 0 && y >= 0; y, height = y-1, height-len(eighths) {
		a.row(y).fill(eighths[min(height, len(eighths))-1], ink{fg: tint})
	}
}

// columnChart draws values side by side, and returns the width that each has.
func columnChart[N int | int64](a area, values []N, picked int) int {
	if len(values) == 0 {
		return 0
	}
	pitch, most := clamp(a.W/len(values), 1, 4), max(1, slices.Max(values))
	for i, value := range values {
		tint := link
		if i == picked {
			tint = accent
		}
		a.part(i*pitch, 0, max(1, pitch-pitch/3), a.H).drawColumn(float64(value)/float64(most), tint)
	}
	return pitch
}
