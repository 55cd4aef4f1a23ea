// Package builtin has the graphs and the maze that come with the program.
package builtin

import "boardwalk/solver/route/internal/notation"

// mustRead reads a text of this package, which the tests have shown to be sound.
func mustRead(text string) notation.Map {
	m, err := notation.Read(text, notation.Options{})
	if err != nil {
		panic(err)
	}
	return m
}
