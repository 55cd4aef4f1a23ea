package read

import (
	"slices"
	"strings"

	"boardwalk/solver/slider"
)

// Step is one move as it was written: a direction, or else a tile.
type Step struct {
	Line int
	Move slider.Move
	Tile int
	// InProse marks a direction among unknown words that its neighbours do not have, which may be no move.
	InProse bool
	words   string
}

// Steps is one form of a path.
type Steps struct {
	Steps    []Step
	Tiles    bool // it names tiles, not directions
	Unsure   bool // it may be something other than a path
	Labelled bool // its first line is of the format to hand out
	Stray    string
	StrayAt  int // the line of Stray, a letter among the directions that is none
}

const arrowSigns = "↑↓←→"

var (
	directions = map[string]slider.Move{
		"up": slider.Up, "down": slider.Down, "left": slider.Left, "right": slider.Right,
		"north": slider.Up, "south": slider.Down, "west": slider.Left, "east": slider.Right,
		"upward": slider.Up, "downward": slider.Down, "upwards": slider.Up, "downwards": slider.Down,
		"↑": slider.Up, "↓": slider.Down, "←": slider.Left, "→": slider.Right,
	}
	fillers = strings.Fields("move moves moved moving step slide slides slid tile blank gap space empty zero the " +
		"then and to action direction go swap with shift dir next start goal end none null initial done")
	// legends matches a line that names directions without making them, such as a list of keys.
	legends = anyWord(`order|possible|available|legal|allowed|use|enter|press|keys?|options|operators|can|` +
		`priority|shuffl\w*|scrambl\w*|so far|valid moves`)
	positions = anyWord(`at|to$|from|position|up|down|left|right`)
	listing   = anyWord(`moves|path|tiles|solution|actions|sequence|route|directions|steps|plan|moved`)
)

// movesIn reads a word as directions: "up", "moveUp" or "ULLD". One stray letter is let through, and returned.
func movesIn(word string) (moves []slider.Move, stray string) {
	lower := strings.ToLower(word)
	if move, ok := directions[strings.TrimPrefix(lower, "move")]; ok {
		return []slider.Move{move}, ""
	}
	if len(word) > 1 && word != lower && word != strings.ToUpper(word) {
		return nil, ""
	}
	for _, letter := range lower {
		switch move := strings.IndexRune("udlr", letter); {
		case move >= 0:
			moves = append(moves, slider.Move(move))
		case stray != "":
			return nil, ""
		default:
			stray = string(letter)
		}
	}
	if stray != "" && len(moves) < 5 {
		return nil, ""
	}
	return moves, stray
}

// directionsOn returns a line's directions and all its other words.
// Others are those of them that follow the caption and are no fillers.
func directionsOn(l line) (found Steps, others, all string) {
	var signs []Step
	var otherWords, allWords strings.Builder
	for _, t := range l.tokens {
		moves, stray := movesIn(t.text)
		switch lower := strings.ToLower(t.text); {
		case t.is(arrowSigns):
			signs = append(signs, Step{Line: l.number, Move: moves[0]})
		case t.is(":=!") && len(found.Steps) == 0:
			otherWords.Reset()
		case t.kind != word:
		case moves == nil:
			allWords.WriteString(" " + lower)
			if !slices.Contains(fillers, lower) {
				otherWords.WriteString(" " + lower)
			}
		default:
			for _, move := range moves {
				found.Steps = append(found.Steps, Step{Line: l.number, Move: move})
			}
			if stray != "" {
				found.Stray = stray
				found.StrayAt = l.number
			}
		}
	}
	if len(found.Steps) == 0 && len(signs) > 0 && (len(l.runs) == 0 || len(l.runs) == 1 && !l.isBare()) {
		found.Steps = signs
		found.Unsure = true // an arrow may only point at the next board
	}
	return found, otherWords.String(), allWords.String()
}

