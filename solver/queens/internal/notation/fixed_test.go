package notation

import (
	"strings"
	"testing"
)

func TestParseFixed(t *testing.T) {
	for _, typed := range []string{
		"b4 d5", "B4,D5", "Qb4; Qd5", "4,1 3,3", "(4, 1), (3, 3)", "{{4,1},{3,3}}", "4,1/3,3", "b4 3,3",
	} {
		if got, err := ParseFixed(typed, 8); Pairs(got) != "4,1/3,3" {
			t.Errorf("%q: %v, %v", typed, got, err)
		}
	}
	for typed, want := range map[string]string{
		"a1 h8": "a1 and h8 attack each other along a diagonal", "0,0 0,5": "along a row", "i1": "i1 is off",
		"a0": "a0 is off", "8,0": "8,0 is off",
		"-1,0": "off", "3": "not a square", "3,x": "not a column", "": "no square", "b4 b4": "two queens stand",
	} {
		if _, err := ParseFixed(typed, 8); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", typed, err)
		}
	}
}

func TestAClashNamesAQueenWhoseColumnHasNoLetter(t *testing.T) {
	_, err := ParseFixed("0,30 a32", 32)
	if err == nil || !strings.HasPrefix(err.Error(), "0,30 and a32 attack each other along a row") {
		t.Errorf("got %q", err)
	}
}
