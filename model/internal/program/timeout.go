package program

import (
	"fmt"
	"strings"
	"time"

	"boardwalk/solver/text"
)

// ParseTimeout reads a time such as 10s or 2m. A bare number is seconds.
func ParseTimeout(typed string) (time.Duration, error) {
	compact := strings.ToLower(strings.Join(strings.Fields(text.Plain(typed)), ""))
	if strings.Trim(compact, "0123456789.") == "" {
		compact += "s"
	}
	timeout, err := time.ParseDuration(compact)
	if err != nil || timeout <= 0 {
		return 0, fmt.Errorf("%s is not a usable time; give one such as 10s, 500ms or 2m", text.Quote(typed))
	}
	return timeout, nil
}
