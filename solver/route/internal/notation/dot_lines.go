package notation

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

const mostNesting = 100

// dotLines knows where things stand in a DOT text, which the parser's tree does not.
type dotLines struct {
	text              string
	edges, attributes lineQueue // of each -> or --, and of each =
	firstArrow        int
}

type lineQueue []int32

func (q *lineQueue) next() int {
	if len(*q) == 0 {
		return 1
	}
	line := (*q)[0]
	*q = (*q)[1:]
	return int(line)
}

// scanDOT also refuses what is past a limit, before the parser spends time and memory on it.
func scanDOT(typed string) (dotLines, error) {
	lines := dotLines{text: typed}
	line, depth := 1, 0
	for rest := typed; rest != ""; {
		length := 1
		switch {
		case strings.HasPrefix(rest, "->"), strings.HasPrefix(rest, "--"):
			length = 2
			lines.edges = append(lines.edges, int32(line))
			if rest[1] == '>' && lines.firstArrow == 0 {
				lines.firstArrow = line
			}
		case rest[0] == '=':
			lines.attributes = append(lines.attributes, int32(line))
		case rest[0] == '{':
			depth++
		case rest[0] == '}':
			depth--
		default:
			length = lengthToSkip(rest)
		}
		if len(lines.edges) > MostEdges {
			return lines, onLine(line, errTooManyEdges)
		}
		if depth > mostNesting {
			return lines, faultAt(line, "subgraphs may be nested at most %d deep", mostNesting)
		}
		line += strings.Count(rest[:length], "\n")
		rest = rest[length:]
	}
	return lines, nil
}

// lengthToSkip measures a comment or a string, and is 1 for anything else.
func lengthToSkip(rest string) int {
	through := func(end string) int {
		_, after, _ := strings.Cut(rest[1:], end)
		return len(rest) - len(after)
	}
	switch {
	case isComment(rest):
		return through("\n")
	case strings.HasPrefix(rest, "/*"):
		return through("*/")
	case rest[0] == '"':
		at := 1
		for ; at < len(rest) && rest[at] != '"'; at++ {
			if rest[at] == '\\' {
				at++
			}
		}
		return min(at+1, len(rest))
	case rest[0] == '<':
		at := 1
		for depth := 1; at < len(rest) && depth > 0; at++ {
			depth += strings.Count(rest[at:at+1], "<") - strings.Count(rest[at:at+1], ">")
		}
		return at
	}
	return 1
}

func (d dotLines) lineOf(id string) int {
	before, _, _ := strings.Cut(d.text, id)
	return 1 + strings.Count(before, "\n")
}

// explain puts the parser's error in our words. Its type is internal, so only its text gives the line.
func (d dotLines) explain(err error) error {
	if strings.Contains(err.Error(), "contains directed edge") {
		return faultAt(d.firstArrow, "only a digraph has arrows; write -- here, or begin as in %s", dotExample)
	}
	fault := fmt.Errorf("this is not valid DOT; write it such as %s", dotExample)
	place := regexp.MustCompile(`^(\d+):\d+: |line=(\d+)`).FindStringSubmatch(err.Error())
	if place == nil {
		return fault
	}
	line, _ := strconv.Atoi(place[1] + place[2])
	return onLine(min(line, 1+strings.Count(d.text, "\n")), fault)
}
