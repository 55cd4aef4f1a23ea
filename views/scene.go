package views

import (
	"boardwalk/solver/search"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/searchview"
)

// Scene is the body of one screen.
//
// A scene is drawn by a type under internal. Its public name is a new type with the same fields,
// not an alias, so that the methods that draw it stay private.
type Scene interface{ body() scene.Scene }

// opaque is a scene that shows none of its fields.
type opaque struct{ inner scene.Scene }

func (o opaque) body() scene.Scene { return o.inner }

// Tree is any puzzle's screen in Tree mode.
type Tree searchview.Tree

func (t Tree) body() scene.Scene { return searchview.Tree(t) }

// The data that the scenes of every puzzle share.
type (
	// Listing is a numbered sequence of which only a part may be at hand.
	Listing[T any] = scene.Listing[T]
	// Motion is the way to the state that a scene shows, from the one before.
	Motion[State any] = scene.Motion[State]
	// Quiz is a question about a search, with the score so far.
	Quiz = scene.Quiz
	// Status is how a background search stands.
	Status = scene.Status
	// Trace is one step of any search.
	Trace[S search.State] = searchview.Trace[S]
	// SearchTree is one search's tree, made ready to draw.
	SearchTree = searchview.SearchTree
	// TreeAt is a search's tree at one moment, with a cursor on one of its nodes.
	TreeAt = searchview.TreeAt
)
