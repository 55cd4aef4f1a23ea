package tree

import (
	"context"

	"boardwalk/solver/search"
)

// bytesPerNode is a node with its part of the tree's lists and of a map, and of what building those needs.
const bytesPerNode = 64

// room is the memory of a tree that is being recorded.
type room struct {
	claim       *search.Claim
	limit       int64
	searchBytes func() int64
}

func newRoom[S search.State](ctx context.Context, run search.Run[S], limit int64) *room {
	r := &room{claim: search.NewClaim(ctx), limit: limit, searchBytes: func() int64 { return 0 }}
	if growing, ok := run.(interface{ Bytes() int64 }); ok {
		r.searchBytes = growing.Bytes
	}
	return r
}

// hold claims the memory of so many nodes, and reports whether they fit beside their search, which has its own claim.
func (r *room) hold(nodes int) bool {
	bytes := bytesPerNode * int64(nodes)
	r.claim.Hold(bytes)
	return nodes == 0 || bytes+r.searchBytes() <= r.limit
}
