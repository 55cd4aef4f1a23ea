package notation

import (
	"regexp"
	"sync"
)

// pattern compiles a regular expression when it is first used, since these would slow every start of the program.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
