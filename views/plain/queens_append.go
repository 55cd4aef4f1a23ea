package plain

import (
	"strconv"

	"boardwalk/solver/queens"
)

// A listing has millions of solutions, so these write into the caller's buffer.

// AppendBoard appends what Board returns.
func AppendBoard(out []byte, board queens.Board) []byte {
	start := len(out)
	out = append(out, "*|"...)
	for col := range board {
		out = append(out, lastDigit(col), '|')
	}
	out = append(out, "*\n"...)
	edge := out[start:]

	empty := make([]byte, 0, 2*queens.MaxSize)
	for range board {
		empty = append(empty, "_|"...)
	}
	for row, col := range board {
		out = append(out, lastDigit(row), '|')
		squares := len(out)
		out = append(out, empty...)
		if col >= 0 && col < len(board) {
			out[squares+2*col] = 'X'
		}
		out = append(out, lastDigit(row), '\n')
	}
	return append(out, edge...)
}

func lastDigit(n int) byte { return '0' + byte(n%10) }

// AppendLabel appends what Label returns.
func AppendLabel(out []byte, s queens.Solution) []byte {
	out = append(out, "m["...)
	if len(s.Board) > 10 { // as in Board.Key
		out = appendColumns(out, s.Board)
	} else {
		out = append(out, s.Board.Key()...)
	}
	out = append(out, "] = "...)
	if s.Class != 0 {
		out = append(out, '#')
		out = strconv.AppendInt(out, s.Class, 10)
		out = append(out, ' ')
	}
	return append(out, s.Label.String()...)
}

// AppendQueensJSON appends what QueensJSON returns. No label needs escaping.
func AppendQueensJSON(out []byte, index int64, s queens.Solution) []byte {
	out = append(out, `{"index":`...)
	out = strconv.AppendInt(out, index, 10)
	out = append(out, `,"columns":[`...)
	out = appendColumns(out, s.Board)
	out = append(out, `],"class":`...)
	if s.Class == 0 {
		out = append(out, "null"...)
	} else {
		out = strconv.AppendInt(out, s.Class, 10)
	}
	out = append(out, `,"label":"`...)
	out = append(out, s.Label.String()...)
	return append(out, "\"}\n"...)
}

// numeral is a column's digits and a comma, padded so that copying it takes no branch.
type numeral struct {
	text   [3]byte
	length uint8
}

var numerals = func() (table [queens.MaxSize]numeral) {
	for col := range table {
		length := copy(table[col].text[:], strconv.Itoa(col)+",")
		table[col].length = uint8(length)
	}
	return table
}()

// appendColumns appends the columns with commas between them.
func appendColumns(out []byte, board queens.Board) []byte {
	if len(board) == 0 {
		return out
	}
	for _, col := range board {
		if col < 0 || col >= len(numerals) {
			out = strconv.AppendInt(out, int64(col), 10)
			out = append(out, ',')
			continue
		}
		n := &numerals[col]
		end := len(out) + int(n.length)
		out = append(out, n.text[0], n.text[1], n.text[2])[:end]
	}
	return out[:len(out)-1]
}
