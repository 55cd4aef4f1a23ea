// Package cubeview draws the scenes of the cube, with its solid, figures and tree.
package cubeview
