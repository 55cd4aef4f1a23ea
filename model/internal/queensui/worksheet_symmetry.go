package queensui

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"boardwalk/model/internal/sheet"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
)

const symmetryRule = "A symmetry first mirrors the board or does not, and then makes 0 to 3 quarter turns. " +
	"The mirror swaps top and bottom. A turn is counter-clockwise: the top right corner goes to the top left."

// randomSolution picks a solution that suits, and gives its place in backtracking's list, from 1.
func randomSolution(
	ctx context.Context, random *search.Random, size int, suits func(queens.Solution) bool,
) (queens.Solution, int64) {
	var finds []queens.Find
	queens.Backtracking.List(ctx, queens.Problem{Size: size}, queens.Listener{
		Found: func(found queens.Find) bool {
			if suits(found.Solution) {
				finds = append(finds, found)
			}
			return true
		},
	})
	find := finds[random.Below(len(finds))]
	return find.Solution, find.Search.Solutions
}

// nameSymmetries takes a class of eight, where each board has just one true name. It asks for a plain turn,
// and for two boards that are mirrored too.
func nameSymmetries(ctx context.Context, random *search.Random) sheet.Exercise {
	const size = 8
	unique, place := randomSolution(ctx, random, size, func(s queens.Solution) bool {
		return s.Label == queens.Identity && len(s.Members()) == int(queens.Symmetries)
	})
	class := unique.Members()
	turned, mirrored := class[1:4], class[4:]
	search.Shuffle(random, mirrored)
	asked := []queens.Solution{turned[random.Below(len(turned))], mirrored[0], mirrored[1]}
	search.Shuffle(random, asked)

	followed := telltale(unique.Board)
	pictures := []sheet.Picture{framedInKey(unique.Board, "The original", followed)}
	table := sheet.Table{Columns: []sheet.Column{
		{Head: "board", Share: 1, Given: true},
		{Head: "mirrored first?", Share: 2},
		{Head: "quarter turns", Share: 2},
	}}
	const hint = "Follow the framed queen on %s. Each symmetry takes her to another square."
	working := []string{fmt.Sprintf(hint, followed)}
	for i, member := range asked {
		name := string(rune('A' + i))
		image := imageOf(followed, member.Label, size)
		pictures = append(pictures, framedInKey(member.Board, "Board "+name, image))
		turns := strconv.Itoa(member.Label.Turns())
		table.Rows = append(table.Rows, []string{name, sheet.YesNo(member.Label.Mirrored()), turns})
		const format = "On board %s she is on %s, and the others follow. The app labels it m[%s], %s."
		working = append(working, fmt.Sprintf(format, name, image, member.Board.Key(), member.Label))
	}
	return sheet.Exercise{
		Title:    "Name the symmetry",
		Task:     "Each of the boards A, B and C is the original under one symmetry. Say which.",
		Rules:    []string{symmetryRule},
		Parts:    []sheet.Part{{Pictures: pictures, Table: table}},
		Working:  working,
		Commands: inApp("The class in the app", size, "--at %d --class", place),
	}
}

func framedInKey(board queens.Board, caption string, square queens.Square) sheet.Picture {
	given := markedBoard{Board: board, caption: caption}
	solved := given
	solved.framed = []queens.Square{square}
	return given.solvedAs(solved, smallSquare)
}

// telltale is the first queen who stands on neither long diagonal of an even board, and so has eight images.
func telltale(board queens.Board) queens.Square {
	all := board.Queens()
	isOffDiagonals := func(q queens.Square) bool { return q.Row != q.Col && q.Row+q.Col != len(board)-1 }
	return all[slices.IndexFunc(all, isOffDiagonals)]
}

func imageOf(square queens.Square, symmetry queens.Symmetry, size int) queens.Square {
	if symmetry.Mirrored() {
		square.Row = size - 1 - square.Row
	}
	for range symmetry.Turns() {
		square = queens.Square{Row: size - 1 - square.Col, Col: square.Row}
	}
	return square
}

// findClass starts from a solution that is not its class's least. A class of this size has four boards or eight.
func findClass(ctx context.Context, random *search.Random) sheet.Exercise {
	const size = 7
	isNotLeast := func(s queens.Solution) bool { return s.Label != queens.Identity }
	solution, place := randomSolution(ctx, random, size, isNotLeast)
	table := sheet.Table{
		Columns: []sheet.Column{
			{Head: "quarter turns", Share: 2, Given: true},
			{Head: "not mirrored", Share: 3},
			{Head: "mirrored first", Share: 3},
		},
		Rows: [][]string{{"0"}, {"1"}, {"2"}, {"3"}},
	}
	var images []queens.Board
	for symmetry, image := range solution.Board.Images {
		table.Rows[symmetry.Turns()] = append(table.Rows[symmetry.Turns()], image.Key())
		images = append(images, image)
	}
	const turned, mirrored = 1, 4
	members := solution.Members()
	different := "No two of the eight are alike."
	if len(members) < len(images) {
		different = "Two quarter turns give the original again, so each board comes twice."
	}
	return sheet.Exercise{
		Title: "Find the class",
		Task:  "Draw this solution after one turn, and after the mirror. Then write it under all eight symmetries.",
		Rules: []string{
			symmetryRule,
			"A board is written as the column of each row's queen, from the top row down. This one is " +
				solution.Board.Key() + ".",
			"Its class is all the different boards among the eight. " +
				"The unique solution is the least, read as a number.",
		},
		Parts: []sheet.Part{{
			Pictures: []sheet.Picture{
				markedBoard{Board: solution.Board, caption: "The original"}.picture(),
				markedBoard{Board: images[turned], caption: "After one turn"}.toDraw(),
				markedBoard{Board: images[mirrored], caption: "After the mirror"}.toDraw(),
			},
			Table: table,
			Blanks: []sheet.Blank{
				{Label: "Boards in the class", Answer: strconv.Itoa(len(members))},
				{Label: "The unique solution", Answer: members[0].Board.Key()},
			},
		}},
		Working: []string{
			fmt.Sprintf("The mirror reverses the digits. For a turn, write the row of the queen in column %d, "+
				"then in column %d, and so on down to 0.", size-1, size-2),
			different,
		},
		Commands: inApp("The class in the app, which labels it from the unique solution", size,
			"--at %d --class", place),
	}
}
