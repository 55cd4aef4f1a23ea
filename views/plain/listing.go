package plain

import "boardwalk/solver/text"

// Found ends a listing.
func Found(count int64, noun string) string { return text.Count(count, noun) + " found.\n" }
