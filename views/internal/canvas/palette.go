package canvas

import "github.com/charmbracelet/lipgloss"

// color is an entry of the palette. Several roles may share one.
type color uint8

const (
	own color = iota // the terminal's own text or background
	muted
	border
	accent
	link
	good
	bad
	selection
	onSelection
	mapHole
	mapSparse
	mapMedium
	mapDense
	topFace
	frontFace
	sideFace
	firstFace
	secondFace
	bothFaces
	onFace
	edge
	hiddenEdge
	corner
	gold
	sky
	white
	black
	rose
	lightSquare
	darkSquare
	nightSquare
	lightPlum
	darkPlum
	paleLight
	paleDark
	paleCursor
	paleLightPlum
	paleDarkPlum
	deepGold
	deepSky
	deepRose
	cursor
	green
	darkGreen
	midGreen
	lightGreen
	colorCount
)

// shades is one colour on each background, and among the 16 standard colours.
// The "either" shade is a middle tone that reads on dark and on light.
type shades struct {
	dark, light, either lipgloss.Color
	basicDark           lipgloss.Color
	basicLight          lipgloss.Color
}

// painted is a colour that brings its own background, and so never changes.
func painted(shade, basic lipgloss.Color) shades { return shades{shade, shade, shade, basic, basic} }

var palette = [colorCount]shades{
	muted:       {"#9aa0b4", "#565c6e", "#7b8194", "7", "8"},
	border:      {"#565f82", "#9aa2bd", "#737b99", "8", "8"},
	accent:      {"#ffc23d", "#945400", "#b87800", "11", "5"},
	link:        {"#7aa2f7", "#2353c0", "#4a7be6", "12", "4"},
	good:        {"#8fce74", "#1f7334", "#35974b", "10", "2"},
	bad:         {"#ff7a93", "#bd1f45", "#e04562", "9", "1"},
	selection:   {"#38426b", "#d3ddfa", "#38426b", "4", "4"},
	onSelection: {"#ffffff", "#14182b", "#ffffff", "15", "15"},
	mapHole:     {"#33384d", "#e3e6f0", "#6b7080", "8", "7"},
	mapSparse:   {"#4d6196", "#b3c6f2", "#526cab", "4", "12"},
	mapMedium:   {"#6384cc", "#7f9fe8", "#6487d9", "4", "12"},
	mapDense:    {"#7aa2f7", "#4a74d6", "#7aa2f7", "12", "4"},
	topFace:     {"#474e69", "#eef0f7", "#474e69", "0", "15"},
	frontFace:   {"#353a50", "#dcdfeb", "#353a50", "0", "15"},
	sideFace:    {"#292d3f", "#c6cadb", "#292d3f", "0", "15"},
	firstFace:   {"#1f4691", "#b0cfff", "#1f4691", "4", "14"},
	secondFace:  {"#7d3079", "#f5c0ea", "#7d3079", "5", "13"},
	bothFaces:   {"#4a409c", "#cdc4fa", "#4a409c", "4", "14"},
	onFace:      {"#ffffff", "#1c1e2e", "#ffffff", "15", "0"},
	edge:        {"#c3cae3", "#3d445e", "#959db8", "7", "0"},
	hiddenEdge:  {"#747ca1", "#8b92b0", "#666e91", "8", "8"},
	corner:      {"#eef0f8", "#a9b1cc", "#c9cee0", "15", "7"},
	gold:        painted("#ffc23d", "11"),
	sky:         painted("#7aa2f7", "14"),
	white:       painted("#f7f7fb", "15"),
	black:       painted("#1c1e2e", "0"),
	rose:        painted("#ff8299", "9"),
	lightSquare: painted("#5e6c8c", "8"),
	darkSquare:  painted("#414c67", "4"),
	nightSquare: painted("#1d2440", "0"),
	lightPlum:   painted("#785670", "0"),
	darkPlum:    painted("#61405a", "0"),
	cursor:      painted("#2f6df0", "6"),
	green:       painted("#47825c", "2"),
	darkGreen:   painted("#2e6652", "2"),
	midGreen:    painted("#55a374", "2"),
	lightGreen:  painted("#86cf8e", "10"),

	paleLight:     painted("#eceff7", "15"),
	paleDark:      painted("#bfc9e0", "7"),
	paleCursor:    painted("#8fc1ff", "14"),
	paleLightPlum: painted("#f7dce3", "7"),
	paleDarkPlum:  painted("#e2b6c6", "7"),
	deepGold:      painted("#9a5200", "5"),
	deepSky:       painted("#1f4bb8", "4"),
	deepRose:      painted("#c4143f", "1"),
}
