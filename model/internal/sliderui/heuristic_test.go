package sliderui

import (
	"maps"
	"math"
	"strings"
	"testing"

	"boardwalk/solver/slider"
)

// formatOne is a file as the first release with --save wrote it, and then as an editor might have left it.
const formatOne = "boardwalk heuristic 1\ngoal 12/30\n1230 0\n1032 1\n1203 1\n0132 2\n0213 2\n3102 2.5\n2013 3\n" +
	"3120 4\n2310 4\n3021 5\n2301 -5\n0321 6\n"

func TestAFileOfValuesIsReadBackWhole(t *testing.T) {
	values, err := readValues(formatOne)
	if err != nil || string(writeValues(values)) != formatOne {
		t.Fatalf("%v", err)
	}
	reordered := strings.Replace(formatOne, "1230 0\n", "", 1) + "\n1230\t0"
	edited, err := readValues(strings.ReplaceAll(reordered, "\n", " \r\n"))
	if err != nil || !maps.Equal(maps.Collect(edited.All()), maps.Collect(values.All())) {
		t.Errorf("the edited file: %v", err)
	}
	for _, line := range []string{"1230 1", "2130 x", "2130 inf"} {
		if _, err := readValues(formatOne + line); err == nil || !strings.Contains(err.Error(), "line 15") {
			t.Errorf("%s: %v", line, err)
		}
	}
}

func FuzzValuesAndAnswers(f *testing.F) {
	f.Add(formatOne)
	f.Add("h = 1\n2,5\n5/2\nnan\n> 3\n")
	f.Fuzz(func(t *testing.T, contents string) {
		for _, h := range readAnswers(contents, 3).values {
			if math.IsNaN(h) || math.IsInf(h, 0) {
				t.Fatalf("it read %v", h)
			}
		}
		values, err := readValues(contents)
		if err != nil {
			return
		}
		values.Audit()
		again, err := readValues(string(writeValues(values)))
		if err != nil || !maps.Equal(maps.Collect(again.All()), maps.Collect(values.All())) {
			t.Fatalf("it is not read back: %v", err)
		}
	})
}

// BenchmarkOwnShareOfTestingAHeuristic is all that the command does but run the program and write the file.
func BenchmarkOwnShareOfTestingAHeuristic(b *testing.B) {
	problem := Usual().Problem
	var manhattan strings.Builder
	for _, h := range problem.Tabulate().All() {
		manhattan.WriteString(slider.Guess(h).String() + "\n")
	}
	outputs := map[string]string{"manhattan": manhattan.String(), "zero": strings.Repeat("0\n", 181440)}
	for name, output := range outputs {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				census := slider.TakeCensus(b.Context(), problem.Goal)
				values := census.Values(readAnswers(output, len(boardLines(census))).values)
				values.Audit()
				values.Ranking(b.Context())
				writeValues(values)
			}
		})
	}
}
