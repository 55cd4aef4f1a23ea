package notation

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"boardwalk/solver/route/internal/network"
	"boardwalk/solver/text"
)

const rowExample = "write a row such as S,A,2"

// tableReader reads a spreadsheet's rows. A header begins a table of edges or of nodes,
// and a row such as "start,S" or "h(A),6" is a statement of the plain form.
type tableReader struct {
	*plainReader
	separator       rune
	header          header
	titles          []record // the rows that were taken for a title, an unknown header or an end
	firstMayBeTitle bool     // the first edge has no cost, as "Exam, question 3" has none
	// A number such as 1,250 among semicolons has a decimal comma, unless others have points.
	withComma, withPoint, doubtful number
}

type record struct {
	line  int
	cells []string
}

type number struct {
	line  int
	typed string
}

func newCSV(typed string, separator rune) *csv.Reader {
	rows := csv.NewReader(strings.NewReader(typed))
	rows.Comma = separator
	rows.FieldsPerRecord = -1
	rows.LazyQuotes = true
	rows.TrimLeadingSpace = separator != '\t'
	rows.ReuseRecord = true
	return rows
}

// cellsOf tidies the cells, and drops the empty ones at the end. It returns none for a comment or a rule.
func cellsOf(record []string) []string {
	for i, cell := range record {
		record[i] = tidy(cell)
	}
	for len(record) > 0 && strings.Trim(record[len(record)-1], "-:") == "" {
		record = record[:len(record)-1]
	}
	if len(record) > 0 && (isComment(record[0]) || isFence(record[0])) {
		return nil
	}
	return record
}

func withoutMargin(cells []string) []string {
	return cells[max(0, slices.IndexFunc(cells, func(cell string) bool { return cell != "" })):]
}

// withRecordsOnLines opens out a table that is written on one line, as "S,A,2; A,G,3" is.
func withRecordsOnLines(typed string) string {
	if first, _, found := strings.Cut(typed, ";"); !found || !isOneLine(typed) || strings.Count(first, ",") != 2 {
		return typed
	}
	return strings.ReplaceAll(typed, ";", "\n")
}

// separatorOf finds what stands between the cells, if the text is a table and not the plain form.
func separatorOf(typed string) (separator rune, isTable bool) {
	lines := opening(typed)
	most := 0
	for _, candidate := range "\t;|," {
		if score := tableScore(lines, candidate); score > most {
			separator, most = candidate, score
		}
	}
	return separator, most > 0
}

// tableScore counts the lines that look like rows, less those that look like edges of the plain form.
func tableScore(lines []string, separator rune) int {
	const longestRow, cellsOfAnEdge = 4096, 3
	score := 0
	for _, line := range lines {
		if len(line) > longestRow {
			return 0
		}
		record, _ := newCSV(line, separator).Read()
		cells := withoutMargin(cellsOf(record))
		_, isHeader := headerOf(cells)
		switch {
		case len(cells) == 0 || isStatement(cells):
		case isHeader:
			score += 2 * cellsOfAnEdge
		case looksLikeRow(cells):
			score += min(len(cells), cellsOfAnEdge)
		case strings.ContainsAny(line, arrowRunes+">"):
			score -= 2 * cellsOfAnEdge
		case strings.ContainsAny(line, "-:("):
			score -= 2
		}
	}
	return score
}

func looksLikeRow(cells []string) bool {
	isOdd := func(cell string) bool {
		return strings.ContainsAny(cell, arrowRunes+"<>=") || cell == "-" || cell == "--"
	}
	if len(cells) < 2 || slices.ContainsFunc(cells, isOdd) || strings.ContainsAny(cells[0][:1], "([{") {
		return false
	}
	if len(cells) > 2 && isNumber(cells[2]) {
		return !isNumber(cells[1]) || !strings.ContainsAny(cells[0], "- ")
	}
	words := strings.Fields(cells[0])
	return !strings.ContainsAny(cells[0], "-:") && (len(words) < 3 || !isNumber(words[len(words)-1]))
}

// isStatement is true of "start S", "goal,G" and "h(A),6", and false of "Start,A,2".
func isStatement(cells []string) bool {
	if len(cells) == 0 {
		return false
	}
	first := strings.ToLower(cells[0])
	if strings.HasPrefix(first, "h(") || strings.HasPrefix(first, "at(") {
		return true
	}
	keyword, _, _ := strings.Cut(strings.Replace(first, ":", " ", 1), " ")
	about := keywords[keyword]
	isEdge := len(cells) > 2 && isNumber(cells[2])
	return !isEdge && (about == aboutStart || about == aboutGoals || keyword == "nodes")
}

func readTable(typed string, separator rune, options Options) (*network.Network, error) {
	if hasTooManyRows(typed, separator) {
		return nil, errTooManyEdges
	}
	r := &tableReader{plainReader: newPlainReader(options), separator: separator}
	rows := newCSV(typed, separator)
	for {
		record, err := rows.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, fmt.Errorf("%w; %s", err, rowExample)
		}
		r.line, _ = rows.FieldPos(0)
		if slices.ContainsFunc(record, runsOn) {
			return nil, faultAt(r.line, `a quote is not closed; write a row such as "New York",Boston,2`)
		}
		if err := r.readRow(cellsOf(record)); err != nil {
			return nil, onLine(r.line, err)
		}
	}
	if err := r.checkTitles(); err != nil {
		return nil, err
	}
	if r.doubtful.line > 0 && r.withComma.line > 0 && r.withPoint.line > 0 {
		return nil, faultAt(r.doubtful.line, "%s has two readings, since the table has both %s and %s; "+
			"write no marks between thousands, as in 1250",
			r.doubtful.typed, text.Shorten(r.withComma.typed), text.Shorten(r.withPoint.typed))
	}
	return r.finish()
}

