// Package queensview draws the scenes of the queens puzzle, with its chessboard, figures and tree.
package queensview
