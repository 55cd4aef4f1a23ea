package mark

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// at is something that a file says, with its line. Line 0 means that it was not said.
type at[T any] struct {
	line  int
	value T
}

// attempt is what a file says about one search.
type attempt struct {
	algorithm       *slider.Algorithm
	listed, single  []at[slider.Move] // directions that share lines, and those that stand alone
	tiles, loose    []at[int]         // numbers called moves, and numbers that are no board
	boards          []at[slider.Board]
	stray           at[rune] // a letter among the directions that is none
	depth, expanded at[int64]
	none            int // the line that says that there is no solution
	empty           int // the line that gives a path of no moves
	undecided       int // the line that says that the search gave up
}

func (a *attempt) says() bool {
	return len(a.listed)+len(a.single)+len(a.tiles)+a.depth.line+a.none+a.empty+a.undecided+a.stray.line > 0 ||
		len(a.boards) > 1
}

// sliderFile is the attempts in a file, such as one for each search of a menu's session.
type sliderFile struct {
	shape    slider.Shape
	attempts []*attempt
	rows     []line // the rows of a board that is being read
	heading  string // the latest line of words
	listing  int    // the latest line of a list of directions
}

var (
	searchNames = []struct {
		pattern phrase
		name    string
	}{
		{newPhrase("ida", `\bida ?(\*|star)`), "idastar"}, {newPhrase("* star", `\ba ?-?(\*|star)`), "astar"},
		{newPhrase("id deepening", `\biddfs\b|\bids\b|deepening`), "iddfs"},
		{newPhrase("directional", `bi-?directional`), "bidirectional"},
		{newPhrase("greedy", `greedy`), "greedy"}, {newPhrase("bfs breadth", `\bbfs\b|breadth`), "bfs"},
		{newPhrase("dfs first", `\bdfs\b|depth.first`), "dfs"},
	}
	menuItem = regexp.MustCompile(`^\W*\w[.)\]:]\s|^\W*\w\s+-\s|\bchoose\b|\bor\b`)
	tableRow = regexp.MustCompile(`^[a-z]+(?: [a-z-]+)?(?: w=[\d.]+| to \d+)? +([\d,]+|none|limit|cut off) +` +
		`(?:yes|no|by luck|not sure|-) +([\d,]+) `)
	depthClaim = newPhrase("depth cost length move step",
		`(?:depth|cost|length|moves|steps)[a-z_ ?]*[:= ]\s*(\d[\d,]*)\s*(?:moves?|steps?)?\.?$|`+
			`\b(?:in|of|takes) (\d[\d,]*) (?:move|step)`)
	countClaim = newPhrase("exp",
		`(?:expanded|expansions|explored)[a-z_ ?]*[:= ]\s*(\d[\d,]*)|`+
			`(\d[\d,]*) (?:nodes |states )?(?:were )?(?:expanded|explored)`)
	pathCaption = regexp.MustCompile(`moves|path|tile|solution|actions|sequence`)
	notDepth    = regexp.MustCompile(`max|limit|bound`)
	gaveUp      = newPhrase("limit stopped cut", `limit reached|was stopped|cut[ -]?off`)
	cellsOnly   = regexp.MustCompile(`^[\s\d_x.*b,;|/\[\]{}()"'-]*\d[\s\d_x.*b,;|/\[\]{}()"'-]*$`)
	fillers     = strings.Fields("move moves moved step slide slides tile blank gap space the then and to")
)

func readSlider(contents string, shape slider.Shape) []*attempt {
	f := &sliderFile{shape: shape, attempts: []*attempt{{}}}
	for l := range linesOf(text.Plain(contents)) {
		if o, ok := l.object(); ok {
			f.readObject(l.number, o)
			continue
		}
		l.whole = strings.ToLower(l.whole)
		l.caption = strings.ToLower(l.caption)
		l.rest = strings.ToLower(l.rest)
		switch {
		case strings.Trim(l.whole, " \t-+=|_") == "" && !strings.Contains(l.whole, "_ "):
		case len(l.rest) == 1 && l.caption == "" && menuItem.MatchString(f.heading):
			f.heading = "" // the echo of a choice
		case strings.Contains(l.whole, "->") && cellsOnly.MatchString(strings.ReplaceAll(l.whole, "->", " ")):
			for part := range strings.SplitSeq(l.whole, "->") {
				f.addRow(line{number: l.number, whole: part, rest: part})
			}
		case l.caption == "" && cellsOnly.MatchString(l.rest):
			f.addRow(l)
		default:
			f.flushRows()
			f.heading = l.whole
			f.readWords(l)
		}
	}
	f.flushRows()
	return f.attempts
}

func (f *sliderFile) now() *attempt { return f.attempts[len(f.attempts)-1] }

// fresh starts another attempt, if this one has already said something.
func (f *sliderFile) fresh() *attempt {
	if a := f.now(); a.says() && (a.depth.line > 0 || a.algorithm != nil || a.expanded.line > 0) {
		f.attempts = append(f.attempts, &attempt{})
	}
	return f.now()
}

