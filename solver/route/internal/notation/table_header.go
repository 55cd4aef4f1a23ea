package notation

import "strings"

type column uint8

const (
	fromColumn column = iota
	toColumn
	costColumn
	nodeColumn
	hColumn
	xColumn
	yColumn
	columns
)

// header says which cell holds what, counted from 1, so that 0 is none.
type header struct {
	places [columns]int
	width  int
}

func (h header) has(c column) bool { return h.places[c] > 0 }

func (h header) cell(cells []string, c column) string {
	if !h.has(c) || h.places[c] > len(cells) {
		return ""
	}
	return cells[h.places[c]-1]
}

// columnOf goes by the first word, so that "Cost (km)" and "from_node" are known.
func columnOf(cell string) (c column, known bool) {
	name := strings.ToLower(cell)
	if at := strings.IndexAny(name, " _("); at > 0 {
		name = name[:at]
	}
	switch name {
	case "from", "source", "src", "origin", "start", "tail":
		return fromColumn, true
	case "to", "target", "dst", "dest", "destination", "end", "head":
		return toColumn, true
	case "cost", "weight", "distance", "length", "km", "miles", "time":
		return costColumn, true
	case "node", "name", "state", "vertex", "city", "id":
		return nodeColumn, true
	case "h", "heuristic", "estimate":
		return hColumn, true
	case "x":
		return xColumn, true
	case "y":
		return yColumn, true
	}
	return 0, false
}

// headerOf reads a row such as "from,to,cost" or "node,h,x,y".
func headerOf(cells []string) (h header, isHeader bool) {
	if len(cells) < 2 {
		return header{}, false
	}
	h.width = len(cells)
	for i, cell := range cells {
		if isNumber(cell[strings.LastIndexByte(cell, ' ')+1:]) || strings.ContainsAny(cell, arrowRunes+`>"`) {
			return header{}, false
		}
		if c, known := columnOf(cell); known && !h.has(c) {
			h.places[c] = i + 1
		}
	}
	if !h.has(fromColumn) || !h.has(toColumn) {
		h.places[fromColumn] = 0
		return h, h.has(nodeColumn) && (h.has(hColumn) || h.has(xColumn) && h.has(yColumn))
	}
	h.places[nodeColumn] = 0
	if next := max(h.places[fromColumn], h.places[toColumn]) + 1; !h.has(costColumn) && next <= h.width {
		h.places[costColumn] = next
	}
	return h, true
}
