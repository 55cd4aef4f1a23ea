// Package permuteview draws the scenes of the permutations, with their letters, figures and tree.
package permuteview
