package notation

import (
	"errors"
	"slices"
	"strings"
)

// rowsOf finds the rows of a maze, without its title, its indentation and any spaces between its squares.
func rowsOf(typed string) (rows []row, settings []setting, err error) {
	for number, line := range numbered(typed) {
		trimmed := strings.TrimSpace(line)
		s, isSetting := settingOf(number, line)
		switch {
		case isSetting:
			settings = append(settings, s)
		case trimmed == "" || isFence(trimmed):
		case isProse(trimmed) && (len(rows) == 0 || strings.HasPrefix(trimmed, "//")):
		case len(rows) == MostSide:
			return nil, nil, onLine(number, errGridTooLarge)
		default:
			rows = append(rows, row{number, strings.TrimRight(line, spaces)})
		}
	}
	if len(rows) == 0 {
		return nil, nil, errors.New("the maze has no rows; draw one such as " + mazeExample)
	}
	if err := checkGaps(rows, settings); err != nil {
		return nil, nil, err
	}
	unindent(rows)
	if err := closeUp(rows); err != nil {
		return nil, nil, err
	}
	return rows, settings, checkZerosAndOnes(rows)
}

// isProse is true of a title, and false of a first row with a stray character.
func isProse(line string) bool {
	if isRow(line) || isWalled(line) {
		return false
	}
	strays := 0
	for _, r := range line {
		if !strings.ContainsRune(mazeCharacters, r) {
			strays++
		}
	}
	return strays > 1 || !strings.ContainsAny(line[1:], mazeWalls+".")
}

// checkGaps refuses a blank line that may be a row of open squares. Between walled rows, or after every row, it is not.
func checkGaps(rows []row, settings []setting) error {
	isDoubleSpaced := len(rows) > 2
	for i := 1; i < len(rows); i++ {
		isDoubleSpaced = isDoubleSpaced && rows[i].line > rows[i-1].line+1
	}
	hasSideWalls := func(r row) bool {
		squares := strings.TrimSpace(r.squares)
		return strings.TrimLeft(squares, mazeWalls) != squares && strings.TrimRight(squares, mazeWalls) != squares
	}
	for i := 1; i < len(rows) && !isDoubleSpaced; i++ {
		gap := rows[i-1].line + 1
		if gap == rows[i].line || hasSideWalls(rows[i-1]) && hasSideWalls(rows[i]) {
			continue
		}
		if !slices.ContainsFunc(settings, func(s setting) bool { return s.line == gap }) {
			return faultAt(gap, "a line without squares inside a maze has two readings; "+
				"take it out, or write a row of open squares as dots, as in S.#/.../#.G")
		}
	}
	return nil
}

func unindent(rows []row) {
	indent := len(rows[0].squares)
	for _, r := range rows {
		indent = min(indent, len(r.squares)-len(strings.TrimLeft(r.squares, spaces)))
	}
	for i := range rows {
		rows[i].squares = rows[i].squares[indent:]
	}
}

// closeUp takes out the tabs of a spreadsheet, or the spaces of "S . # G".
func closeUp(rows []row) error {
	isSpaced, hasDots := true, false
	for i, r := range rows {
		if strings.Contains(r.squares, "\t") {
			squares, ok := cellsAsSquares(r.squares)
			if !ok {
				return faultAt(r.line,
					"a tab stands for an unknown number of squares; use spaces or dots, as in %s", mazeExample)
			}
			rows[i].squares, isSpaced = squares, false
		}
		isSpaced = isSpaced && hasSpacesBetween(r.squares)
		hasDots = hasDots || strings.ContainsAny(r.squares, ".·_"+digits)
	}
	if !isSpaced || !slices.ContainsFunc(rows, func(r row) bool { return strings.Contains(r.squares, " ") }) {
		return nil
	}
	if !hasDots {
		return faultAt(rows[0].line, "every second column is blank, which has two readings; "+
			"write open squares as dots, as in %s", mazeExample)
	}
	for i, r := range rows {
		var squares []rune
		for pair := range slices.Chunk([]rune(r.squares), 2) {
			squares = append(squares, pair[0])
		}
		rows[i].squares = string(squares)
	}
	return nil
}

func hasSpacesBetween(squares string) bool {
	between := false
	for _, character := range squares {
		if between && character != ' ' {
			return false
		}
		between = !between
	}
	return true
}

func cellsAsSquares(line string) (squares string, ok bool) {
	var all []rune
	for cell := range strings.SplitSeq(line, "\t") {
		characters := []rune(cell + " ")
		if len(characters) > 2 {
			return "", false
		}
		all = append(all, characters[0])
	}
	return string(all), true
}

// checkZerosAndOnes refuses the kind of maze in which one of the two digits is a wall.
func checkZerosAndOnes(rows []row) error {
	has := func(characters string) bool {
		return slices.ContainsFunc(rows, func(r row) bool { return strings.ContainsAny(r.squares, characters) })
	}
	if !has(mazeWalls+".23456789") && has("0") && has("1") {
		return faultAt(rows[0].line, "a maze of 0 and 1 has two readings, since a digit is a cost; "+
			"write # for a wall and a dot for a square that costs 1, as in %s", mazeExample)
	}
	return nil
}
