package lesson

import (
	"strings"
	"testing"
)

func TestTheFirstLessonWithFiguresIsWholeBeforeTheSlowFiguresAreKnown(t *testing.T) {
	var reports []Figures
	last := Watch(t.Context(), func(soFar Figures) { reports = append(reports, soFar) })
	unknown := func(figures Figures) (count int) {
		for _, each := range All(figures) {
			count += strings.Count(each.Text+each.Target, "…")
		}
		return count
	}
	if first := All(reports[0])[1]; strings.Contains(first.Text+first.Target, "…") {
		t.Errorf("the first report leaves gaps in %q", first.Text)
	}
	if unknown(reports[0]) == 0 || unknown(last) != 0 {
		t.Errorf("%d figures are unknown at first, and %d at last", unknown(reports[0]), unknown(last))
	}
}
