package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"boardwalk/model/internal/flags"
	"boardwalk/solver/cube"
	"boardwalk/solver/permute"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/plain"
)

func (s *session) treeCommand(p puzzles) *cobra.Command {
	own := []flags.Flag{
		s.jsonFlag(),
		s.limitFlagUpTo(tree.MaxNodes, "keep only the first M nodes (default 2,000,000, which is the most)"),
		s.formatFlag("text", "dot"),
	}
	return group("tree PUZZLE INPUT", "Print a search's tree as an outline, as JSON or for Graphviz",
		examples(
			"boardwalk tree queens 4",
			"boardwalk tree slider easy --algorithm astar --format dot | dot -Tsvg > tree.svg",
			"boardwalk tree permute abbc --json",
			"boardwalk tree cube 1 2 3 4 5 6 7 8 --limit 20"),
		s.answering(task{
			puzzle: p.queens, run: s.treeOfQueens, uses: s.traceQueensUses,
			flags: own, without: "unique threads kernel " + localFlags,
		}),
		s.answering(task{
			puzzle: p.slider, run: s.treeOfSlider, uses: s.traceSliderUses, flags: own, without: "threads",
		}),
		s.answering(task{puzzle: p.permute, run: s.treeOfPermute, flags: own}),
		s.answering(task{puzzle: p.cube, run: s.treeOfCube, flags: own, without: "unique"}))
}

func (s *session) treeOptions() tree.Options {
	return tree.Options{
		Limit:    int(s.limit),
		Progress: func(nodes int) { s.progress(text.Count(nodes, "node")) },
	}
}

func (s *session) treeOfQueens() error {
	q := s.place.Queens
	if !q.Algorithm.Complete {
		return fmt.Errorf("%s is a local search, and keeps no tree; boardwalk trace shows its moves", q.Algorithm)
	}
	return s.printTree(func() plain.Tree {
		return plain.QueensTree(q.Algorithm.Tree(s.ctx, q.Problem, s.treeOptions()))
	})
}

func (s *session) treeOfSlider() error {
	if err := s.onlyBoard(); err != nil {
		return err
	}
	setup := s.place.Slider
	return s.printTree(func() plain.Tree {
		return plain.SliderTree(setup.Traced().Tree(s.ctx, setup.Problem, s.treeOptions()))
	})
}

func (s *session) treeOfPermute() error {
	items := s.place.Permute
	return s.printTree(func() plain.Tree {
		return plain.PermuteTree(tree.Record(s.ctx, permute.Swapping.New(items), s.treeOptions()), items)
	})
}

func (s *session) treeOfCube() error {
	numbers := s.place.Cube.Numbers
	return s.printTree(func() plain.Tree {
		return plain.CubeTree(tree.Record(s.ctx, cube.Swapping.New(numbers), s.treeOptions()), numbers)
	})
}

func (s *session) printTree(build func() plain.Tree) error {
	format, err := s.outputFormat()
	if err != nil {
		return err
	}
	built := build()
	for line := range built.Lines(format) {
		if s.ctx.Err() != nil {
			return nil
		}
		s.print(line)
	}
	if built.Truncated {
		s.note(fmt.Sprintf("The tree is cut short after %s.", text.Count(built.Len(), "node")))
	}
	if built.Outcome == search.Limit {
		return failure{errors.New("limit reached: the search filled its memory first; raise --memory")}
	}
	return nil
}