// readMoves takes the directions on a line, and the tile that it says is moved.
func (f *sliderFile) readMoves(l line) {
	a := f.attempt()
	tiles := tilesNamed(l)
	found, others, words := directionsOn(l)
	_, labelled := l.labelled("path")
	if !labelled && legends().MatchString(words) || strings.Contains(l.words, "gave up") {
		return
	}
	if len(tiles) > 0 || len(found.Steps) > 0 {
		f.Take(l.number, l.number)
	}
	a.Tiles.Tiles = true
	a.Tiles.Steps = append(a.Tiles.Steps, tiles...)
	heading := words
	if words == "" && f.above != nil {
		heading = f.above.words
	}
	isCalledPath := listing().MatchString(words) && others == "" && len(l.runs) == 0 && !strings.Contains(words, "tile")
	isOneLetter := len(l.tokens) == 1 && len(l.words) == 1
	switch count := len(found.Steps); {
	case count == 0:
		if listing().MatchString(words) && (l.value() == "[]" || strings.EqualFold(l.value(), "none")) {
			a.EmptyPathLine = l.number
		}
		f.list = nil
	case isOneLetter && f.list == nil && f.offersChoice(): // the echo of a choice
	case f.list != nil && !f.list.Tiles && words == "":
		f.list.Steps = append(f.list.Steps, found.Steps...)
	case count > 1 || isCalledPath || labelled && others == "":
		needsHeading := found.Unsure || others != ""
		mostlyProse := len(strings.Fields(others)) > count
		found.Unsure = mostlyProse || needsHeading && !listing().MatchString(heading)
		a.Lists = append(a.Lists, &found)
		f.list = &found
	default:
		f.addSingle(found, others != "", words)
	}
}

// offersChoice reports whether the line above is a prompt or an item of a menu.
func (f *sliderFile) offersChoice() bool {
	return f.above != nil && (f.above.asks || menuItem().MatchString(f.above.text))
}

func (f *sliderFile) addSingle(found Steps, inProse bool, words string) {
	singles := &f.attempt().Singles
	step := found.Steps[0]
	step.words = words
	step.InProse = inProse
	if n := len(singles.Steps); n > 0 && singles.Steps[n-1].words == words {
		singles.Steps[n-1].InProse = false
		step.InProse = false
	}
	singles.Unsure = singles.Unsure || found.Unsure
	singles.Steps = append(singles.Steps, step)
}

// tilesNamed reads "tile 7" and "slide 7", but not "moved 7 times" or "moved 7 tiles".
func tilesNamed(l line) []Step {
	var tiles []Step
	for i, t := range l.tokens {
		if t.kind != whole || t.value() == slider.Gap || isOrdinal(l.tokens, i, 0) {
			continue
		}
		before := strings.ToLower(tokenAt(l.tokens, i-1).text)
		namesTile := slices.Contains([]string{"tile", "slide", "slid", "moved"}, before)
		if namesTile && !strings.HasPrefix(l.wordsAfter(i), "ti") {
			tiles = append(tiles, Step{Line: l.number, Tile: t.value()})
		}
	}
	return tiles
}

// readTileList takes numbers that may be the tiles moved, and reports whether they are called so.
func (f *sliderFile) readTileList(l line) bool {
	if len(l.runs) != 1 || l.asks || positions().MatchString(l.words) {
		return false
	}
	r := l.runs[0]
	values := r.values
	_, lone := l.loneValue(r)
	if lone && len(l.tokens) == 1 && f.problem.Start.Small() && len(l.text) > 1 {
		values = digitsOf(l.tokens[0].text)
	}
	var steps []Step
	for _, tile := range values {
		if tile <= slider.Gap || tile >= f.problem.Start.Cells() {
			return false
		}
		steps = append(steps, Step{Line: l.number, Tile: tile})
	}
	a := f.attempt()
	_, labelled := l.labelled("path")
	switch {
	case !lone && (labelled || listing().MatchString(l.words) && l.wordsAfter(r.last) == ""):
		f.list = &Steps{Steps: steps, Tiles: true}
		a.Lists = append(a.Lists, f.list)
		f.Take(l.number, l.number)
	case !l.isBare():
		return false
	case f.list != nil && f.list.Tiles:
		f.list.Steps = append(f.list.Steps, steps...)
		f.Take(l.number, l.number)
	case lone && f.offersChoice() && !f.above.isBare():
		return false
	default:
		a.Loose.Tiles = true
		a.Loose.Unsure = true
		a.Loose.Steps = append(a.Loose.Steps, steps...)
		return !lone
	}
	return true
}
