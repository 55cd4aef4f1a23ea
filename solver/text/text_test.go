package text

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestDecode(t *testing.T) {
	for _, c := range []struct{ name, raw, encoding, want string }{
		{"UTF-8", "é 1\n", "", "é 1\n"},
		{"UTF-8 with a mark", "\ufeffé 1\r\n", "", "é 1\n"},
		{"old Mac line ends", "é 1\r", "", "é 1\n"},
		{"UTF-16LE with a mark", "\xff\xfe\xe9\x00 \x001\x00\n\x00", "", "é 1\n"},
		{"UTF-16BE with a mark", "\xfe\xff\x00\xe9\x00 \x001\x00\n", "", "é 1\n"},
		{"a stray byte", "é \xe9 é", "", "é \ufffd é"},
		{"a stray byte after a mark", "\ufeffé \xe9 é", "", "é \ufffd é"},
		{"nothing", "", "", ""},
		{"Windows-1252", "\xe9 \x80\r\n", "Windows-1252", "é €\n"},
		{"UTF-16BE without a mark", "\x00\xe9\x00 \x001\x00\n", "utf-16be", "é 1\n"},
		{"a mark against the name", "\ufeffé", "windows-1252", "é"},
	} {
		if got, err := DecodeAs([]byte(c.raw), c.encoding); err != nil || got != c.want {
			t.Errorf("%s: %q, %v", c.name, got, err)
		}
	}
}

func TestDecodeRefusesWhatIsNotText(t *testing.T) {
	for name, raw := range map[string]string{
		"a program":             "\x7fELF\x02\x01\x01\x00\x00\x00",
		"zeros":                 strings.Repeat("\x00", 100),
		"UTF-16 without a mark": "1\x00\n\x00",
	} {
		_, err := Decode([]byte(raw))
		if err == nil || !strings.Contains(err.Error(), "not text") || !strings.Contains(err.Error(), "--encoding") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestEncodingNames(t *testing.T) {
	for _, name := range []string{"", "UTF-8", "utf8", "cp1252", "latin1", "utf-16", "shift_jis"} {
		if err := CheckEncoding(name); err != nil {
			t.Errorf("%q: %v", name, err)
		}
	}
	for _, name := range []string{"klingon", "iso-2022-kr", "\x1b[2J"} {
		err := CheckEncoding(name)
		if err == nil || !strings.Contains(err.Error(), "windows-1252") || strings.ContainsFunc(err.Error(), Unsafe) {
			t.Errorf("%q: %v", name, err)
		}
		if _, err := DecodeAs([]byte("1"), name); err == nil {
			t.Errorf("%q decodes", name)
		}
	}
}

func TestDuration(t *testing.T) {
	for d, want := range map[time.Duration]string{
		time.Microsecond:          "<0.01 ms",
		400 * time.Microsecond:    "0.4 ms",
		999600 * time.Microsecond: "1.0 s",
		time.Hour:                 "60 min",
		72 * time.Hour:            "3 days",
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
