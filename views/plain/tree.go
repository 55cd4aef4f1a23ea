package plain

import (
	"fmt"
	"iter"
	"strings"

	"boardwalk/solver/text"
	"boardwalk/solver/tree"
)

// Tree is a search's tree, with the ways that its puzzle writes a state.
type Tree struct {
	*tree.Tree
	words func(tree.ID) string   // on one line
	rows  func(tree.ID) []string // for a box of a graph
	json  func(tree.ID) string
}

func oneRowTree(t *tree.Tree, words, json func(tree.ID) string) Tree {
	return Tree{t, words, func(id tree.ID) []string { return []string{words(id)} }, json}
}

// Lines yields the tree as text, dot or json.
func (t Tree) Lines(format string) iter.Seq[string] {
	whole := t.Whole()
	var head, foot string
	line := func(place int) string { return t.outlineRow(whole, t.InPreorder(place)) }
	switch format {
	case "json":
		line = func(id int) string { return t.jsonRow(whole, tree.ID(id)) }
	case "dot":
		head = "digraph tree {\n\tordering=out\n\tnode [shape=box, fontname=monospace]\n"
		line = func(id int) string { return t.dotRow(whole, tree.ID(id)) }
		foot = "}\n"
	default:
		foot = fmt.Sprintf("%s, %s, %s; %s besides.\n",
			text.Count(t.Len(), "node"), text.Count(whole.DeadEnds(), "dead end"),
			text.Count(len(whole.Solutions(tree.None)), "solution"), text.Count(t.Cuts, "cut"))
	}
	return func(yield func(string) bool) {
		if !yield(head) {
			return
		}
		for i := range t.Len() {
			if !yield(line(i)) {
				return
			}
		}
		yield(foot)
	}
}

// deepestIndent keeps a path that is thousands deep from filling the output with spaces.
const deepestIndent = 40

func (t Tree) outlineRow(whole tree.Moment, id tree.ID) string {
	depth := t.DepthOf(id)
	row := strings.Repeat("  ", min(depth, deepestIndent))
	if depth > deepestIndent {
		row += fmt.Sprintf("(depth %d) ", depth)
	}
	row += t.words(id)
	if fate := whole.Fate(id); fate != tree.Expanded {
		row += "  [" + fate.String() + "]"
	}
	return row + "\n"
}

func (t Tree) jsonRow(whole tree.Moment, id tree.ID) string {
	o := new(object).int("id", int64(id))
	if parent := t.Parent(id); parent == tree.None {
		o.null("parent")
	} else {
		o.int("parent", int64(parent))
	}
	o.int("depth", int64(t.DepthOf(id))).raw("state", t.json(id))
	return o.int("step", t.MadeAt(id)).text("fate", whole.Fate(id).String()).String()
}

// Graphviz reads backslashes and HTML entities even inside quotes.
var dotText = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;")

var dotStyles = map[tree.Fate]string{
	tree.Frontier: ", style=dashed",
	tree.DeadEnd:  ", style=filled, fillcolor=lightgrey",
	tree.Solution: ", peripheries=2, color=darkgreen",
}

func (t Tree) dotRow(whole tree.Moment, id tree.ID) string {
	rows := t.rows(id)
	for i, row := range rows {
		rows[i] = dotText.Replace(row)
	}
	line := fmt.Sprintf("\tn%d [label=\"%s\"%s]\n", id, strings.Join(rows, `\n`), dotStyles[whole.Fate(id)])
	switch parent := t.Parent(id); {
	case parent == tree.None:
		return line
	case len(whole.Solutions(id)) > 0:
		return line + fmt.Sprintf("\tn%d -> n%d [penwidth=2.5]\n", parent, id)
	default:
		return line + fmt.Sprintf("\tn%d -> n%d\n", parent, id)
	}
}
