// Package walkview draws the swap walk, which is the search of permute and the cube, and one of the queens'.
package walkview
