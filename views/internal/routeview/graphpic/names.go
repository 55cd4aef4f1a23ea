package graphpic

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"boardwalk/views/internal/canvas"
)

// shortNames cuts names down to a width, or a little more where they would be mistaken for one another.
func shortNames(nodes []Node, width int) []string {
	const mostExtra = 2
	short := make([]string, len(nodes))
	taken := map[string]bool{}
	var long []int
	for i, node := range nodes {
		if canvas.TextWidth(node.Name) > width {
			long = append(long, i)
			continue
		}
		short[i] = node.Name
		taken[node.Name] = true
	}
	for extra := 0; extra <= mostExtra && long != nil; extra++ {
		for tail := 0; tail < min(4, width+extra) && long != nil; tail++ {
			form := func(name string) string { return cut(name, width+extra, tail) }
			long = abbreviate(nodes, long, short, taken, form)
		}
	}
	number := 0
	for _, i := range long {
		for short[i] == "" || taken[short[i]] {
			number++
			short[i] = ansi.Truncate(nodes[i].Name, width-1, "") + "#" + strconv.Itoa(number)
		}
		taken[short[i]] = true
	}
	return short
}

// abbreviate shortens those of the long names whose short form fits no other name, and returns the rest.
func abbreviate(nodes []Node, long []int, short []string, taken map[string]bool, form func(string) string) []int {
	var rest []int
	forms := make([]string, len(nodes))
	uses := map[string]int{}
	for i, node := range nodes {
		forms[i] = form(node.Name)
		uses[forms[i]]++
	}
	for _, i := range long {
		if uses[forms[i]] > 1 || taken[forms[i]] || forms[i] == "" {
			rest = append(rest, i)
			continue
		}
		short[i] = forms[i]
		taken[forms[i]] = true
	}
	return rest
}

// cut keeps the first cells of a name, and so many of its last. A wide form shows where it was cut.
func cut(name string, width, tail int) string {
	const leastWithEllipsis = 7
	whole := canvas.TextWidth(name)
	if whole <= width {
		return name
	}
	ellipsis := ""
	if width >= leastWithEllipsis {
		ellipsis = "…"
	}
	head := ansi.Truncate(name, width-tail-canvas.TextWidth(ellipsis), "")
	return strings.TrimSpace(head) + ellipsis + strings.TrimSpace(ansi.TruncateLeft(name, whole-tail, ""))
}
