package queensui

import "boardwalk/solver/queens"

// imagesUpTo lists the symmetries that lead from a unique solution to the one with a label.
// The unique solution itself goes through all eight.
func imagesUpTo(label queens.Symmetry) []queens.Symmetry {
	images := []queens.Symmetry{queens.Identity}
	for s := queens.Identity + 1; s < queens.Symmetries; s++ {
		onTheWay := s <= label && s.Mirrored() == label.Mirrored()
		if onTheWay || label == queens.Identity {
			images = append(images, s)
		}
	}
	return images
}
