package notation

import (
	"slices"
	"strings"

	"boardwalk/solver/text"
)

const gapMarks = "0_x.*b-"

// row is the cells between two row separators, with the traces that an empty cell leaves.
type row struct {
	cells    []string
	offsets  []int // where each cell ends in its line
	leading  int   // separators before the first cell
	hole     int   // the cell that follows two separators in a row; 0 for none
	trailing bool  // a separator follows the last cell
	packed   bool  // its tiles were written with nothing between them
	labelled bool  // words stood beside it, so its edges and offsets tell nothing
}

var (
	bracketBreak = text.Pattern(`[\]})]\s*[,;]?\s*[\[{(]`)
	dashBetween  = text.Pattern(`([0-9_x.*b]) ?- ([0-9_x.*b])|([0-9_x.*b])-([0-9_x.*b])`)
	cellOrBreak  = text.Pattern(`[,|\t]|[^,|\t ]+`)
	compactRun   = text.Pattern(`^[0-9_x.*b]{2,}$`)
	pointZero    = text.Pattern(`(\d)\.0\b`)      // as a spreadsheet may write a whole number
	largeTiles   = text.Pattern(`^\d\d( \d\d)+$`) // a row of a large board, even if it spells a small one
	wrapping     = strings.NewReplacer(
		"[", " ", "]", " ", "{", " ", "}", " ", "(", " ", ")", " ",
		`"`, " ", "'", " ", "`", " ", "│", "|",
	)
)

// splitRows cuts one lower-case line into rows of cells.
func splitRows(line string) []row {
	line = pointZero().ReplaceAllString(line, "$1")
	line = bracketBreak().ReplaceAllString(line, "/")
	line = wrapping.Replace(line)
	for range 2 { // neighbouring matches share a cell
		line = dashBetween().ReplaceAllString(line, "$1$3,$2$4")
	}
	if strings.ContainsAny(line, ",|") {
		line = strings.ReplaceAll(line, "\t", " ")
	}
	asCells := readRow(strings.ReplaceAll(line, ";", ","))
	if semicolonsSplitCells(line, asCells) {
		return asCells.unpack()
	}
	var rows []row
	for part := range strings.FieldsFuncSeq(line, func(r rune) bool { return r == '/' || r == ';' }) {
		if r := readRow(part); len(r.cells) > 0 {
			rows = append(rows, r)
		}
	}
	if len(rows) == 1 {
		return rows[0].unpack()
	}
	for i, r := range rows {
		if len(r.cells) == 1 {
			rows[i] = unpackCell(r.cells[0])
		}
	}
	return rows
}

// semicolonsSplitCells tells a spreadsheet's "4;1;3" from the rows of "4 1 3; 7 2 6".
func semicolonsSplitCells(line string, asCells row) bool {
	semicolons := strings.Count(line, ";")
	return !strings.Contains(line, "/") && semicolons > 0 && semicolons+1 >= len(asCells.cells)
}

func readRow(part string) row {
	var r row
	separators := 0
	for _, span := range cellOrBreak().FindAllStringIndex(part, -1) {
		cell := part[span[0]:span[1]]
		if strings.ContainsAny(cell, ",|\t") {
			separators++
			continue
		}
		if len(r.cells) == 0 {
			r.leading = separators
		} else if separators > 1 {
			r.hole = len(r.cells)
		}
		r.cells = append(r.cells, cell)
		r.offsets = append(r.offsets, span[1])
		separators = 0
	}
	r.trailing = separators > 0
	return r
}

// unpack spells out tiles that are written without spaces: "413726580", "123 8_4 765".
func (r row) unpack() []row {
	if len(r.cells) == 0 {
		return nil
	}
	if !r.isPacked() || largeTiles().MatchString(strings.Join(r.cells, " ")) {
		return []row{r}
	}
	rows := make([]row, len(r.cells))
	for i, cell := range r.cells {
		rows[i] = unpackCell(cell)
	}
	return rows
}

func (r row) isPacked() bool {
	joined := strings.Join(r.cells, "")
	switch {
	case len(r.cells) == 1:
		return true
	case len(joined) > 10: // some tiles would need two digits
		return false
	case len(r.cells) == classicWidth && len(r.cells[0]) == classicWidth:
		return true
	}
	hasLoneTile := slices.ContainsFunc(r.cells, func(cell string) bool { return len(cell) < 2 })
	return !hasLoneTile && isWholeSet(joined)
}

func isWholeSet(characters string) bool {
	tiles := make([]int, len(characters))
	for i := range tiles {
		tiles[i], _ = tileOf(characters[i : i+1])
	}
	return tileFaults(tiles, Shape{1, len(tiles)}) == ""
}

// unpackCell makes a row of tiles that are written without spaces. Any other cell stays whole.
func unpackCell(cell string) row {
	if !compactRun().MatchString(cell) {
		return row{cells: []string{cell}}
	}
	return row{cells: strings.Split(cell, ""), packed: true}
}

// commonWidth is the length that most rows have; the longer on a tie.
func commonWidth(rows []row) int {
	votes := map[int]int{}
	best := 0
	for _, r := range rows {
		width := len(r.cells)
		votes[width]++
		winsTie := votes[width] == votes[best] && width > best
		if votes[width] > votes[best] || winsTie {
			best = width
		}
	}
	return best
}
