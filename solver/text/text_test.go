package text

import (
	"fmt"
	"testing"
	"time"
)

func TestDecode(t *testing.T) {
	for name, raw := range map[string]string{
		"UTF-8": "é 1\n", "with a mark": "\ufeffé 1\r\n", "old Mac": "é 1\r", "Windows-1252": "\xe9 1\r\n",
		"UTF-16LE": "\xff\xfe\xe9\x00 \x001\x00\n\x00", "UTF-16BE, no mark": "\x00\xe9\x00 \x001\x00\n",
	} {
		if got, err := Decode([]byte(raw)); got != "é 1\n" {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
	if _, err := Decode([]byte("\x7fELF\x02\x01\x01\x00\x00\x00")); err == nil {
		t.Error("a program was read as text")
	}
}

func TestDuration(t *testing.T) {
	for d, want := range map[time.Duration]string{
		time.Microsecond: "<0.01 ms", 400 * time.Microsecond: "0.4 ms", 999600 * time.Microsecond: "1.0 s", time.Hour: "60 min", 72 * time.Hour: "3 days",
	} {
		if got := Duration(d); got != want {
			t.Errorf("%v: %s", d, got)
		}
	}
}

func ExampleQuote() {
	fmt.Println(Quote("\x1b[2Jhello"))
	// Output: "\x1b[2Jhello"
}
