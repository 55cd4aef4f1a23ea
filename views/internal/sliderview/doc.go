// Package sliderview draws the scenes of the sliding puzzle, with its tiles, figures and tree.
package sliderview