// runsOn is true of a cell that has swallowed the rows below it.
func runsOn(cell string) bool {
	_, below, found := strings.Cut(cell, "\n")
	return found && (below == "" || strings.ContainsAny(below, ",;\t|"))
}

func (r *tableReader) readRow(all []string) error {
	cells := withoutMargin(all)
	if len(cells) == 0 {
		return nil
	}
	if h, isHeader := headerOf(all); isHeader {
		r.header = h
		return nil
	}
	switch {
	case r.header.has(nodeColumn) && r.header.has(hColumn) && isNumber(r.header.cell(all, hColumn)):
		return r.readNodeRow(all)
	case isStatement(cells):
		return r.readStatementRow(cells)
	case r.header.has(nodeColumn) && len(cells) > 1:
		return r.readNodeRow(all)
	case r.header.has(fromColumn) && len(cells) > 1:
		return r.readEdgeRow(r.header.cell(all, fromColumn), r.header.cell(all, toColumn),
			r.header.cell(all, costColumn),
			len(all) > r.header.width)
	case len(r.links) == 0 && (len(cells) == 1 || len(cells) > 2 && !strings.ContainsAny(cells[2], digits)):
		if len(cells) > 3 && all[0] == "" {
			return errors.New("a matrix is not read; give each edge its own row, such as S,A,2")
		}
		r.titles = append(r.titles, record{r.line, slices.Clone(cells)})
		return nil
	case len(cells) == 1:
		return fmt.Errorf("%s is not an edge; %s", text.Quote(cells[0]), rowExample)
	case len(cells) == 2 && isNumber(cells[1]) && !isNumber(cells[0]) && !r.isNode(cells[1]) && len(r.links) > 0:
		return errors.New("this row has two readings; put the header node,h above it if it is an h, " +
			"or give it a cost if it is an edge, such as S,A,2")
	case len(cells) == 2:
		return r.readEdgeRow(cells[0], cells[1], "", false)
	}
	return r.readEdgeRow(cells[0], cells[1], cells[2], len(cells) > 3)
}

func (r *tableReader) readStatementRow(cells []string) error {
	keyword := keywords[strings.ToLower(cells[0])]
	if keyword == aboutStart || keyword == aboutGoals {
		r.titles = append(r.titles, record{r.line, []string{cells[0]}})
	}
	for i := 1; i < len(cells); i++ {
		if keyword != aboutNothing && cells[i] != "" {
			cells[i] = inQuotes(cells[i])
		}
	}
	return r.readLine(r.line, strings.Join(cells, " "))
}

// checkTitles refuses a row that was not read as an edge, though it begins with nodes.
func (r *tableReader) checkTitles() error {
	for _, t := range r.titles {
		cells := t.cells
		switch {
		case !r.isNode(cells[0]):
		case len(cells) == 1:
			return faultAt(t.line,
				"this row has two readings, since %s is a node; if it is an edge, give it all three "+
					"cells, such as S,A,2", text.Quote(cells[0]))
		default:
			return onLine(t.line, notANumber(cells[2]))
		}
	}
	if r.firstMayBeTitle && len(r.links) > 1 && r.firstEdgeIsAlone() {
		return faultAt(int(r.links[0].line),
			"this row has two readings; put # before it if it is a title or a header, "+
				"or give it a cost if it is an edge, such as S,A,1")
	}
	return nil
}

func (r *tableReader) readEdgeRow(from, to, typedCost string, isTooLong bool) error {
	if isTooLong {
		return errors.New("this row has too many cells; " + rowExample + " or S;A;2,5, " +
			"or name the columns in a header, such as from,to,cost,note")
	}
	cost := one
	if typedCost != "" {
		var err error
		if cost, err = readAmount(r.number(typedCost), "a cost"); err != nil {
			return err
		}
	}
	if len(r.links) == 0 {
		r.firstMayBeTitle = typedCost == "" && !r.header.has(fromColumn) && len(from) > 1
	}
	left, err := r.node(from, false)
	if err != nil {
		return err
	}
	right, err := r.node(to, false)
	if err != nil {
		return err
	}
	return r.join(left, right, dash, cost)
}

func (r *tableReader) readNodeRow(cells []string) error {
	if len(cells) > r.header.width {
		return errors.New("this row has more cells than its header; write one such as A,6 under node,h")
	}
	name := r.header.cell(cells, nodeColumn)
	if h := r.header.cell(cells, hColumn); h != "" {
		if err := r.guess(name, r.number(h)); err != nil {
			return err
		}
	}
	if x, y := r.header.cell(cells, xColumn), r.header.cell(cells, yColumn); x != "" || y != "" {
		return r.place(name, x, y)
	}
	return nil
}

// number takes the spaces and apostrophes from between thousands, and settles a comma among semicolons.
func (r *tableReader) number(cell string) string {
	if strings.ContainsAny(cell, " '") {
		end := strings.IndexAny(cell+".", ".,")
		if whole, err := text.ParseBig(cell[:end]); err == nil {
			cell = whole.String() + cell[end:]
		}
	}
	if r.separator != ';' {
		return cell
	}
	switch commas, points := strings.Count(cell, ","), strings.Count(cell, "."); {
	case commas == 1 && points == 0:
		r.withComma = number{r.line, cell}
	case commas == 0 && points == 1:
		r.withPoint = number{r.line, cell}
	default:
		return cell
	}
	if mayBeThousands(cell, ",") || mayBeThousands(cell, ".") {
		r.doubtful = number{r.line, cell}
	}
	return strings.Replace(cell, ",", ".", 1)
}
