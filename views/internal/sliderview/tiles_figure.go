package sliderview

import (
	"slices"
	"strconv"

	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/vector"
)

// tilesFigure draws a slider board, given the side of a tile and a tile to pick out, or slider.Gap for none.
func tilesFigure(board slider.Board, picked int, side float64) vector.Drawing {
	d := vector.Drawing{W: side * float64(board.Cols), H: side * float64(board.Rows)}
	d.Add(diagram.Rect(diagram.Pt(0, 0), d.W, d.H, vector.Style{Fill: role.Gap}))
	font := diagram.Sized(diagram.Plain, side*0.62).Fitting(strconv.Itoa(board.Cells()-1), side*0.75)
	for cell := range board.Cells() {
		tile := board.Tile(cell)
		if tile == slider.Gap {
			continue
		}
		center := diagram.Pt((float64(cell%board.Cols)+0.5)*side, (float64(cell/board.Cols)+0.5)*side)
		style := diagram.Filled(diagram.Pen(role.Muted, side/32), role.Tile)
		font.Bold = tile == picked
		if tile == picked {
			style.Fill = role.Current
		}
		d.Add(diagram.Square(center, side, style), diagram.Write(center, vector.Middle, strconv.Itoa(tile), font))
	}
	d.Add(diagram.Rect(diagram.Pt(0, 0), d.W, d.H, diagram.Pen(role.Line, side/16)))
	return d.Described(describeTiles(board))
}

func describeTiles(board slider.Board) string {
	alt := "Tiles"
	for cell := range board.Cells() {
		if cell > 0 && cell%board.Cols == 0 {
			alt += ";"
		}
		if tile := board.Tile(cell); tile == slider.Gap {
			alt += " gap"
		} else {
			alt += " " + strconv.Itoa(tile)
		}
	}
	return alt
}

// stripFigure draws a path as its boards in rows, with the one after some move framed, unless that is 0.
// Of a long path it draws both ends and the part round that move.
func stripFigure(path slider.Path, at int) vector.Drawing {
	const side, width = 15, 520
	var cells []vector.Drawing
	next := 0
	for _, move := range stripMoves(len(path.Moves), at) {
		if move > next {
			cells = append(cells, stripGap(cells[0], move-next))
		}
		cells = append(cells, stripCell(path, move, move == at && at > 0, side))
		next = move + 1
	}
	mostAcross := max(2, int(width/cells[0].W))
	rows := (len(cells) + mostAcross - 1) / mostAcross
	across := (len(cells) + rows - 1) / rows // so that the rows are about equally long
	return vector.Grid(across, 4, cells...)
}

// stripMoves lists the moves whose boards are drawn, from 0 for the start.
func stripMoves(last, at int) (moves []int) {
	const longestWhole, reach = 80, 10
	if last <= longestWhole {
		for move := range last + 1 {
			moves = append(moves, move)
		}
		return moves
	}
	for i := range reach {
		moves = append(moves, i, last-i, min(max(at-reach/2+i, 0), last))
	}
	slices.Sort(moves)
	return slices.Compact(moves)
}

func stripCell(path slider.Path, move int, framed bool, side float64) vector.Drawing {
	board := path.At(move)
	moved := slider.Gap
	name := "start"
	if move > 0 {
		moved = board.MovedTile(path.Moves[move-1])
		name = slideWords(board, path.Moves[move-1])
	}
	tiles := tilesFigure(board, moved, side)
	picture := tiles.Padded(diagram.FrameRoom)
	if framed {
		picture = diagram.Highlighted(tiles)
	}
	number := vector.Label(text.Number(move), diagram.Small)
	cell := vector.Column(1, number, picture, vector.Label(name, diagram.Medium))
	return cell.Padded(3).OnPage(cell)
}

func stripGap(like vector.Drawing, boards int) vector.Drawing {
	gap := vector.Drawing{W: like.W, H: like.H}
	words := vector.Column(0,
		vector.Label("…", diagram.Sized(diagram.Plain, 14)),
		vector.Label(text.Number(boards), diagram.Small),
		vector.Label("more", diagram.Small))
	gap.PutCentered(words, diagram.Pt(gap.W/2, gap.H/2))
	return gap.OnPage(words)
}
