package suite

import (
	"slices"
	"strings"

	"boardwalk/solver/text"
)

var prompt = text.Pattern(`(?i)^ *(please )?(enter|type|choose|select)\b[^:?>\n]*[:?>]+ ?`)

// withPromptsApart ends the line after each prompt, as the user's Enter does in a terminal. In a pipe, the answer
// follows on the prompt's line, where its words would be read with the prompt's. An echo of the input stays there.
func withPromptsApart(output, stdin string) string {
	const longestPrompt = 200
	typed := strings.Split(stdin, "\n")
	var apart strings.Builder
	for line := range strings.Lines(output) {
		for {
			asked := prompt().FindString(line[:min(len(line), longestPrompt)])
			rest := strings.TrimSpace(line[len(asked):])
			if asked == "" || rest == "" || slices.Contains(typed, rest) {
				break
			}
			apart.WriteString(asked + "\n")
			line = line[len(asked):]
		}
		apart.WriteString(line)
	}
	return apart.String()
}
