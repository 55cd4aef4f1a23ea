package command

import (
	"errors"
	"fmt"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/plain"
)

// TreeOptions are the limit and the progress of a tree that a command builds.
func (s *Session) TreeOptions() tree.Options {
	return tree.Options{
		Limit:    int(s.Limit),
		Progress: func(nodes int) { s.Progress(text.Count(nodes, "node")) },
	}
}

// PrintTree builds a tree and prints it, unless the flags are at odds.
func (s *Session) PrintTree(build func() plain.Tree) error {
	format, err := s.OutputFormat()
	if err != nil {
		return err
	}
	built := build()
	for line := range built.Lines(format) {
		if s.Ctx.Err() != nil {
			return nil
		}
		s.Print(line)
	}
	if built.Truncated {
		s.Note(fmt.Sprintf("The tree is cut short after %s.", text.Count(built.Len(), "node")))
	}
	if built.Outcome == search.Limit {
		return failure{errors.New("limit reached: the search filled its memory first; raise --memory")}
	}
	return nil
}
