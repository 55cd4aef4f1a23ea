package canvas

import (
	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
)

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
	pearl
	stone
	earth
	wave1
	wave2
	wave3
	wave4
	wave5
	wave6
	wave7
	wave8
	colorCount
)

// shade is a colour at each depth that a terminal may have. Each is chosen by hand, since the nearest
// of 256 is often the same for two colours that must differ. An empty one is the terminal's own.
type shade struct{ trueColor, of256, of16 lipgloss.Color }

// shades is one colour on each background. The "either" shade is a middle tone that reads on dark and
// on light, which no grey or yellow among the 16 does.
type shades [3]shade // on dark, on light and on either

// painted is a colour that brings its own background, and so is the same on any.
func painted(trueColor, of256, of16 lipgloss.Color) shades {
	s := shade{trueColor, of256, of16}
	return shades{s, s, s}
}

func (s shades) on(background Background) shade {
	switch background {
	case Dark:
		return s[0]
	case Light:
		return s[1]
	}
	return s[2]
}

func (s shade) at(depth termenv.Profile) lipgloss.Color {
	switch depth {
	case termenv.TrueColor:
		return s.trueColor
	case termenv.ANSI256:
		return s.of256
	case termenv.ANSI:
		return s.of16
	}
	return ""
}

var palette = [colorCount]shades{
	muted:       {{"#9aa0b4", "248", "7"}, {"#565c6e", "240", "8"}, {"#7b8194", "244", ""}},
	border:      {{"#565f82", "60", "8"}, {"#9aa2bd", "103", "8"}, {"#737b99", "103", "8"}},
	accent:      {{"#ffc23d", "220", "11"}, {"#945400", "94", "5"}, {"#b87800", "136", ""}},
	link:        {{"#7aa2f7", "111", "12"}, {"#2353c0", "26", "4"}, {"#4a7be6", "68", "12"}},
	good:        {{"#8fce74", "114", "10"}, {"#1f7334", "28", "2"}, {"#35974b", "28", "2"}},
	bad:         {{"#ff7a93", "204", "9"}, {"#bd1f45", "161", "1"}, {"#e04562", "167", "9"}},
	selection:   {{"#38426b", "60", "4"}, {"#d3ddfa", "189", "4"}, {"#38426b", "60", "4"}},
	onSelection: {{"#ffffff", "231", "15"}, {"#14182b", "234", "15"}, {"#ffffff", "231", "15"}},
	mapHole:     {{"#33384d", "237", "8"}, {"#e3e6f0", "254", "7"}, {"#6b7080", "242", "8"}},
	mapSparse:   {{"#4d6196", "60", "4"}, {"#b3c6f2", "153", "12"}, {"#526cab", "61", "4"}},
	mapMedium:   {{"#6384cc", "68", "4"}, {"#7f9fe8", "111", "12"}, {"#6487d9", "68", "4"}},
	mapDense:    {{"#7aa2f7", "111", "12"}, {"#4a74d6", "26", "4"}, {"#7aa2f7", "111", "12"}},
	topFace:     {{"#474e69", "239", "0"}, {"#eef0f7", "255", "15"}, {"#474e69", "239", "0"}},
	frontFace:   {{"#353a50", "237", "0"}, {"#dcdfeb", "253", "15"}, {"#353a50", "237", "0"}},
	sideFace:    {{"#292d3f", "235", "0"}, {"#c6cadb", "251", "15"}, {"#292d3f", "235", "0"}},
	firstFace:   {{"#1f4691", "25", "4"}, {"#b0cfff", "153", "14"}, {"#1f4691", "25", "4"}},
	secondFace:  {{"#7d3079", "90", "5"}, {"#f5c0ea", "219", "13"}, {"#7d3079", "90", "5"}},
	bothFaces:   {{"#4a409c", "55", "4"}, {"#cdc4fa", "147", "14"}, {"#4a409c", "55", "4"}},
	onFace:      {{"#ffffff", "231", "15"}, {"#1c1e2e", "234", "0"}, {"#ffffff", "231", "15"}},
	edge:        {{"#c3cae3", "252", "7"}, {"#3d445e", "238", "0"}, {"#959db8", "247", "7"}},
	hiddenEdge:  {{"#747ca1", "244", "8"}, {"#8b92b0", "245", "8"}, {"#666e91", "243", "8"}},
	corner:      {{"#eef0f8", "255", "15"}, {"#a9b1cc", "146", "7"}, {"#c9cee0", "252", "15"}},
	pearl:       {{"#f0d9ff", "225", "15"}, {"#e2b8ff", "183", "13"}, {"#e2b8ff", "183", "13"}},
	stone:       {{"#787c8c", "244", "7"}, {"#565c6e", "240", "8"}, {"#8a8e9e", "245", "7"}},
	earth:       {{"#54402a", "58", "5"}, {"#ecd9b8", "223", "7"}, {"#54402a", "58", "5"}},
	wave1:       {{"#232e5c", "17", "4"}, {"#e0e9fc", "195", "14"}, {"#232e5c", "17", "4"}},
	wave2:       {{"#29376b", "17", "4"}, {"#d4e1fb", "195", "14"}, {"#29376b", "17", "4"}},
	wave3:       {{"#2e3f79", "18", "4"}, {"#c9d8f9", "189", "14"}, {"#2e3f79", "18", "4"}},
	wave4:       {{"#344888", "18", "4"}, {"#bdd0f8", "189", "14"}, {"#344888", "18", "4"}},
	wave5:       {{"#395196", "25", "4"}, {"#b2c7f6", "153", "14"}, {"#395196", "25", "4"}},
	wave6:       {{"#3f5aa5", "25", "4"}, {"#a6bff5", "153", "14"}, {"#3f5aa5", "25", "4"}},
	wave7:       {{"#4462b3", "26", "4"}, {"#9bb6f3", "111", "14"}, {"#4462b3", "26", "4"}},
	wave8:       {{"#4a6bc2", "26", "4"}, {"#8faef2", "111", "14"}, {"#4a6bc2", "26", "4"}},
	gold:        painted("#ffc23d", "220", "11"),
	sky:         painted("#7aa2f7", "111", "14"),
	white:       painted("#f7f7fb", "231", "15"),
	black:       painted("#1c1e2e", "234", "0"),
	rose:        painted("#ff8299", "211", "9"),
	lightSquare: painted("#5e6c8c", "60", "8"),
	darkSquare:  painted("#414c67", "238", "4"),
	nightSquare: painted("#1d2440", "17", "8"),
	lightPlum:   painted("#785670", "95", "0"),
	darkPlum:    painted("#61405a", "52", "0"),
	cursor:      painted("#2f6df0", "27", "6"),
	green:       painted("#47825c", "29", "2"),
	darkGreen:   painted("#2e6652", "22", "2"),
	midGreen:    painted("#55a374", "71", "2"),
	lightGreen:  painted("#86cf8e", "120", "10"),

	paleLight:     painted("#eceff7", "255", "15"),
	paleDark:      painted("#bfc9e0", "251", "7"),
	paleCursor:    painted("#8fc1ff", "117", "14"),
	paleLightPlum: painted("#f7dce3", "224", "11"),
	paleDarkPlum:  painted("#e2b6c6", "217", "11"),
	deepGold:      painted("#9a5200", "94", "5"),
	deepSky:       painted("#1f4bb8", "25", "4"),
	deepRose:      painted("#c4143f", "125", "1"),
}
