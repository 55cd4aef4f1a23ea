//go:build unix && !linux && !darwin

package program

// parents knows no processes here, so only the program's group is ended.
func parents() map[int]int { return nil }
