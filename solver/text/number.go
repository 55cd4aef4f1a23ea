package text

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
)

// Integer is any type that messages count with.
type Integer interface{ ~int | ~int32 | ~int64 }

// Number writes n with a comma between thousands.
func Number[N Integer](n N) string { return humanize.Comma(int64(n)) }

// BigNumber is Number for any size.
func BigNumber(n *big.Int) string { return humanize.BigComma(new(big.Int).Set(n)) }

// Count writes n and a noun, in the plural unless n is 1.
func Count[N Integer](n N, noun string) string {
	switch {
	case n == 1:
	case strings.HasSuffix(noun, "s"):
		noun += "es"
	default:
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Bytes writes an amount of memory, such as "200 MiB".
func Bytes(n int64) string { return strings.Replace(humanize.IBytes(uint64(n)), ".0 ", " ", 1) }

// longestNumber bounds the work of reading one, in characters. A count in the pattern would slow every start.
const longestNumber = 300

var (
	wholeNumber = Pattern(`^[-+]?(\d+|\d{1,3}([,_' ]\d{3})+)(\.0{0,2})?$`)
	grouping    = strings.NewReplacer(",", "", "_", "", "'", "", " ", "")
)

// ParseBig reads a whole number of any size, with or without marks between thousands.
func ParseBig(s string) (*big.Int, error) {
	typed := strings.Trim(Plain(s), " \t\n,;\"'")
	if typed == "" {
		return nil, errors.New("no number was given")
	}
	if len(typed) > longestNumber || !wholeNumber().MatchString(typed) {
		return nil, fmt.Errorf("%s is not a whole number", Quote(typed))
	}
	digits, _, _ := strings.Cut(grouping.Replace(typed), ".")
	n, _ := new(big.Int).SetString(digits, 10)
	return n, nil
}

// ParseWhole reads a whole number from least to most.
func ParseWhole(s string, least, most int64) (int64, error) {
	n, err := ParseBig(s)
	switch {
	case err != nil:
		return 0, err
	case n.Cmp(big.NewInt(least)) < 0:
		return 0, fmt.Errorf("%s is too small", Shorten(BigNumber(n)))
	case n.Cmp(big.NewInt(most)) > 0:
		return 0, fmt.Errorf("%s is too large", Shorten(BigNumber(n)))
	}
	return n.Int64(), nil
}

// Duration writes a time to two or three figures: "0.02 ms", "4.1 ms", "12 s".
func Duration(d time.Duration) string {
	ms := d.Seconds() * 1000
	switch {
	case d > 0 && ms < 0.005:
		return "<0.01 ms"
	case ms < 0.095:
		return fmt.Sprintf("%.2f ms", ms)
	case ms < 9.95:
		return fmt.Sprintf("%.1f ms", ms)
	case ms < 999.5:
		return fmt.Sprintf("%.0f ms", ms)
	case d < 99*time.Second:
		return fmt.Sprintf("%.1f s", d.Seconds())
	case d < 99*time.Minute:
		return fmt.Sprintf("%.0f min", d.Minutes())
	case d < 48*time.Hour:
		return fmt.Sprintf("%.1f h", d.Hours())
	}
	return Count(int64(d.Hours()/24), "day")
}
