package suite

import (
	"encoding/json"
	"fmt"
	"strings"

	"boardwalk/solver/mark"
	"boardwalk/solver/text"
)

// gradescopeResults is the file results.json. Its formats are all "text", so that no output is taken for markup.
type gradescopeResults struct {
	Score            float64          `json:"score"`
	Output           string           `json:"output"`
	OutputFormat     string           `json:"output_format"`
	TestOutputFormat string           `json:"test_output_format"`
	TestNameFormat   string           `json:"test_name_format"`
	Tests            []gradescopeTest `json:"tests"`
}

type gradescopeTest struct {
	Name       string   `json:"name"`
	Score      float64  `json:"score"`
	MaxScore   float64  `json:"max_score"`
	Output     string   `json:"output"`
	Visibility string   `json:"visibility"`
	Tags       []string `json:"tags,omitempty"`
}

const needsReview = "needs review"

// Gradescope writes one program's results.json.
func (w Reporter) Gradescope(o Outcome) string {
	summary := append([]string{tally(o.Results)}, advice(o)...)
	if unread := o.Results.With(mark.Unreadable); len(unread) > 0 {
		const request = "A person must mark %s that could not be read, so the score is not final."
		summary = append(summary, fmt.Sprintf(request, text.Count(len(unread), "case")))
	}
	results := gradescopeResults{
		Score: w.worth(len(o.Results.With(mark.Pass))), Output: strings.Join(summary, "\n"),
		OutputFormat: "text", TestOutputFormat: "text", TestNameFormat: "text",
	}
	for _, r := range o.Results {
		results.Tests = append(results.Tests, w.gradescopeTest(r))
	}
	raw, _ := json.MarshalIndent(results, "", "  ") // these types always encode
	return string(raw) + "\n"
}

func (w Reporter) gradescopeTest(r Result) gradescopeTest {
	test := gradescopeTest{
		Name: r.name(), MaxScore: float64(w.Points) / float64(len(w.Cases)), Visibility: "visible",
		Output: strings.Join(w.details(r), "\n"),
	}
	if r.About != "" {
		test.Name += ": " + text.Safe(r.About)
	}
	switch r.Verdict {
	case mark.Pass:
		test.Score = test.MaxScore
		test.Output = string(mark.Pass)
	case mark.Unreadable:
		test.Name += " (" + needsReview + ")"
		test.Tags = []string{needsReview}
		test.Output = "This output could not be read, so a person must mark it.\n" + test.Output
	}
	return test
}
