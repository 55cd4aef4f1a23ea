package cube

import (
	"fmt"
	"strings"

	"boardwalk/solver/text"
)

// largest is the limit of a number either way. Sums of them stay exact even as
// the floating-point numbers that a reader of JSON may use.
const largest = 1_000_000_000_000_000

var (
	heading  = text.Pattern(`(?m)^\s*(\pL[^\d\n]*[:=]|[^\d\n]*\pL[^\d\n]*\n)|#.*`)
	brackets = text.Pattern(`[\[\]{}()"|/;]`)
	packed   = text.Pattern(`^\d{7,9}$|^\d+(-\d+){6,8}$`)
	fraction = text.Pattern(`\d/\d`)
)

// Parse reads eight whole numbers.
func Parse(typed string) (Corners, error) {
	corners, err := parse(heading().ReplaceAllString(text.Plain(typed), " "))
	if err != nil {
		const wanted = "eight whole numbers up to 10^15 either way, such as 1 2 3 4 5 6 7 8"
		return Corners{}, fmt.Errorf("%w; give %s", err, wanted)
	}
	return corners, nil
}

func parse(typed string) (corners Corners, err error) {
	words := split(typed)
	numbers := make([]int64, len(words))
	for i, word := range words {
		numbers[i], err = text.ParseWhole(word, -largest, largest)
		if err != nil {
			return corners, err
		}
	}
	if len(numbers) != len(corners) {
		return corners, fmt.Errorf("that is %s, not 8", text.Count(len(numbers), "number"))
	}
	return Corners(numbers), nil
}

func split(typed string) []string {
	spaced := atSpaces(typed)
	if len(spaced) == len(Corners{}) && fraction().MatchString(typed) {
		return spaced // so that 1/2 is refused as a fraction, not read as two numbers
	}
	typed = strings.Trim(brackets().ReplaceAllString(typed, " "), " \t\n,")
	spaced = atSpaces(typed)
	switch {
	case len(spaced) == len(Corners{}):
		return spaced // any comma left marks thousands
	case packed().MatchString(typed) && strings.Contains(typed, "-"):
		return strings.Split(typed, "-")
	case packed().MatchString(typed):
		return strings.Split(typed, "")
	}
	return strings.Fields(strings.ReplaceAll(typed, ",", " "))
}

// atSpaces splits a list, and leaves whole a number such as 1,000.
func atSpaces(typed string) []string { return strings.Fields(strings.ReplaceAll(typed, ", ", " ")) }
