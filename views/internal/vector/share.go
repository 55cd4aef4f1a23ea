package vector

import (
	"fmt"
	"strconv"
	"strings"
)

// Share writes the insides of the svg elements of one page. Most of a step's picture is that of the step before,
// so what repeats is written once, in the definitions, and each picture refers to it.
func Share(pictures []*Inline) (definitions string, insides []string) {
	uses := map[element]int{}
	for _, picture := range pictures {
		for _, e := range picture.elements {
			uses[e]++
		}
	}
	runs := make([][]string, len(pictures))
	repeats := map[string]int{}
	for i, picture := range pictures {
		runs[i] = runsOf(picture.elements, uses)
		for _, run := range runs[i] {
			repeats[run]++
		}
	}

	const shortest = 40 // a reference takes about half as many bytes
	var defined strings.Builder
	ids := map[string]string{}
	for _, picture := range runs {
		var inside strings.Builder
		for _, run := range picture {
			if repeats[run] == 1 || len(run) < shortest {
				inside.WriteString(run)
				continue
			}
			if ids[run] == "" {
				ids[run] = "_" + strconv.FormatInt(int64(len(ids)), 36)
				fmt.Fprintf(&defined, "<g id=\"%s\">%s</g>\n", ids[run], run)
			}
			fmt.Fprintf(&inside, `<use href="#%s"/>`, ids[run])
		}
		insides = append(insides, inside.String())
	}
	return defined.String(), insides
}

// runsOf cuts a picture wherever two neighbours are not used equally often, since those do not come and go together.
// A short run of paths costs more than it saves, so it goes on while their style does.
func runsOf(elements []element, uses map[element]int) (runs []string) {
	const fewestPaths = 8
	from := 0
	for to := 1; to <= len(elements); to++ {
		if to < len(elements) {
			last, next := elements[to-1], elements[to]
			joins := last.outline != "" && last.markup == next.markup
			if uses[last] == uses[next] || joins && to-from < fewestPaths {
				continue
			}
		}
		runs = append(runs, joined(elements[from:to]))
		from = to
	}
	return runs
}
