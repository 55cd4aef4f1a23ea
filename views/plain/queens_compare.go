package plain

import (
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// QueensHeads names the columns of QueensCells.
var QueensHeads = []string{"to find", "found", "tried", "time", "status"}

func queensGoal(r queens.Result) string {
	if r.Whole {
		return "all"
	}
	return "first"
}

func queensStatus(r queens.Result) string {
	return [...]string{
		search.Running: "running", search.Found: "done", search.Exhausted: "done", search.Stopped: "stopped",
		search.Stuck: "stuck",
	}[r.Outcome]
}

// QueensCells writes one row of a comparison.
func QueensCells(r queens.Result) []string {
	found, tried := text.Number(r.Search.Solutions), text.Number(r.Search.Tried)
	return []string{queensGoal(r), found, tried, text.Duration(r.Elapsed), queensStatus(r)}
}

// QueensTable writes a comparison.
func QueensTable(results []queens.Result) string {
	rows := [][]string{append([]string{"search"}, QueensHeads...)}
	for _, r := range results {
		rows = append(rows, append([]string{r.Algorithm.Name}, QueensCells(r)...))
	}
	return table(rows)
}

// QueensResultJSON writes one search of a comparison as one object.
func QueensResultJSON(r queens.Result) string {
	return new(object).text("algorithm", r.Algorithm.Name).text("goal", queensGoal(r)).text("status", queensStatus(r)).
		counters(r.Search.Counters()).seconds(r.Elapsed).String()
}