func (f *sliderFile) readObject(number int, o printed) {
	a := f.fresh()
	if algorithm, err := search.Pick("algorithm", o.Algorithm, slider.Algorithms); err == nil {
		a.algorithm = &algorithm
	}
	if start, err := slider.Parse(fmt.Sprint(o.Start), f.shape); err == nil {
		a.boards = []at[slider.Board]{{number, start}}
	}
	if o.Depth != nil {
		a.depth = at[int64]{number, *o.Depth}
	}
	if o.Expanded != nil {
		a.expanded = at[int64]{number, *o.Expanded}
	}
	switch {
	case o.Moves != nil:
		a.empty = number
		f.readDirections(line{number: number, caption: "moves:", rest: strings.ToLower(*o.Moves)})
	case o.Status == "unsolvable":
		a.none = number
	case o.Status != "":
		a.undecided = number
	}
}

func claimed(pattern phrase, l line) at[int64] {
	if match := pattern.find(strings.TrimSpace(l.whole)); match != nil {
		if n, err := text.ParseWhole(match[1]+match[2], 0, search.End); err == nil {
			return at[int64]{l.number, n}
		}
	}
	return at[int64]{}
}

func (f *sliderFile) readName(l line) {
	for _, each := range searchNames {
		if each.pattern.in(l.whole) && !menuItem.MatchString(l.whole) {
			algorithm, _ := search.Pick("algorithm", each.name, slider.Algorithms)
			if a := f.now(); a.algorithm == nil || a.algorithm.Name != algorithm.Name ||
				a.depth.line > 0 && a.expanded.line > 0 {
				f.fresh().algorithm = &algorithm
			}
			return
		}
	}
}

func (f *sliderFile) readWords(l line) {
	if strings.Contains(l.whole, "puzzle is now") {
		f.fresh().boards = nil
	}
	if f.readDirections(l) {
		return
	}
	f.readName(l)
	if match := tableRow.FindStringSubmatch(l.whole); match != nil {
		endings := map[string]string{"none": "no solution", "limit": "limit reached", "cut off": "cut off"}
		l.whole = endings[match[1]] + " expanded " + match[2] + " depth " + match[1]
	}
	depth, expanded := claimed(depthClaim, l), claimed(countClaim, l)
	if depth.line > 0 && !notDepth.MatchString(l.whole) {
		if known := f.now().depth; known.line > 0 && known.value != depth.value && f.now().expanded.line > 0 {
			f.fresh()
		}
		f.now().depth = depth
	}
	a := f.now()
	switch {
	case expanded.line > 0:
		a.expanded = expanded
	case depth.line > 0:
	case pathCaption.MatchString(l.caption) && (l.rest == "none" || l.rest == "[]"):
		a.empty = l.number
	case cellsOnly.MatchString(l.rest):
		f.readCells(l)
	}
	switch {
	case gaveUp.in(l.whole):
		a.undecided = l.number
	case noneClaim.in(l.whole) && !strings.Contains(l.whole, "half"):
		a.none = l.number
	}
}

// readCells reads the numbers after a caption: a board, its first row, or the tiles that were moved.
func (f *sliderFile) readCells(l line) {
	_, err := slider.Parse(l.rest, f.shape)
	if numbers, ok := integers(tokens(strings.ReplaceAll(l.rest, "-", " "))); ok && err != nil &&
		pathCaption.MatchString(l.caption) && !slices.Contains(numbers, 0) {
		for _, tile := range numbers {
			f.now().tiles = append(f.now().tiles, at[int]{l.number, int(tile)})
		}
	} else if err == nil || len(tokens(l.rest)) == f.shape.Cols {
		l.whole = l.rest
		f.addRow(l)
	}
}

func (f *sliderFile) readDirections(l line) bool {
	var moves []at[slider.Move]
	var strays []rune
	for _, word := range strings.FieldsFunc(l.rest, func(r rune) bool {
		return isSeparator(r) || r == '-' || r == '.' || r == '→'
	}) {
		if named := slices.Index([]string{"up", "down", "left", "right"}, word); named >= 0 {
			word = "udlr"[named : named+1]
		}
		if _, err := strconv.Atoi(word); err == nil || slices.Contains(fillers, word) {
			continue
		}
		for _, letter := range word {
			if move := strings.IndexRune("udlr", letter); move >= 0 {
				moves = append(moves, at[slider.Move]{l.number, slider.Move(move)})
				continue
			}
			strays = append(strays, letter)
			if len(strays) > 1 {
				return false
			}
		}
	}
	switch {
	case strays != nil && (len(moves) < 4 || !pathCaption.MatchString(l.caption)):
		return false
	case strays != nil:
		f.now().stray = at[rune]{l.number, strays[0]}
	case len(moves) == 0 || len(moves) == 1 && l.prompted || strings.Contains(l.caption, "order"):
		return false
	case len(moves) > 1 || pathCaption.MatchString(l.caption) ||
		f.listing == l.number-1 && l.caption == "" && f.listing > 0:
		f.readName(line{whole: l.caption})
		if len(f.now().listed) > 0 && pathCaption.MatchString(l.caption) {
			f.attempts = append(f.attempts, &attempt{})
		}
		f.now().listed, f.listing = append(f.now().listed, moves...), l.number
	default:
		f.now().single = append(f.now().single, moves...)
	}
	return true
}
