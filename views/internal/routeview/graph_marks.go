package routeview

import (
	"boardwalk/solver/statespace"
	"boardwalk/views/internal/pathview"
	"boardwalk/views/internal/routeview/graphpic"
)

func (p *graphPart) marks(m pathview.Marks) graphpic.Marks {
	marks := graphpic.Marks{Tag: func(node int) string { return m.Tags[p.nodes[node]] }}
	if !m.Searching && m.Fault == nil {
		return marks
	}
	nodes, edges := nodeMarks(m), edgeMarks(m)
	marks.Node = func(node int) graphpic.NodeMark { return nodes[p.nodes[node]] }
	marks.Edge = func(from, to int) graphpic.EdgeMark {
		return edges[pathview.Branch{From: p.nodes[from], To: p.nodes[to]}]
	}
	return marks
}

// nodeMarks lets each later mark cover an earlier one.
func nodeMarks(m pathview.Marks) map[statespace.State]graphpic.NodeMark {
	const latest = 1 << 14 // of a longer search, only these many are looked at in each frame
	marks := map[statespace.State]graphpic.NodeMark{}
	mark := func(as graphpic.NodeMark, states ...statespace.State) {
		for _, state := range states[max(0, len(states)-latest):] {
			marks[state] = as
		}
	}
	mark(graphpic.Expanded, m.Expanded...)
	mark(graphpic.Waiting, m.Waiting...)
	switch {
	case m.Solved:
		mark(graphpic.OnPath, m.Way...)
	case len(m.Way) > 0:
		mark(graphpic.Current, m.Way[len(m.Way)-1])
	}
	switch {
	case m.Child != nil && m.Child.Refused:
		mark(graphpic.Refused, m.Child.State)
	case m.Child != nil:
		mark(graphpic.Added, m.Child.State)
	}
	mark(graphpic.Faulty, m.Fault...)
	if m.Cursor != nil {
		mark(graphpic.Cursor, *m.Cursor)
	}
	return marks
}

func edgeMarks(m pathview.Marks) map[pathview.Branch]graphpic.EdgeMark {
	marks := map[pathview.Branch]graphpic.EdgeMark{}
	for _, branch := range m.Branches {
		marks[branch] = graphpic.InTree
	}
	for i := 1; i < len(m.Way); i++ {
		marks[pathview.Branch{From: m.Way[i-1], To: m.Way[i]}] = graphpic.OnWay
	}
	if m.Child != nil {
		tried := pathview.Branch{From: m.Way[len(m.Way)-1], To: m.Child.State}
		marks[tried] = graphpic.Tried
		if m.Child.Refused {
			marks[tried] = graphpic.RefusedEdge
		}
	}
	if len(m.Fault) == 2 {
		marks[pathview.Branch{From: m.Fault[0], To: m.Fault[1]}] = graphpic.FaultyEdge
	}
	return marks
}
