package notation

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"boardwalk/solver/text"
)

const (
	mostUnits   = 1 << 61 // so that a search can add a cost and an h without overflow
	mostPlaces  = 18
	leastPlaces = 2 // so that a distance that is rounded down to a unit is still a good guess
)

// amount is a cost or an h, exactly: its digits, of which so many are decimals.
type amount struct {
	digits int64
	places int8
}

var one = amount{digits: 1}

func powerOfTen(exponent int8) int64 { return int64(math.Pow10(int(exponent))) }

// inUnits is the amount times ten to the power of places, if that is not too much.
func (a amount) inUnits(places int8) (units int64, fits bool) {
	factor := powerOfTen(places - a.places)
	return a.digits * factor, a.digits <= mostUnits/factor
}

func (a amount) String() string { return decimal(a.digits, powerOfTen(a.places)) }

// decimal writes units with a point, and with no zero at the end of its decimals.
func decimal(units, unit int64) string {
	whole := strconv.FormatInt(units/unit, 10)
	if units%unit == 0 {
		return whole
	}
	return whole + "." + strings.TrimRight(strconv.FormatInt(unit+units%unit, 10)[1:], "0")
}

// isNumber reports whether a word is meant as a number, though perhaps a bad one.
func isNumber(word string) bool {
	mantissa, exponent, scientific := cutExponent(word)
	if scientific && !isDigits(strings.TrimLeft(exponent, "+-")) {
		return false
	}
	mantissa = strings.TrimLeft(mantissa, "+-")
	return strings.TrimLeft(mantissa, digits+".,") == "" && strings.ContainsAny(mantissa, digits)
}

func cutExponent(word string) (mantissa, exponent string, found bool) {
	if at := strings.IndexAny(word, "eE"); at >= 0 {
		return word[:at], word[at+1:], true
	}
	return word, "", false
}

// mayBeThousands is true of 1,250 for a comma, and of 1.250 for a point.
func mayBeThousands(number, mark string) bool {
	before, after, _ := strings.Cut(number, mark)
	return len(after) == 3 && len(before) <= 3 && isDigits(after) && isDigits(before) && before[0] != '0'
}

// withPoint takes the marks between thousands out of a number, and turns a decimal comma into a point.
func withPoint(number string) (string, error) {
	if mayBeThousands(number, ",") {
		return "", fmt.Errorf("%s has two readings; write %s or %s", text.Quote(number),
			strings.Replace(number, ",", "", 1), strings.Replace(number, ",", ".", 1))
	}
	whole, decimals := number, ""
	if last := strings.LastIndexAny(number, ".,"); last >= 0 && strings.IndexByte(number, number[last]) == last {
		whole, decimals = number[:last], "."+number[last+1:]
	}
	at := strings.IndexAny(whole, ".,")
	if at < 0 {
		return whole + decimals, nil
	}
	groups := strings.Split(whole, whole[at:at+1])
	for _, group := range groups[1:] {
		if len(group) != 3 || !isDigits(group) {
			return "", notANumber(number)
		}
	}
	return strings.Join(groups, "") + decimals, nil
}

func notANumber(word string) error {
	return fmt.Errorf("%s is not a number; write one such as 2 or 3.5", text.Quote(word))
}

// readAmount reads a cost or an h. An error calls it by the noun.
func readAmount(word, noun string) (amount, error) {
	if !isNumber(word) {
		if lower := strings.ToLower(word); lower == "inf" || lower == "infinity" || lower == "∞" {
			return amount{}, fmt.Errorf("%s cannot be infinite; write a large number, such as 1000", noun)
		}
		return amount{}, notANumber(word)
	}
	mantissa, exponent, _ := cutExponent(word)
	pointed, err := withPoint(strings.TrimLeft(mantissa, "+-"))
	if err != nil {
		return amount{}, err
	}
	whole, decimals, _ := strings.Cut(pointed, ".")
	padded := strings.TrimLeft(whole+decimals, "0")
	figures := strings.TrimRight(padded, "0")
	if figures == "" {
		return amount{}, nil
	}
	if word[0] == '-' {
		return amount{}, fmt.Errorf("%s cannot be negative, as %s is; write 0 or more, such as 2 or 3.5",
			noun, text.Shorten(word))
	}
	places := len(decimals) - (len(padded) - len(figures))
	if exponent != "" {
		shift, err := strconv.ParseInt(exponent, 10, 16)
		if err != nil {
			return amount{}, notANumber(word)
		}
		places -= int(shift)
	}
	const wholeFigures = 13 // of MostCost
	if size := len(figures) - places; size > wholeFigures || size == wholeFigures && figures != "1" {
		return amount{}, fmt.Errorf("%s is too large, since %s is at most %s; use a larger unit",
			text.Shorten(word), noun, text.Number(MostCost))
	}
	value, err := strconv.ParseInt(figures, 10, 64)
	if err != nil || places > mostPlaces || value > mostUnits {
		return amount{}, fmt.Errorf("%s has too many decimals to be added exactly; round it, as in 1.414",
			text.Shorten(word))
	}
	if places < 0 {
		return amount{digits: value * powerOfTen(int8(-places))}, nil
	}
	return amount{value, int8(places)}, nil
}

// readCoordinate reads one half of a position.
func readCoordinate(word string) (float64, error) {
	value, err := strconv.ParseFloat(strings.Replace(word, ",", ".", 1), 64)
	if err != nil || !isNumber(word) || math.Abs(value) > MostCost {
		return 0, fmt.Errorf("%s is not a coordinate; write a number from -10^12 to 10^12, such as 40",
			text.Quote(word))
	}
	return value, nil
}
