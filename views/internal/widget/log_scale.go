package widget

import (
	"math"
	"strings"

	"boardwalk/views/internal/canvas"
)

// LogScale runs from 1 to 10 to the power of its value.
type LogScale int

// LogScaleFor returns the shortest scale that holds a number.
func LogScaleFor(most int64) LogScale {
	scale := LogScale(1)
	for rest := (most - 1) / 10; rest > 0; rest /= 10 {
		scale++
	}
	return scale
}

// Share is how far along the scale a number lies. It is above 0 for any number that is.
func (s LogScale) Share(n int64) float64 {
	if n <= 0 {
		return 0
	}
	return canvas.Clamp(math.Log10(float64(n))/float64(s), math.SmallestNonzeroFloat64, 1)
}

// DrawAxis labels the powers that fit in a row. Each label ends where its bar would.
func (s LogScale) DrawAxis(a canvas.Area, label func(power int) string) {
	const roomy = 16 // on a shorter axis the first label would seem to belong to what is left of it
	if a.W >= roomy {
		a.Write(0, 0, canvas.Dim(label(0)))
	}
	free := a.W
	for power := int(s); power > 0; power-- {
		end := int(math.Round(float64(power*a.W) / float64(s)))
		start := end - len(label(power))
		if end <= free && start > len(label(0)) {
			a.Write(start, 0, canvas.Dim(label(power)))
			free = start - 1
		}
	}
}

// PowerOfTen writes 10 to a power briefly: 1, 10, 100, 1k and so on.
func PowerOfTen(power int) string {
	prefixes := []string{"", "k", "M", "G", "T", "P", "E"}
	return "1" + strings.Repeat("0", power%3) + prefixes[power/3]
}
