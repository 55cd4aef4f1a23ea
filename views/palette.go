package views

// color is a role. A Theme decides what each role looks like.
type color uint8

const (
	bare color = iota // the terminal's own text or background
	muted
	rule
	accent
	link
	good
	bad
	selection
	onSelection
	gold
	sky
	white
	black
	rose
	lightSquare
	darkSquare
	nightSquare
	lightThreat
	darkThreat
	cursorSquare
	homeTile
	heatLow
	heatMid
	heatHigh
	colorCount
)

// shades is one role on each background, and among the 16 standard colours.
// The "either" shade is a middle tone that reads on dark and on light.
type shades struct {
	dark, light, either string
	basicDark           string
	basicLight          string
}

// painted is a role that brings its own background, and so never changes.
func painted(shade, basic string) shades { return shades{shade, shade, shade, basic, basic} }

var palette = [colorCount]shades{
	muted:        {"#9aa0b4", "#565c6e", "#7b8194", "7", "8"},
	rule:         {"#565f82", "#9aa2bd", "#737b99", "8", "8"},
	accent:       {"#ffc23d", "#945400", "#b87800", "11", "5"},
	link:         {"#7aa2f7", "#2353c0", "#4a7be6", "12", "4"},
	good:         {"#8fce74", "#1f7334", "#35974b", "10", "2"},
	bad:          {"#ff7a93", "#bd1f45", "#e04562", "9", "1"},
	selection:    {"#38426b", "#d3ddfa", "#38426b", "4", "4"},
	onSelection:  {"#ffffff", "#14182b", "#ffffff", "15", "15"},
	gold:         painted("#ffc23d", "11"),
	sky:          painted("#7aa2f7", "14"),
	white:        painted("#f7f7fb", "15"),
	black:        painted("#1c1e2e", "0"),
	rose:         painted("#ff8299", "9"),
	lightSquare:  painted("#5e6c8c", "8"),
	darkSquare:   painted("#414c67", "4"),
	nightSquare:  painted("#1d2440", "0"),
	lightThreat:  painted("#785670", "0"),
	darkThreat:   painted("#61405a", "0"),
	cursorSquare: painted("#2f6df0", "6"),
	homeTile:     painted("#47825c", "2"),
	heatLow:      painted("#2e6652", "2"),
	heatMid:      painted("#55a374", "2"),
	heatHigh:     painted("#86cf8e", "10"),
}

// solid reports whether a role is drawn at all where there are no colours.
func (c color) solid() bool {
	return c == gold || c == rose || c == white || c == sky || c == link || c == accent || c == muted || c == good
}

// stark is the role's stand-in on a projector, where middle tones wash out.
func (c color) stark() color {
	switch c {
	case muted:
		return bare
	case lightSquare:
		return darkSquare
	case darkSquare:
		return nightSquare
	}
	return c
}
