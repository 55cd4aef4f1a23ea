package plain

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"

	"boardwalk/solver/queens"
	"boardwalk/solver/text"
)

// TallyHeads names the columns of TallyCells.
var TallyHeads = []string{"trials", "solved", "moves solved", "moves stuck", "tried"}

// TallyCells writes one search of an experiment. The last three are means.
func TallyCells(t *queens.Tally) []string {
	return []string{
		text.Number(t.Trials), percent(t.Solved, t.Trials),
		meanCell(t.MovesSolved()), meanCell(t.MovesStuck()), meanCell(t.Tried()),
	}
}

// percent says 0% or 100% only when that is exact.
func percent(part, whole int64) string {
	share := 100 * float64(part) / float64(max(1, whole))
	switch {
	case whole == 0:
		return "-"
	case part == 0 || part == whole:
		return fmt.Sprintf("%.0f%%", share)
	case share < 0.05:
		return "<0.1%"
	case share >= 99.95:
		return ">99.9%"
	}
	return fmt.Sprintf("%.1f%%", share)
}

func meanCell(mean float64, known bool) string {
	switch {
	case !known:
		return "-"
	case mean < 999.95:
		return fmt.Sprintf("%.1f", mean)
	}
	return text.Number(int64(math.Round(mean)))
}

// TrialRules says what the searches of an experiment may do.
func TrialRules(problem queens.Problem) string {
	rules := "restarts until solved"
	switch {
	case problem.Restarts == nil:
	case *problem.Restarts == 0:
		rules = "no restart"
	default:
		rules = "at most " + text.Count(*problem.Restarts, "restart")
	}
	if problem.Sideways > 0 {
		rules += ", " + text.Number(problem.Sideways) + " sideways"
	}
	return rules
}

// TrialsReport writes an experiment as a table and a chart.
func TrialsReport(problem queens.Problem, tallies []queens.Tally) string {
	rows := [][]string{append([]string{"search"}, TallyHeads...)}
	for i := range tallies {
		name := fmt.Sprintf("%c %s", chartLetter(i), tallies[i].Algorithm.Name)
		rows = append(rows, append([]string{name}, TallyCells(&tallies[i])...))
	}
	title := fmt.Sprintf("Size %s, seed %d, %s. Moves and tried are means.\n",
		text.Number(problem.Size), problem.Seed, TrialRules(problem))
	return title + table(rows) + "\nShare solved, by work (tried, on a log scale)\n" + solvedChart(tallies)
}

func chartLetter(search int) byte { return byte('A' + search) }

// solvedChart plots each search with its letter, and with a star where several meet.
func solvedChart(tallies []queens.Tally) string {
	const (
		levels = 10
		margin = len("100% |")
	)
	powers := queens.WorkPower(tallies)
	perPower := 60 / powers
	width := perPower*powers + 1
	var out strings.Builder
	for level := levels; level >= 0; level-- {
		line := bytes.Repeat([]byte{' '}, width)
		for x := range line {
			for i := range tallies {
				share := tallies[i].SolvedWithin(float64(x) / float64(perPower))
				switch {
				case share == 0 || int(math.Round(share*levels)) != level:
				case line[x] == ' ':
					line[x] = chartLetter(i)
				default:
					line[x] = '*'
				}
			}
		}
		fmt.Fprintf(&out, "%3d%% |%s\n", 100*level/levels, bytes.TrimRight(line, " "))
	}
	out.WriteString(strings.Repeat(" ", margin))
	for power := range powers {
		fmt.Fprintf(&out, "%-*s", perPower, PowerOfTen(power))
	}
	return out.String() + PowerOfTen(powers) + "\n"
}

// TallyJSON writes one search of an experiment as one object. A mean of no trials is null.
func TallyJSON(t *queens.Tally) string {
	mean := func(value float64, known bool) string {
		if !known {
			return "null"
		}
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	return new(object).text("algorithm", t.Algorithm.Name).int("trials", t.Trials).int("solved", t.Solved).
		raw("moves_solved", mean(t.MovesSolved())).raw("moves_stuck", mean(t.MovesStuck())).
		raw("tried", mean(t.Tried())).int("stopped", t.Stopped).String()
}
