// Package figure draws the puzzles' pictures, each as large as its area allows: the chessboard,
// the tiles, the letters, the cube and the trees. It knows no screen.
package figure
