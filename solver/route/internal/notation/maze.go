package notation

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"boardwalk/solver/route/internal/grid"
	"boardwalk/solver/text"
)

const mazeExample = "S.#/..G"

// legend says what the characters of a maze stand for.
type legend struct {
	walls, open, starts, goals string
	hasCosts                   bool
	advice                     string
}

var (
	drawn = legend{
		walls: "#█", open: " .·_", starts: "ASas", goals: "BGEbge", hasCosts: true,
		advice: "write # for a wall, a space or a dot for an open square, a digit for a cost, S and G",
	}
	// Pacman's capsules and ghosts play no part in a search for food.
	pacman = legend{
		walls: "%", open: " oG1234", starts: "Pp", goals: ".",
		advice: "write % for a wall, a space for an open square, P for the start and a dot for a goal",
	}
)

const (
	mazeWalls      = "#█%"
	mazeCharacters = mazeWalls + " \t.·_" + digits + "ASBGEPasbgepo"
)

// isRow is true of a line that holds nothing but squares, and is not a word such as "base".
func isRow(line string) bool {
	const longestWord = 2 // in small letters
	letters := 0
	for _, r := range line {
		if !strings.ContainsRune(mazeCharacters, r) {
			return false
		}
		if 'a' <= r && r <= 'z' {
			letters++
		}
	}
	return letters <= longestWord || strings.ContainsAny(line[1:], mazeWalls+".")
}

// isMaze tells rows of squares from edges, which may stand under a banner of #.
func isMaze(typed string) bool {
	rows, others := 0, 0
	hasWalls, hasOpen, onlyBareEdges := false, false, true
	lines := opening(typed)
	for _, line := range lines {
		if _, isSetting := settingOf(0, line); isSetting {
			continue
		}
		switch {
		case isRow(line) || isWalled(line):
			rows++
			hasWalls = hasWalls || strings.ContainsAny(line, mazeWalls)
			hasOpen = hasOpen || strings.Trim(line, "# ") != ""
			if words := strings.Fields(line); !isComment(line) && (len(words) != 3 || !isNumber(words[2])) {
				onlyBareEdges = false
			}
		case isComment(line):
		case rows > 0 && strings.ContainsAny(line, arrowRunes+"->,;=({"):
			return false
		default:
			others++
		}
	}
	if others == 0 && hasWalls {
		return !onlyBareEdges ||
			!slices.ContainsFunc(lines, func(line string) bool { return isRow(line) && !isComment(line) })
	}
	return rows > others && hasOpen && (!onlyBareEdges || hasWalls && rows > 2*others)
}

// isWalled is true of a row with a stray character, which an error should point at.
func isWalled(line string) bool {
	squares := 0
	for _, r := range line {
		if strings.ContainsRune(mazeWalls+" .", r) {
			squares++
		}
	}
	inner := strings.Trim(line, mazeWalls)
	return 4*squares >= 3*utf8.RuneCountInString(line) && strings.ContainsAny(line, mazeWalls) &&
		!strings.ContainsAny(inner, "cdfhijklmnqrtuvwyz")
}

type row struct {
	line    int
	squares string
}

func readMaze(typed string, options Options) (Map, error) {
	rows, settings, err := rowsOf(typed)
	if err != nil {
		return Map{}, err
	}
	key := drawn
	if slices.ContainsFunc(rows, func(r row) bool { return strings.Contains(r.squares, pacman.walls) }) {
		key = pacman
	}
	g, err := key.draw(rows)
	if err != nil {
		return Map{}, err
	}
	if err := settle(g, settings, options); err != nil {
		return Map{}, err
	}
	const missing = "the maze has no %s; mark a square with %q, or give its row and column, such as --%[1]s %[3]s"
	if g.Start == grid.None {
		return Map{}, fmt.Errorf(missing, "start", key.example(key.starts), anOpenSquare(g))
	}
	if len(g.Goals) == 0 {
		return Map{}, fmt.Errorf(missing, "goal", key.example(key.goals), anOpenSquare(g))
	}
	return Map{Grid: g}, nil
}

// example is S or G in a drawn maze.
func (l legend) example(letters string) string {
	at := max(0, strings.IndexAny(letters, "SG"))
	return letters[at : at+1]
}

// draw fills a short row up with open squares, since editors trim the spaces at the end of a line.
func (l legend) draw(rows []row) (*grid.Grid, error) {
	g := &grid.Grid{Rows: len(rows), Start: grid.None}
	for _, r := range rows {
		g.Cols = max(g.Cols, utf8.RuneCountInString(r.squares))
		if g.Cols > MostSide {
			return nil, onLine(r.line, errGridTooLarge)
		}
	}
	g.Costs = slices.Repeat([]uint8{1}, g.Rows*g.Cols)
	for i, r := range rows {
		square := g.Square(i, 0)
		for _, character := range r.squares {
			if err := l.fill(g, square, character); err != nil {
				return nil, onLine(r.line, err)
			}
			square++
		}
	}
	return g, nil
}

func (l legend) fill(g *grid.Grid, square int32, character rune) error {
	switch {
	case strings.ContainsRune(l.open, character):
	case strings.ContainsRune(l.walls, character):
		g.Costs[square] = grid.Wall
	case l.hasCosts && '0' <= character && character <= '9':
		g.Costs[square] = uint8(character - '0')
	case strings.ContainsRune(l.goals, character):
		g.Goals = append(g.Goals, square)
	case strings.ContainsRune(l.starts, character):
		return markStart(g, square)
	default:
		return fmt.Errorf("%s at %s is not a square; %s", text.Quote(string(character)), g.Name(square), l.advice)
	}
	return nil
}
