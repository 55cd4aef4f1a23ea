package notation

import (
	"strings"
	"testing"

	"boardwalk/solver/queens/internal/chess"
)

func TestParseSize(t *testing.T) {
	for _, typed := range []string{"8", " 8\r\n", "8x8", "8 × 8", "N=8", "+8", "08", "８", "8.0", "8,"} {
		if size, err := ParseSize(typed, chess.MaxSize); size != 8 {
			t.Errorf("ParseSize(%q) = %d, %v", typed, size, err)
		}
	}
	for typed, want := range map[string]string{
		"0": "0 is too small", "-1": "-1 is too small", "abc": `"abc" is not a whole number`, "33": "33 is too large",
		"": "no number", "8.5": "not a whole number", "8x9": "not a whole number", "99999999999999999999": "too large",
	} {
		_, err := ParseSize(typed, chess.MaxSize)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "1 to 32") {
			t.Errorf("ParseSize(%q): %v", typed, err)
		}
	}
}
