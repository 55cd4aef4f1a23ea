package suite

import (
	"strings"
	"testing"
)

func TestTheLineThatNamesAnErrorIsPicked(t *testing.T) {
	for want, output := range map[string]string{
		"TypeError: no int":              "Traceback:\n  raise TypeError(x)\nTypeError: no int",
		"java.lang.NullPointerException": "java.lang.NullPointerException\n  at Main.main(Main.java:3)",
		"a.cpp:5:9: error: expected ';'": "a.cpp: In function 'main':\na.cpp:5:9: error: expected ';'\n  5 | cin >> s",
		"A.java:2: error: no symbol":     "A.java:2: error: no symbol\n1 error",
		"python3: No such file":          "python3: No such file",
		"":                               "Aborted",
	} {
		_, last := namedErrors(output)
		if got := strings.TrimPrefix(withError("", last), ": "); got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}

func TestACompilersFirstErrorIsFoundAboveAnyNumberOfOthers(t *testing.T) {
	const cause = "a.cpp:6:9: error: expected ';'\n"
	first, _ := namedErrors("In function 'main':\n" + cause + strings.Repeat("a.cpp:9:1: error: no q\n", 3*shownLines))
	if first != cause {
		t.Errorf("it found %q", first)
	}
}

func TestOneLineIsNeverLeftOutOfAnExcerpt(t *testing.T) {
	lines := excerpt(strings.Repeat("a\n", shownLines)+"Total: 2\n", "")
	if last := lines[len(lines)-1]; last != "13 | Total: 2" {
		t.Errorf("it ends with %q", last)
	}
}
