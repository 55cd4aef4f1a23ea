package notation

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"boardwalk/solver/route/internal/grid"
	"boardwalk/solver/text"
)

const headerExample = "the four lines type octile, height 49, width 49 and map"

func isMovingAI(typed string) bool {
	return slices.ContainsFunc(opening(typed), func(line string) bool {
		return len(line) < len("type octile")*2 && strings.EqualFold(tidy(line), "type octile")
	})
}

func readMovingAI(typed string, options Options) (Map, error) {
	g := &grid.Grid{Diagonal: true, Start: grid.None}
	var settings []setting
	last := 0
	for number, line := range numbered(typed) {
		line = strings.TrimSpace(line)
		if line == "" || isFence(line) {
			continue
		}
		last = number
		s, isSetting := settingOf(number, line)
		var err error
		switch {
		case isSetting:
			settings = append(settings, s)
		case g.Costs == nil:
			err = readHeaderLine(g, number, line)
		default:
			err = readMapRow(g, number, line)
		}
		if err != nil {
			return Map{}, err
		}
	}
	if g.Costs == nil {
		return Map{}, faultAt(last, "the map has no rows; begin it with %s", headerExample)
	}
	if rows := len(g.Costs) / g.Cols; rows < g.Rows {
		return Map{}, faultAt(last, "the map ends after %s, but its height is %d; add the rest, or write height %d",
			text.Count(rows, "row"), g.Rows, rows)
	}
	if err := settle(g, settings, options); err != nil {
		return Map{}, err
	}
	return Map{Grid: g}, nil
}

// readHeaderLine makes room for the squares when it comes to the word "map".
func readHeaderLine(g *grid.Grid, number int, line string) error {
	keyword, value, _ := strings.Cut(strings.ToLower(tidy(line)), " ")
	switch {
	case keyword == "height" || keyword == "width":
		side, err := strconv.Atoi(value)
		switch {
		case side > MostSide:
			return onLine(number, errGridTooLarge)
		case err != nil || side < 1:
			return faultAt(number, "%s is not a %s; write one such as %[2]s 49", text.Quote(value), keyword)
		case keyword == "height":
			g.Rows = side
		default:
			g.Cols = side
		}
	case keyword == "map" && value == "":
		if g.Rows == 0 || g.Cols == 0 {
			return faultAt(number, "the map lacks its height or its width; begin it with %s", headerExample)
		}
		g.Costs = make([]uint8, 0, g.Rows*g.Cols)
	}
	return nil
}

func readMapRow(g *grid.Grid, number int, line string) error {
	if len(g.Costs) == g.Rows*g.Cols {
		return faultAt(number, "the map has more rows than its height of %d; take them out, or raise the height",
			g.Rows)
	}
	if squares := utf8.RuneCountInString(line); squares != g.Cols {
		return faultAt(number,
			"this row has %s, but the width is %d; write @ for each wall and a dot for each open square",
			text.Count(squares, "square"), g.Cols)
	}
	for _, character := range line {
		cost := uint8(grid.Wall)
		if character == '.' || character == 'G' || character == 'S' {
			cost = 1
		}
		g.Costs = append(g.Costs, cost)
	}
	return nil
}

// Scenario is one line of a Moving AI scenario file.
type Scenario struct {
	Line        int
	Start, Goal int32
	Published   float64 // the least cost, in straight moves
}

const scenarioExample = "write the bucket, the map, its width and height, x and y of the start and of the goal, " +
	"and the cost, such as 0 arena.map 49 49 1 11 1 12 1"

// ReadScenarios reads a Moving AI scenario file, and checks that it is one for this grid.
func ReadScenarios(typed string, g *grid.Grid) ([]Scenario, error) {
	var scenarios []Scenario
	for number, line := range numbered(text.Plain(typed)) {
		fields := strings.Fields(line)
		isHeading := len(scenarios) == 0 && len(fields) > 0 && !isDigit(fields[0][0]) &&
			!isNumber(fields[max(0, len(fields)-3)])
		if len(fields) == 0 || isComment(fields[0]) || strings.EqualFold(fields[0], "version") || isHeading {
			continue
		}
		scenario, err := readScenario(number, fields, g)
		if err != nil {
			return nil, err
		}
		scenarios = append(scenarios, scenario)
	}
	if len(scenarios) == 0 {
		return nil, errors.New("there are no scenarios; on each line, " + scenarioExample)
	}
	return scenarios, nil
}

// readScenario counts its fields from the end, since the map's name may have spaces.
func readScenario(line int, fields []string, g *grid.Grid) (Scenario, error) {
	unreadable := func() error { return faultAt(line, "this is not a scenario; %s", scenarioExample) }
	var numbers [6]int
	first := len(fields) - 1 - len(numbers)
	if first < 2 {
		return Scenario{}, unreadable()
	}
	for i := range numbers {
		var err error
		if numbers[i], err = strconv.Atoi(fields[first+i]); err != nil {
			return Scenario{}, unreadable()
		}
	}
	published, err := strconv.ParseFloat(strings.Replace(fields[len(fields)-1], ",", ".", 1), 64)
	if err != nil || math.IsNaN(published) || math.IsInf(published, 0) {
		return Scenario{}, unreadable()
	}
	if width, height := numbers[0], numbers[1]; width != g.Cols || height != g.Rows {
		return Scenario{}, faultAt(line, "this scenario is for a map %d wide and %d high, but the map is %d by %d; "+
			"give the map %s", width, height, g.Cols, g.Rows, text.Quote(strings.Join(fields[1:first], " ")))
	}
	var ends [2]int32
	for i, role := range [...]string{"start", "goal"} {
		x, y := numbers[2+2*i], numbers[3+2*i]
		if !g.IsOpen(y, x) {
			return Scenario{}, faultAt(line, "the %s, at x %d and y %d, is not an open square; "+
				"a scenario gives the column before the row, from 0", role, x, y)
		}
		ends[i] = g.Square(y, x)
	}
	return Scenario{Line: line, Start: ends[0], Goal: ends[1], Published: published}, nil
}
